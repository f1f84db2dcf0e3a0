fn main() {
    if let Err(error) = run() {
        eprintln!("error: {}", error);
        std::process::exit(2);
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    use std::io::{self, ErrorKind, Read, Write};
    const MAX_INPUT_BYTES: u64 = 64 << 20;

    let mut bytes = Vec::with_capacity(128 << 10);
    io::stdin().take(MAX_INPUT_BYTES).read_to_end(&mut bytes)?;
    // Some Windows editors start a file with a byte-order mark.
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);

    let answer = solve(&read(text)?);
    match writeln!(io::stdout(), "{}", answer) {
        // A reader that has left early, as `head` does, is no error.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// Reads numbers one after another, however they are spread over lines.
struct Scanner<'a> {
    rest: &'a [u8],
}

impl<'a> Scanner<'a> {
    fn number(&mut self, name: &str, least: usize, most: usize) -> Result<usize, String> {
        match parse_digits(self.word()) {
            Some(value) if least <= value && value <= most => Ok(value),
            _ => Err(format!("expected {} from {} to {}", name, least, most)),
        }
    }

    /// The next word, which is empty at the end of the input.
    fn word(&mut self) -> &'a [u8] {
        let is_gap = |byte: u8| byte <= b' ' || byte == b',' || byte == b'[';
        let gap_len = self.rest.iter().take_while(|&&byte| is_gap(byte)).count();
        let text = &self.rest[gap_len..];
        let word_len = text.iter().take_while(|&&byte| !is_gap(byte)).count();
        self.rest = &text[word_len..];
        &text[..word_len]
    }
}

fn parse_digits(word: &[u8]) -> Option<usize> {
    if word.is_empty() {
        return None;
    }
    let mut value: usize = 0;
    for &byte in word {
        let digit = char::from(byte).to_digit(10)?;
        value = value.checked_mul(10)?.checked_add(digit as usize)?;
    }
    Some(value)
}
