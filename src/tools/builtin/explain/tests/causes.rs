use super::{Budget, KEYPAD, Program, ROBOT, Subject, TRAFFIC, untimed};
use crate::tools::builtin::explain::diagnosis::{Diagnosis, Known, diagnose};
use crate::tools::builtin::explain::observation::{Crash, Outcome};
use crate::tools::builtin::explain::shrink::cut;
use crate::tools::builtin::explain::{CUTTING, DIAGNOSING};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::random::Rng;
use std::collections::BTreeSet;
use std::time::Duration;

fn diagnosis(subject: &Subject, program: &mut Program, seed: u64, budget: Budget) -> Diagnosis {
    let mut observations = subject.run_to_failure(program, seed);
    let first = observations.last().unwrap().clone();
    let counter_example = cut(first, program, untimed(CUTTING)).unwrap();
    observations.push(counter_example.clone());
    let generator = &subject.problem.generator;
    let mistakes = &subject.problem.mistakes;
    let known = Known { observations, counter_example };
    diagnose(known, generator, mistakes, program, budget, &mut Rng::new(!seed)).unwrap()
}

/// The causes by their ids, and a wrong exit with its signal. The budget must be enough.
fn named(subject: &Subject, program: &mut Program, seed: u64) -> BTreeSet<String> {
    match diagnosis(subject, program, seed, untimed(DIAGNOSING)) {
        Diagnosis::Named { causes, .. } => {
            let detailed = causes.iter().map(|cause| format!("{} {}", cause.id, cause.advice));
            detailed
                .map(|cause| id(&cause.replace("the program behaves as if signal ", "")))
                .collect()
        }
        Diagnosis::NoneFits => BTreeSet::new(),
        Diagnosis::OutOfRuns | Diagnosis::OutOfTime => panic!("the budget ran out"),
    }
}

fn id(mistake: &str) -> String {
    let words = if mistake.starts_with("wrong-exit") { 2 } else { 1 };
    mistake.split(' ').take(words).collect::<Vec<_>>().join(" ")
}

/// The ids of those of the mistakes that are listed.
fn ids(mistakes: &str) -> BTreeSet<String> {
    let is_listed = |one: &&str| !one.starts_with("other") && *one != "direction-table NSEW";
    mistakes.split('+').filter(is_listed).map(id).collect()
}

/// Two mistakes together can make a program hang on every input, and then that is true of it too.
fn are_true(names: &BTreeSet<String>, subject: &Subject, mistakes: &str) -> bool {
    let rng = &mut Rng::new(1);
    let mut inputs = (0..500).map(|_| subject.problem.generator.quick_input(rng).text());
    names.is_subset(&ids(mistakes))
        || (*names == ids("never-ends")
            && inputs.all(|input| subject.outcome(&input, mistakes) == Outcome::NeverEnded))
}

#[track_caller]
fn assert_named(subject: &Subject, mistakes: &str, seed: u64) {
    let names = named(subject, &mut subject.program(mistakes), seed);
    assert_eq!(names, ids(mistakes), "{mistakes}, seed {seed}");
}

/// Set `SEEDS` for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(3, |count| count.parse().unwrap())
}

#[test]
fn some_mistakes_are_named_alone_and_together() {
    for (subject, mistakes) in [
        (ROBOT, "never-backs"),
        (ROBOT, "needs-square"),
        (ROBOT, "needs-square+never-backs"),
        (ROBOT, "needs-square+start-swapped"),
        (ROBOT, "never-backs+turns-right+start-uncounted"),
        (TRAFFIC, "stops-early"),
        (KEYPAD, "rounds-down"),
        (KEYPAD, "one-side-for-both height"),
        (KEYPAD, "side-of-1+no-keys"),
        (KEYPAD, "no-keys+y-flipped"),
    ] {
        assert_named(&subject, mistakes, 1);
    }
}

