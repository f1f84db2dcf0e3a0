//! The ways in which judges call a checker, and read its verdict.

use crate::tools::judge::case::Case;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::text::Text;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::scratch::ScratchFolder;
use crate::tools::text::printable;
use Argument::{Answer, FeedbackFolder, Input, ProgramsOutput};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A checker's words are all that says why an output is wrong, so they get much room.
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 400;

pub struct Convention {
    pub name: &'static str,
    arguments: [Argument; 3],
    pub acceptance: Acceptance,
}

#[derive(Clone, Copy)]
enum Argument {
    Input,
    ProgramsOutput,
    Answer,
    FeedbackFolder,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Acceptance {
    Status(i32),
    /// Status 0, with only the number 1 on stdout.
    FullScore,
}

pub const OURS: &Convention = &CONVENTIONS[1];
/// In the order in which they are tried. A checker that prints a full score also ends with 0, so
/// CMS must come before the two that ask for no more than that.
pub const CONVENTIONS: &[Convention] = &[
    Convention {
        name: "CMS",
        arguments: [Input, Answer, ProgramsOutput],
        acceptance: Acceptance::FullScore,
    },
    Convention {
        name: "testlib",
        arguments: [Input, ProgramsOutput, Answer],
        acceptance: Acceptance::Status(0),
    },
    Convention {
        name: "HUSTOJ",
        arguments: [Input, Answer, ProgramsOutput],
        acceptance: Acceptance::Status(0),
    },
    Convention {
        name: "Kattis",
        arguments: [Input, Answer, FeedbackFolder],
        acceptance: Acceptance::Status(42),
    },
];

/// One run of a checker.
pub struct Check {
    pub end: End,
    pub score: Score,
    /// All that it said, with the paths of the output and the answer left out.
    pub words: String,
}

/// What a checker's stdout holds, as CMS would read it.
#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    Full,
    Lower,
    Missing,
    /// No checker for CMS prints this.
    OtherText,
}

impl Score {
    fn in_text(stdout: &str) -> Self {
        match stdout.split_whitespace().next().map(str::parse::<f64>) {
            None => Score::Missing,
            Some(Ok(1.0)) if !stdout.trim().contains(char::is_whitespace) => Score::Full,
            Some(Ok(..1.0)) => Score::Lower,
            Some(_) => Score::OtherText,
        }
    }
}

impl Convention {
    pub fn gives_a_folder(&self) -> bool {
        matches!(self.arguments[2], FeedbackFolder)
    }

    /// Asks the checker about an output. The case must have an answer.
    pub fn check(
        &self,
        checker: &RoleProgram,
        output: &Text,
        case: &Case,
        task: Task,
    ) -> Result<Check, String> {
        let answer = case.answer.as_ref().expect("only a case with an answer is checked");
        let [input_file, output_file, answer_file] =
            [case.input.path()?, output.path()?, answer.path()?];
        let feedback = self.gives_a_folder().then(ScratchFolder::new).transpose()?;
        // Kattis ends the folder's path with a separator, and some checkers rely on that.
        let folder = feedback.as_ref().map(|folder| folder.path().join("")).unwrap_or_default();
        let paths = self.arguments.map(|argument| match argument {
            Input => input_file.path.clone(),
            ProgramsOutput => output_file.path.clone(),
            Answer => answer_file.path.clone(),
            FeedbackFolder => folder.clone(),
        });
        let arguments = &paths.each_ref().map(|path| path.as_os_str());
        let most = case.max_output_bytes();
        let stdin = Some(output.as_stdin());
        let run = checker.run(&Task {
            arguments,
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
        Ok(Check { end: run.end, score: Score::in_text(&run.stdout), words })
    }

    pub fn is_acceptance(&self, check: &Check) -> bool {
        let End::Exited(status) = check.end else { return false };
        match self.acceptance {
            Acceptance::Status(wanted) => status.code() == Some(wanted),
            Acceptance::FullScore => status.success() && check.score == Score::Full,
        }
    }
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
