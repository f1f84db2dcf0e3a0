//! Dresses a text in random surroundings, characters, line ends and encodings.

use crate::tools::random::Rng;

const HEADINGS: [&str; 9] = [
    "",
    "예제 입력 1\n\n",
    "예제 입력 1 복사\n",
    "Sample Input 2:\n",
    "## Input\n",
    "**입력 예시**\n---\n",
    "[입력]\n",
    "// 3 3, from my notes\n",
    "/* two\n   lines 1 2 */\n",
];

const OUTPUTS: [&str; 9] = [
    "",
    "\n예제 출력 1\n\nANSWER\n",
    "Expected output: ANSWER\n",
    "### Output\n```\nANSWER\n```\n",
    "[출력]\nANSWER\n",
    "정답은 ANSWER\n",
    "**Sample Output 2**\nANSWER\nExplanation: it takes 2 steps.\n",
    "기댓값 〉\tANSWER\n실행 결과 〉\t테스트를 통과하였습니다.\n",
    "# answer: ANSWER\n",
];

pub fn dress(text: &str, answer: &str, rng: &mut Rng) -> Vec<u8> {
    let end = rng.pick(&["", "", "  ", " # 4 x 5 맵", " // it's [row 2", "\n", " /* 7 */"]);
    let mut text: String = text.lines().map(|line| format!("{line}{end}\n")).collect();
    if rng.percent(30) {
        let (fence, language) = (rng.pick(&["```", "~~~"]), rng.pick(&["", "text", "python3"]));
        text = format!("{fence}{language}\n{text}{fence}\n");
    }
    text = [rng.pick(&HEADINGS), &text, &rng.pick(&OUTPUTS).replace("ANSWER", answer)].concat();
    let start = rng.pick(&["", "", "", "    ", "> ", ">", "> > "]);
    text = text.lines().map(|line| format!("{start}{line}\n")).collect();

    text = text.replace(' ', rng.pick(&[" ", " ", "\u{a0}", "\u{3000}", " \u{200b}", "\u{2009}"]));
    if rng.percent(20) {
        text = text.replace('"', "”").replace('\'', "’");
    }
    if rng.percent(20) {
        let widen = |c: char| char::from_u32(c as u32 + 0xfee0).filter(|_| c.is_ascii_graphic());
        text = text.chars().map(|c| widen(c).unwrap_or(c)).collect();
    }
    text = text.replace('\n', rng.pick(&["\n", "\r\n", "\r"])) + rng.pick(&["", "", "\x1a"]);
    let has_mark = rng.percent(50) || !text.is_ascii();
    let text = if has_mark { format!("\u{feff}{text}") } else { text };
    match rng.below(4) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// Puts a text wholly inside comments of a random style, perhaps below a program.
pub fn comment_out(text: &str, program: &str, rng: &mut Rng) -> String {
    let (start, prefix, end) = rng.pick(&[
        ("", "# ", ""),
        ("", "#", ""),
        ("", "// ", ""),
        ("", "/// ", ""),
        ("", "-- ", ""),
        ("", "% ", ""),
        ("/*\n", "", "*/"),
        ("/**\n", " * ", " */"),
        ("<!-- ", "", "-->"),
        ("\"\"\"\n", "", "\"\"\""),
        ("'''\n", "", "'''"),
    ]);
    let lines: String = text.lines().map(|line| format!("{prefix}{line}\n")).collect();
    let remark =
        if rng.percent(30) { format!("{prefix}이게 안 돼요, why?\n") } else { String::new() };
    format!("{}{start}{lines}{remark}{end}", rng.pick(&["", program]))
}
