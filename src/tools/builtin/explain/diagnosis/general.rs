//! The patterns that a solution of any problem can show.

use super::Diagnosis;
use super::inquiry::Inquiry;
use super::patterns::evidence_in_words;
use crate::tools::builtin::cases::mistakes::Cause;
use crate::tools::builtin::explain::Stop;
use crate::tools::builtin::explain::observation::{Crash, Observation, Outcome};

/// A claim such as "it prints no number on any input" is tested on this many fresh inputs.
const EVIDENCE: usize = 24;
/// A claim about the cause of failures, such as "only large inputs", needs this many failures.
const MIN_FAILURES: usize = 3;
/// A hang takes long to see, so "it always hangs" is tested on few inputs: the least one,
/// `IDLE_HANGS` with idle answers, and `OTHER_HANGS` others.
const IDLE_HANGS: usize = 2;
const OTHER_HANGS: usize = 3;

pub const IGNORES_INPUT: &str = "ignores-input";
pub const NO_ANSWER: &str = "no-answer";
pub const READS_PAST_INPUT: &str = "reads-past-input";

type SearchResult = Result<Option<Diagnosis>, Stop>;

fn named(id: &'static str, advice: &str, evidence: String) -> SearchResult {
    Ok(Some(Diagnosis::Named { causes: vec![Cause::new(id, advice)], evidence }))
}

/// Whether a claim is true of all that the program has done, and of what it does on fresh inputs
/// that could refute it: those with answers that are not idle, and those with other starts.
fn always(inquiry: &mut Inquiry, claim: &dyn Fn(&Observation) -> bool) -> Result<bool, Stop> {
    if !inquiry.observations.iter().all(claim) {
        return Ok(false);
    }
    let mistakes = inquiry.mistakes;
    let mut inputs = (mistakes.other_starts)();
    inputs.extend(inquiry.draw(EVIDENCE, &|input| !mistakes.is_idle(&input.answer())));
    Ok(inquiry.holds_on(inputs, claim)? && inquiry.all_observations().all(claim))
}

fn first_failure(inquiry: &Inquiry) -> Observation {
    inquiry.observations.iter().find(|seen| seen.has_failed()).expect("one has failed").clone()
}

pub fn ignores_input(inquiry: &mut Inquiry) -> SearchResult {
    let Observation { outcome, output_hash, .. } = first_failure(inquiry);
    // Each run has an empty folder, where a program that opens `input.txt` always crashes.
    let could_ignore =
        matches!(outcome, Outcome::Answered(_) | Outcome::Crashed(Crash::MissingFile));
    let is_the_same =
        |seen: &Observation| seen.outcome == outcome && seen.output_hash == output_hash;
    if !could_ignore || !always(inquiry, &is_the_same)? {
        return Ok(None);
    }
    let advice = "the program does the same whatever the input. Is a sample written into it, does \
        it read a file and not stdin, or does no comparison ever match?";
    named(IGNORES_INPUT, advice, on_all_inputs("It did the same", inquiry))
}

pub fn no_answer(inquiry: &mut Inquiry) -> SearchResult {
    let gives_none = |seen: &Observation| !seen.gave_a_digit;
    let ends_normally = |seen: &Observation| seen.outcome == Outcome::NoNumber;
    if !always(inquiry, &gives_none)? || !inquiry.all_observations().any(ends_normally) {
        return Ok(None);
    }
    let advice = "the judge gets no number from the program, even where it ends normally. Is the \
        line that returns or prints the answer missing, or is it never reached?";
    named(NO_ANSWER, advice, on_all_inputs("It gave none", inquiry))
}

pub fn never_ends(inquiry: &mut Inquiry) -> SearchResult {
    let hangs = |seen: &Observation| seen.outcome == Outcome::NeverEnded;
    if !inquiry.all_observations().all(hangs) {
        return Ok(None);
    }
    let (generator, mistakes) = (inquiry.generator, inquiry.mistakes);
    // A program is most likely to end on an input where nothing moves. Inputs where something does
    // move reach other parts of its code, so both kinds are tried.
    let mut inputs = vec![generator.input_of(&generator.least_sizes(), inquiry.rng)];
    inputs.extend(inquiry.draw(IDLE_HANGS, &|input| mistakes.is_idle(&input.answer())));
    inputs.extend(inquiry.draw(OTHER_HANGS, &|input| !mistakes.is_idle(&input.answer())));
    if !inquiry.holds_on(inputs, &hangs)? {
        return Ok(None);
    }
    let advice = "the program does not end in time even on the smallest input. Can each loop reach \
        its exit, and does a loop that reads notice the end of the input?";
    named("never-ends", advice, on_all_inputs("It had to be ended", inquiry))
}

