fn main() {
    use std::io::{self, Read, Write};
    let mut text = Vec::with_capacity(1 << 17);
    let loaded = io::stdin().take(64 << 20).read_to_end(&mut text);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    let input = loaded.map_err(|error| error.to_string()).and_then(|_| read(text));
    let message = match input.map(|input| writeln!(io::stdout(), "{}", solve(&input))) {
        Ok(Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => error.to_string(),
        Ok(_) => return,
        Err(message) => message,
    };
    eprintln!("error: {}", message);
    std::process::exit(2);
}

/// Takes the next number off `text`, on whatever line it stands.
fn number(text: &mut &[u8], name: &str, least: usize, most: usize) -> Result<usize, String> {
    let is_gap = |byte: &u8| *byte <= b' ' || *byte == b',' || *byte == b'[';
    *text = &text[text.iter().take_while(|byte| is_gap(byte)).count()..];
    let mut value = None;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        value = Some((value.unwrap_or(0) * 10 + u64::from(digit - b'0')).min(1 << 31));
        *text = rest;
    }
    let value = value.filter(|_| text.first().map_or(true, is_gap)).map(|value| value as usize);
    let value = value.filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| format!("expected {} from {} to {}", name, least, most))
}
