//! The programs that a new problem starts from. Each reads or prints a list of numbers.

use crate::tools::project::{OwnProblem, Role};
use crate::tools::text::portable_name;

const PROGRAM: &str = r#"use gridjudge::{JudgeInput, ParseError};

fn main() -> Result<(), ParseError> {
    let mut input = JudgeInput::stdin()?;
    let count = input.read()?;
    let numbers: Vec<i64> = input.read_list(count)?;
    println!("{}", solve(&numbers));
    Ok(())
}

fn solve(numbers: &[i64]) -> i64 {
    todo!("solve it for {} numbers", numbers.len())
}
"#;

const GENERATOR: &str = r#"use gridjudge::Dice;

fn main() {
    // Write the statement's own bounds here: `size` for a length, and `roll` for a value.
    let mut dice = Dice::for_generator();
    let count = dice.size(1..=200_000);
    let numbers: Vec<_> = (0..count).map(|_| dice.roll(1..=1_000_000_000).to_string()).collect();
    println!("{count}\n{}", numbers.join(" "));
}
"#;

const TO_DO: &str = r#"todo!("solve it for {} numbers", numbers.len())"#;

/// What `gridjudge new` writes for a role, or for the problem's own program. Until it is filled in,
/// a solver crashes, and so can neither pass nor accuse anyone.
pub fn starter(role: Option<Role>) -> &'static str {
    if role == Some(Role::Generator) { GENERATOR } else { PROGRAM }
}

/// The error for a missing generator or brute force, with a file to start from.
pub fn missing(problem: &OwnProblem, roles: &[Role]) -> String {
    let mut text =
        "`stress` needs a generator and a brute force, each in any language.\n".to_string();
    for &role in roles {
        let job = if role == Role::Generator {
            "prints one input"
        } else {
            "solves an input slowly and surely"
        };
        let file = portable_name(problem.new_file(Some(role)));
        let starter = starter(Some(role)).replace(TO_DO, "numbers.iter().sum()");
        text += &format!("\n{file} is missing. It {job}. Start from this:\n\n{starter}");
    }
    text.trim_end().to_string()
}
