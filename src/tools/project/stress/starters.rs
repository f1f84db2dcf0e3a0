//! The error for a missing generator or brute force, with a file to start from.

use crate::tools::project::{Helper, OwnProblem};
use crate::tools::text::path_name;

const GENERATOR: &str = r#"use gridjudge::Dice;

fn main() {
    let mut dice = Dice::for_generator();
    let count = dice.roll(1..=10);
    println!("{count}");
    for _ in 0..count {
        println!("{}", dice.roll(1..=100));
    }
}
"#;

const BRUTE: &str = r#"use gridjudge::{JudgeInput, ParseError};

fn main() -> Result<(), ParseError> {
    let mut input = JudgeInput::stdin()?;
    let count = input.read()?;
    let numbers: Vec<i64> = input.read_list(count)?;
    println!("{}", numbers.iter().sum::<i64>());
    Ok(())
}
"#;

pub fn missing(problem: &OwnProblem, helpers: &[Helper]) -> String {
    let mut text =
        "`stress` needs a generator and a brute force, each in any language.\n".to_string();
    for &helper in helpers {
        let (job, starter) = match helper {
            Helper::Generator => ("prints one small input", GENERATOR),
            _ => ("solves an input slowly and surely", BRUTE),
        };
        let file = format!("src/bin/{}{}.rs", path_name(problem.name), helper.suffix());
        text += &format!("\n{file} is missing. It {job}. Start from this:\n\n{starter}");
    }
    text.trim_end().to_string()
}
