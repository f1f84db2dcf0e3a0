//! Turns bytes into text: UTF-8, UTF-16 in either byte order, or the Korean code page 949.

use std::char::REPLACEMENT_CHARACTER;

pub fn decode(bytes: Vec<u8>) -> String {
    if let Some(unit) = utf16_order(&bytes) {
        let units = bytes.chunks(2).map(|pair| unit([pair[0], *pair.get(1).unwrap_or(&0)]));
        let chars = char::decode_utf16(units);
        return chars.map(|c| c.unwrap_or(REPLACEMENT_CHARACTER)).collect();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| from_cp949(error.as_bytes()))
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

/// Of the code page's 17,000 characters, only punctuation and the syllables of labels matter.
/// Sorted by code.
#[rustfmt::skip]
pub const CP949: &[(u16, char)] = &[
    (0xa1a1, ' '), (0xa1a2, '、'), (0xa1ae, '‘'), (0xa1af, '’'), (0xa1b0, '“'), (0xa1b1, '”'),
    (0xa1b4, '〈'), (0xa1b5, '〉'), (0xa1b8, '「'), (0xa1b9, '」'), (0xa1bc, '【'), (0xa1bd, '】'),
    (0xa1bf, '×'), (0xa1e6, '→'), (0xb0a1, '가'), (0xb0aa, '값'), (0xb0e1, '결'), (0xb0fa, '과'),
    (0xb1a3, '괏'), (0xb1e2, '기'), (0xb4e4, '답'), (0xb4eb, '대'), (0xb4f1, '댓'), (0xb5e5, '드'),
    (0xb7c2, '력'), (0xb7ce, '로'), (0xb8ed, '명'), (0xb9e6, '방'), (0xbab8, '보'), (0xbab9, '복'),
    (0xbbe7, '사'), (0xbbf3, '상'), (0xbcb3, '설'), (0xbcbc, '세'), (0xbdba, '스'), (0xbdc3, '시'),
    (0xbdc7, '실'), (0xbfb9, '예'), (0xc0cc, '이'), (0xc0d4, '입'), (0xc1a4, '정'), (0xc1a6, '제'),
    (0xc3e2, '출'), (0xc4c9, '케'), (0xc5a9, '크'), (0xc5b0, '키'), (0xc5d7, '테'), (0xc6ae, '트'),
    (0xc7e0, '행'), (0xc7e2, '향'),
];

fn from_cp949(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    loop {
        let (c, len) = match *bytes {
            [] => return text,
            [byte @ 0..=0x7f, ..] => (char::from(byte), 1),
            // The full-width forms of ASCII.
            [0xa3, trail @ 0xa1..=0xfe, ..] => (char::from(trail - 0x80), 2),
            [lead @ 0x81..=0xfe, trail @ 0xa1..=0xfe, ..] => {
                let code = u16::from_be_bytes([lead, trail]);
                let known = CP949.binary_search_by_key(&code, |&(code, _)| code);
                (known.map_or(REPLACEMENT_CHARACTER, |at| CP949[at].1), 2)
            }
            // Western Windows saves a no-break space and curly quotes as these single bytes.
            [0xa0, ..] => (' ', 1),
            [0x91..=0x94, ..] => ('"', 1),
            _ => (REPLACEMENT_CHARACTER, 1),
        };
        text.push(c);
        bytes = &bytes[len..];
    }
}
