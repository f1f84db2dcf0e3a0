//! Looks at every pair.

use gridjudge::{JudgeInput, ParseError};

fn main() -> Result<(), ParseError> {
    let mut input = JudgeInput::stdin()?;
    let len = input.read()?;
    let numbers: Vec<u32> = input.read_list(len)?;
    let twins_of = |at: usize| numbers[..at].iter().filter(|&&other| other == numbers[at]).count();
    println!("{}", (0..len).map(twins_of).sum::<usize>());
    Ok(())
}
