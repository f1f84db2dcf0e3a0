//! Counts the pairs of equal numbers in a list. In an `i32` that count would overflow.

use gridjudge::{JudgeInput, ParseError};
use std::collections::HashMap;

fn main() -> Result<(), ParseError> {
    let mut input = JudgeInput::stdin()?;
    let len = input.read()?;
    let (mut seen, mut pairs) = (HashMap::new(), 0_i64);
    for number in input.read_list::<u32>(len)? {
        let earlier = seen.entry(number).or_insert(0);
        pairs += *earlier;
        *earlier += 1;
    }
    println!("{pairs}");
    Ok(())
}