/// Finds a program that goes on reading after its input has ended.
///
/// Python says so with an `EOFError`, and C says nothing. So a failure also counts if it goes away
/// when more text is put after the input.
pub fn reads_past_input(inquiry: &mut Inquiry) -> SearchResult {
    let mistakes = inquiry.mistakes;
    let says_so = |seen: &Observation| seen.outcome == Outcome::Crashed(Crash::EndOfInput);
    // A second program that finds no input may print an idle answer, and so be right by luck.
    let fails = |seen: &Observation| seen.has_failed() || mistakes.is_idle(&seen.case.expected);
    if !inquiry.observations.iter().all(fails) {
        return Ok(None);
    }
    let first = first_failure(inquiry);
    if !(says_so(&first) || is_cured_by_more_text(&first, inquiry)?) || !always(inquiry, &fails)? {
        return Ok(None);
    }
    let mut unexplained = inquiry.observations.clone();
    unexplained.retain(|seen| seen.has_failed() && !says_so(seen));
    for failure in unexplained.iter().rev().take(2 * MIN_FAILURES) {
        if !is_cured_by_more_text(failure, inquiry)? {
            return Ok(None);
        }
    }
    let advice = "the program goes on reading after the input has ended. Does the file hold a \
        second program, or does a loop read one line too many?";
    named(READS_PAST_INPUT, advice, on_all_inputs("That fits what it did", inquiry))
}

/// Whether the program gets further with more copies of the input, or of its last line, after it.
fn is_cured_by_more_text(failure: &Observation, inquiry: &mut Inquiry) -> Result<bool, Stop> {
    if failure.outcome == Outcome::NeverEnded {
        return Ok(false);
    }
    let text = failure.case.input.text();
    let last_line = text.split_inclusive('\n').next_back().unwrap_or_default();
    for surplus in [text.repeat(3), last_line.repeat(3)] {
        let again = inquiry.run_with_surplus(&failure.case, surplus)?;
        if !again.has_failed() || (failure.answer().is_none() && again.answer().is_some()) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn on_all_inputs(what: &str, inquiry: &Inquiry) -> String {
    format!("{what} on all {} inputs tried.", inquiry.observations.len())
}

pub fn only_large(inquiry: &mut Inquiry) -> SearchResult {
    let (generator, mistakes) = (inquiry.generator, inquiry.mistakes);
    let is_large = |seen: &Observation| generator.is_large(&*seen.case.input);
    let fits = |seen: &Observation| is_large(seen) || !seen.has_failed();
    if !inquiry.all_observations().all(fits) {
        return Ok(None);
    }
    let others = inquiry.draw(EVIDENCE, &|input| {
        !generator.is_large(&**input) && !mistakes.is_idle(&input.answer())
    });
    if !inquiry.holds_on(others, &fits)? {
        return Ok(None);
    }
    // Size need not be the cause of a failure on a large input. A wrong exit of one signal also
    // shows first in a large city, which has more signals. But only a fault of size, such as a
    // short array, fails on several of the largest inputs in a row.
    let first = first_failure(inquiry);
    for style in generator.styles {
        let largest = (0..MIN_FAILURES).map(|_| style(&generator.greatest_sizes(), inquiry.rng));
        let largest = largest.collect();
        let all_fail = inquiry.holds_on(largest, &|seen| seen.fails_like(&first))?;
        // Some styles have only one largest input, so the earlier failures count too.
        let failures = inquiry.observations.iter().filter(|seen| seen.has_failed()).count();
        if all_fail && failures >= MIN_FAILURES {
            let others = inquiry.observations.iter().filter(|seen| !is_large(seen)).count();
            let advice = "the program fails only on large inputs. Look at the depth of its \
                recursion, the sizes of its arrays and integer types, and work that it repeats.";
            return named("only-large", advice, evidence_in_words(failures, others, true));
        }
    }
    Ok(None)
}
