//! Notices habits in someone's code that may explain a failure. None of them changes a verdict.

use crate::tools::text::printable;
use crate::tools::text::source::{Kind, Token};
use std::ops::Range;

/// Words with which some language opens a file.
const OPENERS: &str = "open fopen freopen fopen_s freopen_s ifstream ofstream fstream File FileReader \
    FileWriter FileInputStream FileOutputStream Files Path readFile readFileSync createReadStream \
    writeFileSync Open OpenFile ReadFile Create read_to_string loadtxt";

/// So many tokens before and after a name may belong to the same choice of a file.
const NEARBY: usize = 12;

pub fn mentions_solution(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text == "solution")
}

/// From the name `main` to the brace that closes its body. Empty if there is none.
pub fn lines_of_main(tokens: &[Token]) -> Range<usize> {
    let Some(start) = tokens.iter().position(|token| token.text == "main") else {
        return 0..0;
    };
    let mut depth = 0;
    let end = tokens[start..].iter().find(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        token.text == "}" && depth == 0
    });
    tokens[start].line..end.map_or(0, |brace| brace.line + 1)
}

/// Python and JavaScript let a later definition replace an earlier one without a word.
pub fn redefinition(tokens: &[Token]) -> Option<String> {
    let definitions = tokens.windows(2).filter(|two| {
        let is_top_level = two[0].starts_line;
        is_top_level
            && matches!(
                [two[0].text, two[1].text],
                ["def" | "function" | "var", "solution"] | ["solution", "="]
            )
    });
    let lines: Vec<_> = definitions.map(|two| two[0].line).collect();
    let [.., earlier, last] = lines[..] else {
        return None;
    };
    let how_often =
        if lines.len() == 2 { "twice".into() } else { format!("{} times", lines.len()) };
    Some(format!(
        "`solution` is defined {how_often}, and only the last one counts: line {last} replaces \
         line {earlier}."
    ))
}

/// The name may be the opener's argument, or reach it through a variable.
pub fn opened_file(tokens: &[Token]) -> Option<String> {
    let tokens = &outside_preprocessor_conditions(tokens);
    let is_opener = |token: &Token| OPENERS.split(' ').any(|opener| token.text == opener);
    if !tokens.iter().any(is_opener) {
        return None;
    }
    let is_argument =
        |at: usize| at >= 2 && is_opener(&tokens[at - 2]) && tokens[at - 1].text == "(";
    // `linux ? "/dev/stdin" : "input.txt"` means stdin on a judge, and here too.
    let is_beside_stdin = |at: usize| {
        let nearby = &tokens[at.saturating_sub(NEARBY)..tokens.len().min(at + NEARBY)];
        nearby.iter().any(|token| token.contents().contains("dev/std"))
    };
    let names_a_file = |&at: &usize| {
        tokens[at].kind == Kind::Literal
            && (is_argument(at) || looks_like_a_file(tokens[at].contents()))
            && !is_beside_stdin(at)
    };
    let name = tokens[(0..tokens.len()).find(names_a_file)?];
    Some(format!(
        "Line {} opens the file `{}`. Each run has an empty folder, as on a judge: read the input \
         from stdin, and print the answer.",
        name.line,
        printable(name.contents(), 80)
    ))
}

fn looks_like_a_file(text: &str) -> bool {
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["txt", "in", "inp", "out", "dat", "csv"].contains(&&*extension.to_lowercase())
}

/// Code such as `#ifndef ONLINE_JUDGE` around `freopen` is there to be left out.
fn outside_preprocessor_conditions<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut outside, mut depth) = (Vec::new(), 0usize);
    for (at, &token) in tokens.iter().enumerate() {
        match (token.text, tokens.get(at + 1).map_or("", |next| next.text)) {
            ("#", "if" | "ifdef" | "ifndef") => depth += 1,
            ("#", "endif") => depth = depth.saturating_sub(1),
            _ if depth == 0 => outside.push(token),
            _ => {}
        }
    }
    outside
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::text::source::Syntax::{LikeC, Python, Rust};
    use crate::tools::text::source::tokens;

    #[test]
    fn a_file_that_is_opened_by_name_is_noticed_in_any_language() {
        for (code, syntax, name) in [
            ("\nsys.stdin = open('예제 입력')", Python, "예제 입력"),
            ("\nifstream in(\"input.txt\");", LikeC, "input.txt"),
            ("\nString path = \"src/a.in\";\nnew FileReader(path);", LikeC, "src/a.in"),
            ("\nfs.readFileSync(__dirname + `/input.txt`)", LikeC, "/input.txt"),
            ("\nfs::read_to_string(r\"C:\\in\")", Rust, "C:\\in"),
        ] {
            let remark = opened_file(&tokens(code, syntax)).unwrap();
            assert!(remark.starts_with(&format!("Line 2 opens the file `{name}`")), "{remark}");
        }
        for (code, syntax) in [
            ("# open('input.txt')\nopen(0).read().split(' ')", Python),
            ("print('see input.txt')", Python),
            ("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif", LikeC),
            (
                "path = platform === 'linux'\n? '/dev/stdin'\n: 'in.txt'; fs.readFileSync(path)",
                LikeC,
            ),
        ] {
            assert_eq!(opened_file(&tokens(code, syntax)), None, "{code}");
        }
    }

    #[test]
    fn only_a_second_definition_at_the_top_level_replaces_the_first() {
        let once = "def solution(a, b):\n    solution = 1\n'''\ndef solution(a):\n'''\n";
        assert_eq!(redefinition(&tokens(once, Python)), None);
        let twice = format!("{once}solution = walk");
        assert!(redefinition(&tokens(&twice, Python)).unwrap().contains("line 6 replaces line 1"));
    }
}
