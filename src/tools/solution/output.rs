//! What a run gave, as plain text.

use super::process::{End, RawOutput, Usage};
use crate::tools::text::encoding::decode;
use crate::tools::text::without_colours;
use std::time::Duration;

/// What a driver prints before the value that the function gave it.
const RETURN_LABEL: &str = "\nsolution() returned ";
/// How runtimes say that a file is missing.
const NO_SUCH_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound", "no such file or directory"];

#[derive(Clone)]
pub struct Output {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub usage: Usage,
    /// Whether the program read its input. Where that cannot be told it is `true`, so that no
    /// report wrongly says that it did not.
    pub has_read_stdin: bool,
    /// What `solution` returned, as a driver printed it. It is empty if a function did not return.
    pub returned: Option<String>,
}

impl Output {
    pub fn new(outcome: RawOutput, is_function: bool) -> Self {
        let RawOutput { end, stdout, stderr, time, usage, has_read_stdin } = outcome;
        let stdout = without_colours(&decode(stdout));
        let stderr = without_colours(&decode(stderr));
        let value = stdout.rsplit_once(RETURN_LABEL).and_then(|(_, rest)| rest.lines().next());
        let returned = is_function.then(|| value.unwrap_or_default().to_string());
        // A driver rewinds stdin after it has read it, so that read would go unseen.
        let has_read_stdin = has_read_stdin || is_function;
        Output { end, stdout, stderr, time, usage, has_read_stdin, returned }
    }

    /// The text that holds the answer, if there is one.
    pub fn result(&self) -> &str {
        self.returned.as_ref().unwrap_or(&self.stdout).trim()
    }

    /// The line on which the runtime says that a file does not exist.
    pub fn missing_file_message(&self) -> Option<&str> {
        let mark = NO_SUCH_FILE.iter().find(|mark| self.stderr.contains(*mark))?;
        self.stderr.lines().rfind(|line| line.contains(mark))
    }

    #[cfg(test)]
    pub fn printing(stdout: &str, end: End, is_function: bool) -> Self {
        let (stdout, stderr) = (stdout.into(), Vec::new());
        let (time, usage) = Default::default();
        Output::new(
            RawOutput { end, stdout, stderr, time, usage, has_read_stdin: true },
            is_function,
        )
    }
}
