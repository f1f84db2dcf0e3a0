//! Notices a program that opens a file in place of stdin or stdout.
//!
//! `linux ? 0 : "input.txt"` names a file and reads stdin, so the run must fit the guess too.

use crate::tools::solution::Output;
use crate::tools::text::printable;
use crate::tools::tokens::{Kind, Token};

const OPENERS: &str = "open fopen freopen ifstream ofstream fstream File FileReader FileWriter \
    FileInputStream FileOutputStream readFile readFileSync createReadStream Open ReadFile \
    read_to_string loadtxt";

pub fn opened_file(tokens: &[Token], run: &Output, has_printed: bool) -> Option<String> {
    let tokens = &outside_preprocessor_conditions(tokens);
    // A crash for another reason, such as a typo, may have come before the read of stdin.
    let has_another_error =
        !run.end.is_success() && !run.stderr.is_empty() && run.missing_file_message().is_none();
    let is_opened = |&at: &usize| {
        let is_for_writing = tokens.get(at + 2).is_some_and(|mode| mode.contents() == "w");
        let stream_is_unused = match is_for_writing {
            true => run.end.is_success() && !has_printed,
            false => !run.has_read_stdin && !has_another_error,
        };
        is_reported_missing(&tokens[at], run)
            || (is_an_openers_argument(tokens, at) && stream_is_unused)
    };
    let literals = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Literal);
    // `/dev/stdin` and `/dev/stdout` are the right streams under other names.
    let mut names = literals.filter(|&at| !tokens[at].contents().contains("dev/std"));
    let name = tokens[names.find(is_opened)?];
    Some(format!(
        "If the program uses the file `{}` (line {}), read from stdin and print the answer \
         instead. Each run has an empty folder, as on a judge.",
        printable(name.contents(), 80),
        name.line
    ))
}

/// Whether the run complains of this very file, as in `No such file or directory: 'in.txt'`.
fn is_reported_missing(literal: &Token, run: &Output) -> bool {
    let name = literal.contents();
    let looks_like_a_file = name.contains(char::is_alphanumeric) && name.contains(['.', '/']);
    looks_like_a_file && run.missing_file_message().is_some_and(|message| message.contains(name))
}

/// Whether the string is the file of a call such as `open("a")`, `freopen("a", …)` or `ifstream
/// in("a")`. In `open("a" if … else 0)` it may not be.
fn is_an_openers_argument(tokens: &[Token], at: usize) -> bool {
    let is_opener = |token: &Token| OPENERS.split(' ').any(|opener| token.text == opener);
    let is_whole = tokens.get(at + 1).is_some_and(|next| [")", ","].contains(&next.text));
    match &tokens[..at] {
        [.., opener, bracket] if is_opener(opener) => is_whole && bracket.text == "(",
        [.., opener, variable, bracket] if is_opener(opener) => {
            is_whole && variable.kind == Kind::Word && bracket.text == "("
        }
        _ => false,
    }
}

/// The tokens outside any `#if`. A `freopen` inside `#ifndef ONLINE_JUDGE` does no harm.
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
    use crate::tools::solution::process::End;
    use crate::tools::tokens::Syntax::{self, LikeC, Python, Rust};
    use crate::tools::tokens::tokens;

    fn remark(code: &str, syntax: Syntax, has_read_stdin: bool, stderr: &str) -> Option<String> {
        let end = if stderr.is_empty() { End::Exited(Default::default()) } else { End::TimedOut };
        let run =
            Output { has_read_stdin, stderr: stderr.into(), ..Output::printing("", end, false) };
        opened_file(&tokens(code, syntax), &run, false)
    }

    #[test]
    fn a_file_is_named_where_the_run_bears_it_out() {
        for (code, syntax, has_read_stdin, stderr, name) in [
            ("\nsys.stdin = open('예제 입력')", Python, false, "", "예제 입력"),
            ("\nifstream in(\"input.txt\");", LikeC, false, "", "input.txt"),
            ("\nfs::read_to_string(r\"C:\\in\")", Rust, false, "kind: NotFound", "C:\\in"),
            ("\nfreopen(\"out.txt\", \"w\", stdout);", LikeC, true, "", "out.txt"),
            (
                "\npath = \"a.in\";\nnew FileReader(path);",
                LikeC,
                true,
                "FileNotFound: a.in",
                "a.in",
            ),
            ("\nread(__dirname + `/in`)", LikeC, false, "ENOENT: open '/x/in'", "/in"),
        ] {
            let remark = remark(code, syntax, has_read_stdin, stderr).expect(code);
            assert!(remark.contains(&format!("`{name}` (line 2)")), "{remark}");
        }
    }

    #[test]
    fn a_name_that_may_never_be_opened_is_not() {
        for (code, syntax, has_read_stdin) in [
            ("# open('input.txt')\nopen(0).read().split(' ')", Python, false),
            ("print('see input.txt')", Python, false),
            ("open('input.txt' if local else 0)", Python, false),
            ("open('/dev/stdin')", Python, false),
            ("if exists('input.txt'): sys.stdin = open('input.txt')", Python, true),
            ("#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif", LikeC, false),
            ("fs.readFileSync(linux ? 0 : 'input.txt')", LikeC, false),
        ] {
            assert_eq!(remark(code, syntax, has_read_stdin, ""), None, "{code}");
        }
        assert_eq!(
            remark("open('input.txt')", Python, false, "open('input.txt')\nNameError"),
            None
        );
    }
}
