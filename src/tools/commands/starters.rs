//! The error for a missing generator or brute force, with a file to start from.

use crate::tools::project::starters::{GENERATOR, PROGRAM};
use crate::tools::project::{OwnProblem, Role};
use crate::tools::text::portable_name;

const TO_DO: &str = r#"todo!("solve it for {} numbers", numbers.len())"#;

pub fn missing(problem: &OwnProblem, roles: &[Role]) -> String {
    let mut text =
        "`stress` needs a generator and a brute force, each in any language.\n".to_string();
    for &role in roles {
        let job = if role == Role::Generator {
            "prints one input"
        } else {
            "solves an input slowly and surely"
        };
        if let Some(file) = problem.unedited_file(Some(role)) {
            text += &format!(
                "\n{} is as `gridjudge new` wrote it. Edit it so that it {job}.\n",
                portable_name(file)
            );
            continue;
        }
        let file = portable_name(problem.new_file(Some(role)));
        let starter = if role == Role::Generator { GENERATOR } else { PROGRAM };
        let starter = starter.replace(TO_DO, "numbers.iter().sum()");
        text += &format!("\n{file} is missing. It {job}. Start from this:\n\n{starter}");
    }
    text.trim_end().to_string()
}
