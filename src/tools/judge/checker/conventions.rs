//! The ways in which judges call a checker, and read its verdict.

use crate::tools::judge::case::Case;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::text::Text;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::scratch::ScratchFolder;
use crate::tools::text::printable;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A checker's words are all that says why an output is wrong, so they get much room.
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    /// It is ours too.
    Testlib,
    Hustoj,
    Cms,
    Kattis,
}

/// One run of a checker.
pub struct Check {
    pub end: End,
    /// The number on its stdout, if that holds nothing else.
    pub number: Option<f64>,
    pub first_word_on_stdout: Option<String>,
    pub first_word_on_stderr: Option<String>,
    /// All that it said, with the paths of the output and the answer left out.
    pub words: String,
}

impl Check {
    /// `None` if it did not end by itself. A signal has no code, and Windows gives a negative one for
    /// a crash.
    pub fn status(&self) -> Option<i32> {
        let End::Exited(status) = self.end else { return None };
        status.code().filter(|&code| code >= 0)
    }

    pub fn score(&self) -> Option<f64> {
        self.number.filter(|&number| number <= 1.0)
    }

    pub fn first_word(&self) -> Option<&String> {
        self.first_word_on_stdout.as_ref().or(self.first_word_on_stderr.as_ref())
    }
}

impl Convention {
    pub fn name(self) -> &'static str {
        match self {
            Convention::Testlib => "testlib",
            Convention::Hustoj => "HUSTOJ",
            Convention::Cms => "CMS",
            Convention::Kattis => "Kattis",
        }
    }

    /// The one that a comment such as `// checker: HUSTOJ` names.
    pub fn named_in(source: &str) -> Result<Option<Self>, String> {
        let named_on = |line: &str| {
            let line = line.to_lowercase();
            let (before, after) = line.split_once("checker:")?;
            let word = after.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty())?;
            let is_a_comment = before.trim_end().ends_with(['/', '#', '*', '!']);
            let all = [Self::Testlib, Self::Hustoj, Self::Cms, Self::Kattis];
            all.into_iter().find(|it| is_a_comment && it.name().eq_ignore_ascii_case(word))
        };
        let mut named: Vec<_> = source.lines().filter_map(named_on).collect();
        named.dedup();
        match named[..] {
            [a, b, ..] => Err(format!("names both {} and {}; keep one", a.name(), b.name())),
            _ => Ok(named.pop()),
        }
    }

    /// Asks the checker about an output. The case must have an answer. Only Kattis passes `flags` on.
    pub fn check(
        self,
        checker: &RoleProgram,
        flags: &[String],
        output: &Text,
        case: &Case,
        task: Task,
    ) -> Result<Check, String> {
        let answer = case.answer.as_ref().expect("only a case with an answer is checked");
        let [input_file, output_file, answer_file] =
            [case.input.path()?, output.path()?, answer.path()?];
        let feedback = (self == Convention::Kattis).then(ScratchFolder::new).transpose()?;
        // Kattis ends the folder's path with a separator, and some checkers rely on that.
        let folder = feedback.as_ref().map(|folder| folder.path().join("")).unwrap_or_default();
        let paths = match self {
            Convention::Testlib => [&input_file.path, &output_file.path, &answer_file.path],
            Convention::Hustoj | Convention::Cms => {
                [&input_file.path, &answer_file.path, &output_file.path]
            }
            Convention::Kattis => [&input_file.path, &answer_file.path, &folder],
        };
        let mut arguments = paths.map(|path| path.as_os_str()).to_vec();
        arguments.extend(flags.iter().filter(|_| feedback.is_some()).map(OsStr::new));
        let most = case.max_output_bytes();
        let stdin = Some(output.as_stdin());
        let run = checker.run(&Task {
            arguments: &arguments,
            stdin,
            max_stdout_bytes: most,
            max_stderr_bytes: most,
            ..task
        })?;

        let message = feedback.map(|folder| start_of_file(&folder.path().join("judgemessage.txt")));
        let mut words = [&run.stdout, &run.stderr, &message.unwrap_or_default()]
            .map(|text| indented(text))
            .concat();
        for file in [output_file, answer_file] {
            words = words.replace(&*file.path.to_string_lossy(), "FILE");
        }
        Ok(Check {
            end: run.end,
            number: run.stdout.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            first_word_on_stdout: first_word(&run.stdout),
            first_word_on_stderr: first_word(&run.stderr),
            words,
        })
    }
}

/// The `ok` of `ok: 3 numbers`. A text with no letter or digit, such as `:(`, is one word.
fn first_word(text: &str) -> Option<String> {
    let word = text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    word.or(text.split_whitespace().next()).map(String::from)
}

fn start_of_file(path: &Path) -> String {
    let mut bytes = Vec::new();
    if let Some(Ok(file)) = path.is_file().then(|| File::open(path)) {
        let _ = file.take((SHOWN_LINES * SHOWN_WIDTH) as u64).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn indented(text: &str) -> String {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let shown = lines
        .by_ref()
        .take(SHOWN_LINES)
        .map(|line| format!("  {}\n", printable(line, SHOWN_WIDTH)));
    shown.collect::<String>() + lines.next().map_or("", |_| "  ...\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_comment_names_a_convention() {
        for (source, named) in [
            ("int main() {} // checker: HUSTOJ", Some(Convention::Hustoj)),
            ("import sys\r\n#Checker:cms\r\n", Some(Convention::Cms)),
            ("print('checker: Kattis')\n# checker: compares the sums", None),
        ] {
            assert_eq!(Convention::named_in(source), Ok(named));
        }
        assert!(Convention::named_in("# checker: CMS\n# checker: testlib").is_err());
    }
}
