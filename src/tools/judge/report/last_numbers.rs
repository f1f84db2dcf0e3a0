//! The part of a report that shows the numbers that were read from an output.

use crate::tools::judge::compare::last_numbers::{Numbers, has_digit, read_printed};
use crate::tools::judge::excerpt::{end_of, names_an_error, start_of};
use crate::tools::judge::run::{Run, Verdict};

const EXCERPT_LINES: usize = 4;

pub fn answers(run: &Run, numbers: &Numbers, is_about_streams: bool) -> String {
    let actual = match run.output.result() {
        "" if run.output.returned.is_some() => "(solution() did not return)".to_string(),
        "" => "(no output)".to_string(),
        value if run.output.returned.is_some() => start_of(value, 1).concat(),
        printed if has_more_after_the_answer(run, numbers) => {
            start_of(printed, EXCERPT_LINES).join("\n          ")
        }
        printed => end_of(printed, EXCERPT_LINES).join("\n          "),
    };
    let remark = match run.verdict {
        verdict if verdict.has_right_answer() => {
            &format!("Extra:    {}", start_of(&numbers.taken.extra, 1).join(" "))
        }
        Verdict::WrongAnswer if has_digit(&numbers.taken.extra) => &on_several_numbers(numbers),
        Verdict::Crash(_)
            if numbers.are_right() && has_only_a_wrong_status(run) && !is_about_streams =>
        {
            "The answer is right, but a judge also needs the program to end with status 0."
        }
        _ => "",
    };
    format!("Expected: {}\nActual:   {actual}\n{remark}", numbers.expected)
}

fn has_more_after_the_answer(run: &Run, numbers: &Numbers) -> bool {
    let at_the_end = read_printed(&run.output.stdout, numbers.expected.0.len()).answer;
    run.verdict == Verdict::ExtraOutput && at_the_end != numbers.taken.answer
}

fn on_several_numbers(numbers: &Numbers) -> String {
    let rule = "The end of the output counts as the answer. A judge would reject the rest.";
    match numbers.wrong_start() {
        Some(start) => format!("{rule}\nIt starts with {start}, which is not the answer either."),
        None => rule.to_string(),
    }
}

/// Whether the program met no error but ended with a status other than 0, as after `void main`.
fn has_only_a_wrong_status(run: &Run) -> bool {
    // A signal has no code, and Windows gives a negative one for a crash.
    let has_chosen = matches!(run.verdict, Verdict::Crash(status) if status.code() > Some(0));
    has_chosen && !names_an_error(&run.output.stderr)
}