#[test]
#[ignore = "slow"]
fn each_mistake_alone_is_named() {
    for subject in [ROBOT, TRAFFIC, KEYPAD] {
        for mistake in (subject.naive.mistakes)().iter().filter(|&name| name != "turns-to-back") {
            seeds().for_each(|seed| assert_named(&subject, mistake, seed));
        }
    }
}

#[test]
fn hangs_alone_name_no_model() {
    for fault in ["turns-to-back", "other: never marks"] {
        assert_eq!(named(&ROBOT, &mut ROBOT.program(fault), 1), BTreeSet::new());
    }
}

/// One mistake may hide the other, but no name may be false. Set `PAIRS` for a longer run.
#[test]
#[ignore = "slow"]
fn pairs_are_mostly_named_in_full_and_never_falsely() {
    let count = std::env::var("PAIRS").map_or(60, |count| count.parse().unwrap());
    for subject in [ROBOT, TRAFFIC, KEYPAD] {
        let mut in_full = 0;
        for (seed, pair) in (0..).zip(random_pairs(&subject).take(count)) {
            let names = named(&subject, &mut subject.program(&pair), seed);
            assert!(are_true(&names, &subject, &pair), "{pair}, seed {seed}: {names:?}");
            match names.len() {
                2 => in_full += 1,
                _ => println!("{pair}: {names:?}"),
            }
        }
        println!("{}: {in_full} of {count} pairs named in full", subject.problem.name);
        assert!(3 * in_full > 2 * count);
    }
}

fn random_pairs(subject: &Subject) -> impl Iterator<Item = String> {
    let mut mistakes = (subject.naive.mistakes)();
    mistakes.retain(|name| name != "turns-to-back");
    let common = mistakes.iter().filter(|name| !name.starts_with("wrong-exit")).count();
    let mut rng = Rng::new(4);
    let mut draw = move || {
        // Half of the draws leave out the wrong exits, which outnumber the rest.
        let choices = rng.pick(&[common, mistakes.len()]);
        mistakes[rng.below(choices)].clone()
    };
    let can_combine = |(first, second): &(String, String)| {
        let is_shared = |part: &&str| first.contains(part) && second.contains(part);
        let cells_behind = ["backs-to-wrong-cell", "back-column-from-row", "backs-forward"];
        id(first) != id(second)
            && !["-turns", "stops-", "ignores-"].iter().any(is_shared)
            && ![first, second].iter().all(|one| cells_behind.contains(&&*id(one)))
    };
    let pairs = std::iter::repeat_with(move || (draw(), draw()));
    pairs.filter(can_combine).map(|(first, second)| format!("{first}+{second}"))
}

#[test]
#[ignore = "slow"]
fn unlisted_faults_get_no_name_alone_and_no_false_one_in_company() {
    for (subject, companions) in [
        (ROBOT, ["start-uncounted", "never-backs", "needs-square"]),
        (TRAFFIC, ["stops-early", "counts-only-admitted", "wrong-exit 1 NE"]),
        (KEYPAD, ["y-flipped", "side-of-1", "no-keys"]),
    ] {
        for (fault, seed) in
            subject.naive.others.iter().flat_map(|one| seeds().map(move |s| (one, s)))
        {
            assert_named(&subject, fault, seed);
            for companion in companions {
                let both = format!("{fault}+{companion}");
                // These two cancel out.
                if both != "other: one too high+start-uncounted" {
                    let names = named(&subject, &mut subject.program(&both), seed);
                    assert!(are_true(&names, &subject, &both), "{both}, seed {seed}: {names:?}");
                }
            }
        }
    }
}

#[test]
fn agreement_on_runs_that_never_get_going_is_no_evidence() {
    assert_named(&TRAFFIC, "other: starts south", 1);
    // This one gives 0 where it cannot move, as `start-uncounted` does, and else hangs.
    let program = &mut ROBOT.program("start-uncounted+other: never marks");
    assert_eq!(named(&ROBOT, program, 1), BTreeSet::new());
}

