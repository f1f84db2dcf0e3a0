/// The function that the statement asks for.
pub fn solution(keyinput: Vec<String>, board: Vec<i32>) -> Vec<i32> {
    assert!(board.len() == 2 && board.iter().all(|&side| is_side(side as usize)));
    let keys = keyinput.iter().map(|name| key_named(name.as_bytes()).unwrap()).collect();
    let end = solve(&Keypad { keys, width: board[0] as usize, height: board[1] as usize });
    vec![end.x, end.y]
}

fn key_named(name: &[u8]) -> Result<Direction, &'static str> {
    match KEY_NAMES.iter().position(|known| known.as_bytes() == name) {
        Some(index) => Ok(Direction::ALL[index]),
        None => Err("expected up, down, left or right"),
    }
}

fn is_side(side: usize) -> bool {
    side % 2 == 1 && side <= MAX_SIDE
}

/// Reads the two lists, as in `["up", "left"] [5, 3]`.
fn read(text: &[u8]) -> Result<Keypad, String> {
    let lists: Vec<&[u8]> = text.splitn(3, |&byte| byte == b']').collect();
    if lists.len() < 3 {
        return Err("expected a list of keys and a board".to_string());
    }

    let mut keys = Vec::new();
    for name in lists[0].split(|byte| b"[\", \t\r\n".contains(byte)) {
        if !name.is_empty() {
            keys.push(key_named(name)?);
        }
    }

    let mut board = Scanner { rest: lists[1] };
    let width = board.number("a width", 1, MAX_SIDE)?;
    let height = board.number("a height", 1, MAX_SIDE)?;
    let has_more = !board.rest.iter().all(u8::is_ascii_whitespace);
    if !is_side(width) || !is_side(height) || has_more {
        return Err("expected two odd sides".to_string());
    }
    Ok(Keypad { keys, width, height })
}
