//! Reads the keys and the board as JSON, and checks all of it.

use super::{KEY_NAMES, Keypad, MAX_SIDE};
use crate::direction::Direction;
use crate::parse_error::ParseError;
use crate::problems::scanner::Scanner;

/// Reads two JSON lists: the keys, then `[width, height]`. A comma may stand between them.
///
/// Constraints: the keys are `"up"`, `"down"`, `"left"` and `"right"`; both sides are odd and
/// below 10⁹. Time and memory are linear in the text.
///
/// ```
/// use gridjudge::problems::keypad_clamp::parse;
///
/// let even_side = parse("[\"up\"]\n[4, 3]\n").unwrap_err();
/// assert_eq!(even_side.line(), 2);
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Keypad, ParseError> {
    Scanner::read_all(text.as_ref(), read_keypad)
}

fn read_keypad(input: &mut Scanner) -> Result<Keypad, ParseError> {
    let keys = read_keys(input)?;
    accept(input, ",");
    require(input, "[", "the board as `[width, height]`")?;
    let width = read_side(input, "width")?;
    require(input, ",", "a comma and the height")?;
    let height = read_side(input, "height")?;
    require(input, "]", "`]` after the board's two sides")?;
    Ok(Keypad { keys, width, height })
}

fn read_keys(input: &mut Scanner) -> Result<Vec<Direction>, ParseError> {
    require(input, "[", "a list of keys")?;
    // Room for the most keys that could follow. Unused pages cost nothing.
    let mut keys = Vec::with_capacity(input.rest.len() / "\"up\",".len());
    if accept(input, "]") {
        return Ok(keys);
    }
    loop {
        read_plain_keys(input, &mut keys);
        keys.push(read_key(input)?);
        if accept(input, "]") {
            return Ok(keys);
        }
        require(input, ",", "`,` or `]` after a key")?;
        input.skip_whitespace();
    }
}

fn read_key(input: &mut Scanner) -> Result<Direction, ParseError> {
    input.skip_whitespace();
    for (name, key) in KEY_NAMES.iter().zip(Direction::ALL) {
        let after_name =
            input.rest.strip_prefix(b"\"").and_then(|rest| rest.strip_prefix(name.as_bytes()));
        if let Some([b'"', rest @ ..]) = after_name {
            input.rest = rest;
            return Ok(key);
        }
    }
    Err(input.expected(format_args!("\"{}\"", KEY_NAMES.join("\" or \""))))
}

/// The fast path: reads keys for as long as each has `, ` after it.
///
/// The processor cannot guess which key comes next, so nothing here branches on that. The eight
/// bytes after the opening quote are compared, as one number, with what the first letter promises:
///
/// ```text
/// "up", "left", …      the text
///  up", "le            the eight bytes
///  up",                what `u` promises: five bytes, with the space. The other three are ignored.
/// ```
fn read_plain_keys(input: &mut Scanner, keys: &mut Vec<Direction>) {
    /// A key, how many bytes it promises, and those bytes. The four first letters differ mod 16.
    const BY_FIRST_LETTER: &[(Direction, u8, [u8; 8]); 16] = &{
        let mut table = [(Direction::North, 5, *br#"up",    "#); 16];
        table[b'r' as usize % 16] = (Direction::East, 8, *br#"right", "#);
        table[b'd' as usize % 16] = (Direction::South, 7, *br#"down",  "#);
        table[b'l' as usize % 16] = (Direction::West, 7, *br#"left",  "#);
        table
    };
    let mut rest = input.rest;
    while let Some([b'"', word @ ..]) = rest.get(..9) {
        let (key, len, promised) = BY_FIRST_LETTER[word[0] as usize % 16];
        let found = word.try_into().expect("eight bytes follow the quote");
        let difference = u64::from_le_bytes(found) ^ u64::from_le_bytes(promised);
        // The later bytes are the higher ones, so this shift drops those past `len`.
        if difference << (64 - 8 * len) != 0 {
            break;
        }
        keys.push(key);
        rest = &rest[1 + len as usize..];
    }
    input.rest = rest;
}

fn read_side(input: &mut Scanner, name: &str) -> Result<usize, ParseError> {
    input.skip_whitespace();
    let at_side = *input;
    let side = input.number(format_args!("the {name}"), 1..=MAX_SIDE)?;
    if side % 2 == 0 {
        return Err(at_side.expected(format_args!("an odd {name}")));
    }
    Ok(side)
}

/// Reads `token` if it comes next.
fn accept(input: &mut Scanner, token: &str) -> bool {
    input.skip_whitespace();
    let rest = input.rest.strip_prefix(token.as_bytes());
    input.rest = rest.unwrap_or(input.rest);
    rest.is_some()
}

fn require(input: &mut Scanner, token: &str, what: &str) -> Result<(), ParseError> {
    if accept(input, token) {
        return Ok(());
    }
    Err(input.expected(what))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fast path that read nothing would pass every other test, since the slow one takes over.
    #[test]
    fn the_fast_path_takes_plain_keys() {
        let mut keys = Vec::new();
        let input = &mut Scanner::new(br#""up", "right", "down", "left", "up"] [3, 3]"#);
        read_plain_keys(input, &mut keys);
        assert_eq!((&keys[..], input.rest), (&Direction::ALL[..], &br#""up"] [3, 3]"#[..]));
    }
}