#[test]
fn the_patterns_of_any_problem_are_named() {
    let crash = |crash| Outcome::Crashed(crash);
    let has_more = |stdin: &str| ROBOT.first_input(stdin) != stdin;
    let reads_on = |stdin: &str| match has_more(stdin) {
        true => ROBOT.outcome(stdin, "never-backs"),
        false => crash(Crash::Other("status 1".into())),
    };
    let overflows = |stdin: &str| match stdin.len() > 1000 {
        true => crash(Crash::Other("signal 11".into())),
        false => ROBOT.outcome(stdin, ""),
    };
    let silent_unless = |stdin: &str, start, other| match stdin.starts_with(start) {
        true => other,
        false => Outcome::NoNumber,
    };
    for (subject, mut program, expected) in [
        (TRAFFIC, Program::new(|_| Outcome::Answered(Answer::count(1))), "ignores-input"),
        (ROBOT, Program::new(|_| crash(Crash::MissingFile)), "ignores-input"),
        (KEYPAD, Program::new(|_| Outcome::NoNumber), "no-answer"),
        (
            ROBOT,
            Program::new(|stdin| silent_unless(stdin, "3 3", Outcome::NeverEnded)),
            "no-answer",
        ),
        (
            ROBOT,
            Program::new(|stdin| silent_unless(stdin, "4 ", crash(Crash::EndOfInput))),
            "no-answer",
        ),
        (TRAFFIC, Program::new(|_| Outcome::NeverEnded), "never-ends"),
        (KEYPAD, Program::new(|_| crash(Crash::EndOfInput)), "reads-past-input"),
        (ROBOT, Program::new(reads_on), "reads-past-input"),
        (ROBOT, Program::new(overflows), "only-large"),
    ] {
        assert_eq!(named(&subject, &mut program, 1), [expected.to_string()].into());
    }
    let always_crashes = &mut Program::new(|_| crash(Crash::Other("status 1".into())));
    assert_eq!(named(&KEYPAD, always_crashes, 1), BTreeSet::new());
}

#[test]
fn a_cause_must_explain_the_counter_example() {
    let program = &mut KEYPAD.program("y-flipped");
    let observations = KEYPAD.run_to_failure(program, 1);
    let mut counter_example =
        KEYPAD.run_to_failure(&mut KEYPAD.program("clamps-at-end"), 2).pop().unwrap();
    counter_example.outcome = Outcome::Answered(Answer(vec![77, 77]));
    let generator = &KEYPAD.problem.generator;
    let mistakes = &KEYPAD.problem.mistakes;
    let known = Known { observations, counter_example };
    let budget = untimed(DIAGNOSING);
    let found = diagnose(known, generator, mistakes, program, budget, &mut Rng::new(1));
    assert!(matches!(found, Ok(Diagnosis::NoneFits)));
}

#[test]
fn running_out_is_told_apart_from_finding_nothing() {
    let with = |mistake, budget| diagnosis(&KEYPAD, &mut KEYPAD.program(mistake), 1, budget);
    let no_time = Budget { time: Duration::ZERO, ..DIAGNOSING };
    assert!(matches!(with("y-flipped", no_time), Diagnosis::OutOfTime));
    let few_runs = untimed(Budget { runs: 5, ..DIAGNOSING });
    assert!(matches!(with("y-flipped", few_runs), Diagnosis::OutOfRuns));
    assert!(matches!(with("other: x flipped", untimed(DIAGNOSING)), Diagnosis::NoneFits));
}

#[test]
fn the_evidence_is_the_same_with_any_number_of_jobs() {
    let with = |jobs| {
        let program = &mut Program { jobs, ..KEYPAD.program("side-of-1+swaps-sides") };
        match diagnosis(&KEYPAD, program, 1, untimed(DIAGNOSING)) {
            Diagnosis::Named { evidence, .. } => evidence,
            _ => panic!("nothing is named"),
        }
    };
    assert_eq!(with(1), with(7));
}
