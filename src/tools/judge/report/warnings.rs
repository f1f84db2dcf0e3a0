//! What a judge would hold against a program whose answers are right.

use crate::tools::judge::Judge;
use crate::tools::judge::run::Run;
use crate::tools::text::printable;
use std::time::Duration;

/// How a driver's line on stderr starts when it has let a failure pass.
const FAILED_OUTSIDE: &str = "Code outside solution() failed";

#[derive(Default)]
pub struct Warnings {
    failed_outside: Option<String>,
    /// The most CPU time of any case. Unlike the time on the clock, it does not grow on a busy
    /// machine.
    most_cpu_time: Duration,
}

impl Warnings {
    pub fn note(&mut self, run: &Run) {
        if let Some(line) = run.output.stderr.lines().find(|line| line.starts_with(FAILED_OUTSIDE))
        {
            self.failed_outside.get_or_insert_with(|| printable(line, 200));
        }
        self.most_cpu_time = self.most_cpu_time.max(run.output.usage.cpu_time);
    }

    /// A line for each warning.
    pub fn in_words(&self, judge: &Judge) -> String {
        let outside = self.failed_outside.as_ref();
        let neighbours = Some(judge.program.neighbours().join(", ")).filter(|it| !it.is_empty());
        let note = neighbours.map(|names| {
            format!(
                "Note: it uses {} from its folder, and a judge takes one file.\n",
                printable(&names, 300)
            )
        });
        let warnings = [
            outside.map(|line| format!("remove the test code before you submit. {line}")),
            judge.program.redefinition(),
            judge.explainer.warning_on_time(judge.program.language(), self.most_cpu_time),
        ];
        let lines = warnings.iter().flatten().map(|warning| format!("Warning: {warning}\n"));
        lines.chain(note).collect()
    }
}
