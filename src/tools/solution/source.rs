//! The little that has to be known of a source file to build it: which names it defines, and where.

/// Far more than a list of parameters has. It keeps the search linear.
const MAX_PARAMETER_TOKENS: usize = 200;

/// Words and marks of punctuation, each a slice of `code`, without comments and strings.
pub fn tokens<'a>(code: &'a str, line_comment: &str) -> Vec<&'a str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let starts_value = matches!(tokens.last(), Some(&("=" | "(" | "," | ":" | "return")));
        let len = skipped_len(rest, line_comment, starts_value).unwrap_or_else(|| {
            let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            tokens.push(&rest[..word.max(first.len_utf8())]);
            word.max(first.len_utf8())
        });
        rest = rest[len..].trim_start();
    }
    tokens
}

/// The length of the comment, string or regular expression that `code` starts with, if any.
fn skipped_len(code: &str, line_comment: &str, starts_value: bool) -> Option<usize> {
    let blocks =
        [(line_comment, "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("`", "`")];
    if let Some((opener, closer)) = blocks.into_iter().find(|(opener, _)| code.starts_with(opener))
    {
        let inside = code[opener.len()..].find(closer);
        return Some(inside.map_or(code.len(), |len| opener.len() + len + closer.len()));
    }
    // A quote that its line does not close is a Rust lifetime.
    let quotes: &[u8] = if starts_value { b"\"'/" } else { b"\"'" };
    let quote = code.bytes().next().filter(|byte| quotes.contains(byte))?;
    let mut bytes = code.bytes().enumerate().skip(1).take_while(|&(_, byte)| byte != b'\n');
    loop {
        match bytes.next()? {
            (_, b'\\') => drop(bytes.next()),
            (at, byte) if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// Whether there is a function `solution` that takes the judge's arguments. Many programs that read
/// stdin have a `solution()` with fewer, or a variable of that name.
pub fn defines_solution(tokens: &[&str]) -> bool {
    (0..tokens.len()).any(|at| {
        let after_name = match &tokens[at..] {
            ["fn", "solution", "<", ..] | ["solution", "=", "lambda", ..] => return true,
            ["solution", "=", "function", rest @ ..] | ["solution", rest @ ..] => rest,
            _ => return false,
        };
        match outer_tokens(after_name)[..] {
            ["(", first, ..] if first.starts_with(char::is_numeric) => false,
            ["(", ref list @ .., ")", _, _] | ["=", "(", ref list @ .., ")", "=", ">"] => {
                list.contains(&",") || matches!(list, ["*" | ".", ..])
            }
            _ => false,
        }
    })
}

/// The tokens up to the end of the first brackets and two more, without those in inner brackets,
/// whose commas belong to a type, a default value or another call.
fn outer_tokens<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut outer, mut depth) = (Vec::new(), 0);
    let mut tokens = tokens.iter().copied();
    for token in tokens.by_ref().take(MAX_PARAMETER_TOKENS) {
        depth += i32::from("([{".contains(token));
        outer.extend((depth <= 1).then_some(token));
        depth -= i32::from(")]}".contains(token));
        if depth <= 0 && ")]}".contains(token) {
            break;
        }
    }
    outer.extend(tokens.chain(["", ""]).take(2));
    outer
}

/// The name of a Java file's public class, which `javac` takes only from a file of that name.
pub fn public_class<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let (mut depth, mut is_public) = (0, false);
    (0..tokens.len()).find_map(|at| {
        depth += i32::from(tokens[at] == "{") - i32::from(tokens[at] == "}");
        is_public |= depth == 0 && tokens[at] == "public";
        declared_class(&tokens[at..]).filter(|_| is_public)
    })
}

/// The full name of the Java class that declares `method`, as in `level0.Main$Solution`. Of
/// several, it is the one called `usual`, or else the public one, or else the first.
pub fn class_with(tokens: &[&str], method: &str, usual: &str) -> Option<String> {
    let (mut package, mut opening) = (String::new(), None);
    // For each open brace, the class whose body it starts.
    let mut braces: Vec<Option<&str>> = Vec::new();
    // A class that lacks the method is the last resort, for Java to say so.
    let mut classes: Vec<(bool, Vec<&str>)> = Vec::new();
    for at in 0..tokens.len() {
        let mut lacks_method = true;
        match &tokens[at..] {
            ["package", rest @ ..] => {
                let name = rest.iter().take_while(|&&token| token != ";");
                package = name.copied().collect::<String>() + ".";
            }
            ["{", ..] => braces.push(opening.take()),
            ["}", ..] => drop(braces.pop()),
            [before, name, "(", ..] if *name == method && !["=", ".", "("].contains(before) => {
                lacks_method = false
            }
            rest => opening = declared_class(rest).or(opening),
        }
        if tokens[at] == "{" || !lacks_method {
            let path = braces.iter().take(100).copied().collect::<Option<Vec<_>>>();
            classes.extend(path.filter(|path| !path.is_empty()).map(|path| (lacks_method, path)));
        }
    }
    let public = public_class(tokens);
    let rank = |(lacks_method, path): &(bool, Vec<&str>)| {
        (*lacks_method, path.last() != Some(&usual), path.last().copied() != public)
    };
    Some(package + &classes.into_iter().min_by_key(rank)?.1.join("$"))
}

fn declared_class<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    match *tokens {
        ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..] => {
            Some(name).filter(|name| name.starts_with(|c: char| c.is_alphabetic() || c == '_'))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_function_of_the_judges_arguments_is_a_solution() {
        let defines = |code: &str| {
            defines_solution(&tokens(code, if code.contains(';') { "//" } else { "#" }))
        };
        for code in [
            "half = n // 2 # it's\ndef solution(keys: list[str], board): pass",
            "def solution(*args): pass",
            "def solution(keys=(), board=(1, 1)): pass",
            "const solution = (keys = Array(), board) => [0, 0];",
            "const marks = /[\"`]|\\/*/g;\nfunction solution(keys, board) {}",
            "int half = (n) / 2; int* solution(char* k[], int n, int b[], int m); n /= 2;",
            "solution = lambda keys, board: [0, 0]",
            "const solution = (keys, [w, h]) => [0, 0];",
            "var solution = function (keys, board) {};",
            "char q = '\"'; int* solution(const char* k[], size_t n, int b[], size_t m);",
            "fn solution<'a>(keys: &[&'a str], board: &[i32]);",
        ] {
            assert!(defines(code), "{code}");
        }
        for code in [
            "def solution():\n    print(x, y)",
            "'''\ndef solution(keys, board):\n'''",
            "# def solution(keys, board):",
            "solution = (x, y)",
            "def solution(case: tuple[list, list]): pass\nsolution((input(), input()))",
            "function solution([keys, board]) {} solution(parse(lines, 2));",
            "vector<int> solution(2, 0);",
            "/* solution(a, b) */ puts(\"\\\" solution(a, b)\");",
        ] {
            assert!(!defines(code), "{code}");
        }
    }

    #[test]
    fn java_classes_are_found_at_any_depth() {
        let code = "package a.b; // public class No {
            class Helper { Object type = Helper.class; public class Inner {} void main(int x) {} }
            public final class 풀이 {
                public static void main(String[] args) { if (ok) { solution(a, b); } }
                static class Solution { int[] solution(String[] keys, int[] board) {} }
            }";
        let tokens = &tokens(code, "//");
        assert_eq!(public_class(tokens), Some("풀이"));
        assert_eq!(class_with(tokens, "main", "Main").unwrap(), "a.b.풀이");
        assert_eq!(class_with(tokens, "solution", "Solution").unwrap(), "a.b.풀이$Solution");
    }
}
