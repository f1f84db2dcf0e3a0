//! Problems with several right answers.

use super::{add, add_program, assert_has, outcomes, project, report};

#[test]
fn a_checker_decides_and_is_named_when_it_fails() {
    let project = &project(
        "checker",
        &[
            ("maze/right", "2 1", "1 2"),
            ("maze/wrong", "say 1 3", "1 2"),
            ("maze/aborts", "say abort", "abort"),
            ("maze/asserts", "say panic", "panic"),
            ("maze/crashes", "panic", ""),
        ],
    );
    add_program(project, "maze-checker");
    assert_has(
        &report(project, ""),
        &[
            "maze/right ... ok",
            "wrong stdout ----\nWrong answer.",
            // The checker prints the answer on stdout, and its reason on stderr.
            "The checker `maze-checker` rejected the output (exit",
            ").\n  1 2\n  for `say 1 3`, `1 3` is not `1 2` in any order",
            "aborts stdout ----\nno verdict on maze/aborts.",
            "No verdict. The checker `maze-checker` crashed",
            "No verdict. The checker `maze-checker` rejects an output that equals the answer",
            "crashes stdout ----\nCrash",
            "1 passed; 4 failed; 0 ignored",
        ],
    );

    // With samples of its own, it is another problem's program.
    add(project, "maze-checker/a.in", "1");
    add(project, "maze-checker/a.out", "1");
    let report = report(project, "right checker");
    assert_eq!(outcomes(&report), "maze/right FAILED, maze-checker/a ok");
}

#[test]
fn a_checker_that_only_prints_its_verdict_lets_nothing_pass() {
    // The last two crash on words of nonsense, and print a verdict only on an output of their form.
    let pairs = [
        ("talks/right", "1", "1"),
        ("talks/wrong", "2", "1"),
        ("scores/wrong", "2", "1"),
        ("spells/right", "LR", "LR"),
        ("spells/wrong", "RL", "LR"),
    ];
    let project = &project("only prints", &pairs);
    for name in ["talks", "scores", "spells"] {
        add_program(project, &format!("{name}-checker"));
    }
    let report = report(project, "");
    assert_has(&report, &["spells/right ... ok", "1 passed; 4 failed", "\n  not so\n", "\n  WA\n"]);
    assert_eq!(report.matches("accepts even the output `987654321`").count(), 2, "{report}");
    assert_has(
        &report,
        &["says something else than it does of the answer", "follows the convention of CMS"],
    );
}

#[test]
fn a_checkers_status_3_is_no_rejection() {
    let project = &project("status 3", &[("maze/a", "1", "1"), ("maze/b", "2", "fail")]);
    add_program(project, "maze-checker");
    assert_has(&report(project, ""), &["maze/a ... ok", "No verdict.", "ended with status 3"]);
}

#[test]
fn a_checker_may_accept_much_but_not_everything() {
    let project = &project("lenient", &[("quotes/a", "2", "1"), ("shrugs/a", "2", "1")]);
    add_program(project, "quotes-checker");
    add_program(project, "shrugs-checker");
    assert_eq!(outcomes(&report(project, "")), "quotes/a ok, shrugs/a FAILED");
}

#[test]
#[ignore = "needs python3"]
fn a_checker_of_each_convention_decides() {
    use crate::own_problem::checkers::{CONVENTIONS, checker};
    for (name, files, decision) in CONVENTIONS {
        let pairs = [("sum/right", "5 1 4", "5 2 3"), ("sum/wrong", "5 1 1", "5 2 3")];
        let project = &project(&format!("convention {name}"), &pairs);
        std::fs::write(project.root.join("src/bin/sum-checker.py"), checker(files, decision))
            .unwrap();
        let report = report(project, "");
        assert_has(&report, &["sum/right ... ok", "sum/wrong stdout ----\nWrong answer."]);
    }
}
