/// The function that the statement asks for.
pub fn solution(keyinput: Vec<String>, board: Vec<i32>) -> Vec<i32> {
    let keypad = read(format!("{:?} {:?}", keyinput, board).as_bytes());
    let end = solve(&keypad.expect("the judge's arguments are valid"));
    vec![end.x, end.y]
}

fn read(text: &[u8]) -> Result<Keypad, String> {
    let lists: Vec<&[u8]> = text.splitn(3, |&byte| byte == b']').collect();
    let (names, mut board) = match lists[..] {
        [names, board, _] => (names, board),
        _ => return Err("expected a list of keys and a board".to_string()),
    };
    let mut keys = Vec::new();
    for word in names.split(|byte| b"[\", \t\r\n".contains(byte)).filter(|word| !word.is_empty()) {
        let index = KEY_NAMES.iter().position(|name| name.as_bytes() == word);
        keys.push(Direction::ALL[index.ok_or("expected up, down, left or right")?]);
    }
    let width = number(&mut board, "a width", 1, MAX_SIDE)?;
    let height = number(&mut board, "a height", 1, MAX_SIDE)?;
    if width % 2 == 0 || height % 2 == 0 || !board.iter().all(u8::is_ascii_whitespace) {
        return Err("expected two odd sides".to_string());
    }
    Ok(Keypad { keys, width, height })
}
