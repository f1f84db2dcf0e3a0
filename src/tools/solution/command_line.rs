//! The commands that start tools, and how one is read from a variable such as `CXX`.
//!
//! Tools run in another folder, so the paths in the command are made absolute.

use std::ffi::OsString;
use std::path::{self, Path};

/// A program and its arguments.
pub type Words = Vec<OsString>;

/// Every tool reads and writes UTF-8, whatever the user's locale, and words its errors as on a
/// judge.
pub const ENVIRONMENT: [(&str, &str); 3] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONIOENCODING", "utf-8"),
    ("RUST_BACKTRACE", "0"),
];

/// The flags that have a path right after them, or as their next word.
const BEFORE_A_PATH: [&str; 9] =
    ["-I", "-L", "-B", "-F", "-isystem", "-iquote", "-idirafter", "-include", "@"];
/// The flags that have paths after a comma or `=`. In `-std=c++17` the value is no path, even if a
/// folder has that name.
const WITH_PATHS: [&str; 5] = ["-Wl,", "--sysroot=", "--gcc-toolchain=", "--config=", "-specs="];
/// The flags whose next word is a name, as in `-x c++`.
const BEFORE_A_NAME: [&str; 7] = ["-x", "-D", "-U", "-l", "--std", "-target", "-arch"];

/// The program with any words before its first flag, as in `ccache gcc`, and then the rest.
pub fn program_and_flags(command_line: &str) -> (Words, Words) {
    let mut words = split_words(command_line);
    // People often leave a path such as `C:\Program Files\LLVM\bin\clang.exe` unquoted.
    let is_program = |&len: &usize| Path::new(&words[..len].join(" ")).is_file();
    let len = (1..=words.len()).rfind(is_program).unwrap_or(1);
    let first = words.drain(..len).collect::<Vec<_>>().join(" ");
    words.insert(0, first);

    let flags_start = 1 + words[1..].iter().take_while(|word| !word.starts_with('-')).count();
    let program = words[..flags_start].iter().map(|word| match word.contains(path::is_separator) {
        true => absolute(word).into(),
        false => word.into(),
    });
    let flags =
        (flags_start..words.len()).map(|at| match BEFORE_A_NAME.contains(&&*words[at - 1]) {
            true => words[at].clone().into(),
            false => with_absolute_paths(&words[at]).into(),
        });
    (program.collect(), flags.collect())
}

/// Cuts at spaces outside quotes. A backslash is a part of a path, unless a space follows it.
fn split_words(command_line: &str) -> Vec<String> {
    let (mut words, mut open_quote) = (vec![String::new()], None);
    for c in command_line.trim().chars() {
        let word = words.last_mut().expect("there is always a last word");
        match (c, open_quote) {
            ('"' | '\'', None) => open_quote = Some(c),
            (_, Some(quote)) if c == quote => open_quote = None,
            (' ', None) if cfg!(unix) && word.ends_with('\\') => {
                word.pop();
                word.push(' ');
            }
            (_, None) if c.is_whitespace() && word.is_empty() => {}
            (_, None) if c.is_whitespace() => words.push(String::new()),
            _ => word.push(c),
        }
    }
    words
}

/// Makes the paths in a flag absolute. One may be the whole word, follow `-I`, `-L` or the like, or
/// follow a comma or `=`.
fn with_absolute_paths(flag: &str) -> String {
    let may_hold_paths = !flag.starts_with('-')
        || BEFORE_A_PATH.iter().chain(&WITH_PATHS).any(|start| flag.starts_with(start))
        || (flag.contains(path::is_separator) && !flag.starts_with("-D"));
    if !may_hold_paths {
        return flag.to_string();
    }
    let mut rewritten = String::new();
    for piece in flag.split_inclusive([',', '=']) {
        let part = piece.trim_end_matches([',', '=']);
        let path = BEFORE_A_PATH.iter().find_map(|start| part.strip_prefix(start)).unwrap_or(part);
        rewritten += &part[..part.len() - path.len()];
        rewritten += &absolute(path);
        rewritten += &piece[part.len()..];
    }
    rewritten
}

/// The word as an absolute path, or unchanged if no file or folder has that name.
fn absolute(word: &str) -> String {
    let path = path::absolute(word).ok().filter(|path| path.exists());
    path.and_then(|path| path.into_os_string().into_string().ok()).unwrap_or(word.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_command_keeps_its_quoted_words_and_gets_absolute_paths() {
        let command = r#" ccache  g++ -Isrc -I "no such" a\ b -Wl,-rpath,tests --x=src/bin -DA=src/bin -std=src -x src "#;
        let (program, flags) = program_and_flags(command);
        assert_eq!(program, ["ccache", "g++"]);
        let flags = flags.join("|".as_ref()).into_string().unwrap();
        assert_eq!(
            flags.replace(std::env::current_dir().unwrap().to_str().unwrap(), "HERE"),
            "-IHERE/src|-I|no such|a b|-Wl,-rpath,HERE/tests|--x=HERE/src/bin|-DA=src/bin|-std=src|-x|src"
        );
    }
}
