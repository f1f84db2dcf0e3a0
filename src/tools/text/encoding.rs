//! Turns bytes into text: UTF-8, UTF-16 in either byte order, or the Korean code page 949.

use std::char::REPLACEMENT_CHARACTER;

/// The bytes as text, without any byte-order mark.
pub fn decode(mut bytes: Vec<u8>) -> String {
    if let Some(unit) = utf16_order(&bytes) {
        let units = bytes.chunks(2).map(|pair| unit([pair[0], *pair.get(1).unwrap_or(&0)]));
        let chars = char::decode_utf16(units);
        let chars = chars.map(|c| c.unwrap_or(REPLACEMENT_CHARACTER));
        return chars.skip_while(|&c| c == '\u{feff}').collect();
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| from_cp949(error.as_bytes()))
}

/// Whether a text that starts with these bytes is in UTF-16.
pub fn is_utf16(start: &[u8]) -> bool {
    utf16_order(start).is_some()
}

/// Goes by the byte-order mark, or else by the zero byte that each ASCII character has in UTF-16.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count();
    let many = start.len() / 4;
    match start {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if zeros(1) > many => Some(u16::from_le_bytes),
        _ if zeros(0) > many => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// A line for each lead byte: the symbols at 0xa1, and the common syllables at 0xb0 to 0xc8.
/// Its 94 characters go with the trail bytes from 0xa1 up.
const CP949: &str = include_str!("cp949.txt");

fn from_cp949(mut bytes: &[u8]) -> String {
    let table: Vec<Vec<char>> = CP949.lines().map(|line| line.chars().collect()).collect();
    let mut text = String::with_capacity(bytes.len());
    loop {
        let (c, len) = match *bytes {
            [] => return text,
            [byte @ 0..=0x7f, ..] => (char::from(byte), 1),
            // The full-width forms of ASCII.
            [0xa3, trail @ 0xa1..=0xfe, ..] => (char::from(trail - 0x80), 2),
            [lead @ (0xa1 | 0xb0..=0xc8), trail @ 0xa1..=0xfe, ..] => {
                (table[usize::from(lead.saturating_sub(0xaf))][usize::from(trail - 0xa1)], 2)
            }
            [0x81..=0xfe, 0xa1..=0xfe, ..] => (REPLACEMENT_CHARACTER, 2),
            // Western Windows saves a no-break space and curly quotes as these single bytes.
            [0xa0, ..] => (' ', 1),
            [0x91..=0x94, ..] => ('"', 1),
            _ => (REPLACEMENT_CHARACTER, 1),
        };
        text.push(c);
        bytes = &bytes[len..];
    }
}
