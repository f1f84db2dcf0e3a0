//! `cargo bench`: parse, solve and whole-process times. Only ratios within one run are steady.
//!
//! It has four parts, and `cargo bench PART` runs one of them:
//!
//! - `solvers` races the C++ solvers in `rivals`, if `CXX` or `c++` can build them.
//! - `helpers` races the `programs` on the helpers against their twins.
//! - `judging` times `stress` on our three problems.
//! - `own_problem` races the `gridjudge` command against `rustc` and shell loops.

#[path = "../checkout/mod.rs"]
mod checkout;
mod helpers;
mod judging;
mod own_problem;
mod workloads;

use gridjudge::ParseError;
use gridjudge::problems::{keypad_clamp, robot_sweep, traffic_signal};
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use workloads::Workloads;

const PARTS: [(&str, fn()); 4] = [
    ("solvers", bench_solvers),
    ("helpers", helpers::bench),
    ("judging", judging::bench),
    ("own_problem", own_problem::bench),
];

fn main() {
    fs::create_dir_all(checkout::scratch()).unwrap();
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (name, bench) in PARTS {
        if name.contains(&filter) {
            bench();
        }
    }
}

fn bench_solvers() {
    println!("Median times in ms, then ratios of whole processes.\n");
    println!(
        "{:21}{:>9}{:>9}{:>9}{:>9}{:>9}{:>14}{:>12}{:>12}",
        "",
        "bytes",
        "parse",
        "solve",
        "process",
        "empty",
        "binary/empty",
        "binary/C++",
        "bundle/C++"
    );
    let empty = compile("empty", b"fn main() {}");
    bench(&workloads::ROBOT, |text| robot_sweep::parse(text), robot_sweep::solve, &empty);
    bench(&workloads::TRAFFIC, |text| traffic_signal::parse(text), traffic_signal::solve, &empty);
    bench(&workloads::KEYPAD, |text| keypad_clamp::parse(text), keypad_clamp::solve, &empty);
}

fn bench<P, A: ToString>(
    workloads: &Workloads,
    parse: fn(&str) -> Result<P, ParseError>,
    solve: fn(&P) -> A,
    empty: &Path,
) {
    let name = workloads.binary;
    let binary = checkout::binaries().join(name);
    let source = Command::new(&binary).arg("bundle").output().unwrap().stdout;
    let bundle = compile(name, &source);
    let rival = build_rival(name);
    for (label, size, rounds) in [
        ("judge", workloads.judge, 1001),
        ("tenth", workloads.tenth, 101),
        ("large", workloads.large, 21),
    ] {
        let text = (workloads.make)(size);
        let input = checkout::scratch().join(format!("{name}.{label}.in"));
        fs::write(&input, &text).unwrap();
        let problem = parse(&text).unwrap();
        let answer = solve(&problem).to_string();
        for program in [&binary, &bundle].into_iter().chain(&rival) {
            let printed =
                Command::new(program).stdin(File::open(&input).unwrap()).output().unwrap();
            assert_eq!(printed.stdout.trim_ascii(), answer.as_bytes(), "{program:?}");
        }
        let [parsing] = race(rounds, [&|| drop(black_box(parse(black_box(&text))))]);
        let [solving] = race(rounds, [&|| drop(black_box(solve(black_box(&problem))))]);
        let run = |program: &Path| run(program, &input);
        let [whole, bundled, floor, rivals] = race(
            rounds,
            [&|| run(&binary), &|| run(&bundle), &|| run(empty), &|| {
                rival.iter().for_each(|r| run(r))
            }],
        );
        let to_rival =
            |time: f64| rival.as_ref().map_or("-".to_string(), |_| format!("{:.2}", time / rivals));
        println!(
            "{name:15}{label:6}{:9}{parsing:9.4}{solving:9.4}{whole:9.3}{floor:9.3}{:14.2}{:>12}{:>12}",
            text.len(),
            whole / floor,
            to_rival(whole),
            to_rival(bundled),
        );
    }
}

/// The median time of each task. They take turns, so that noise falls on all alike.
fn race<const N: usize>(rounds: usize, tasks: [&dyn Fn(); N]) -> [f64; N] {
    let mut times = tasks.map(|_| Vec::new());
    for _ in 0..rounds {
        for (task, times) in tasks.iter().zip(&mut times) {
            let start = Instant::now();
            task();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1e3)
}

fn run(program: &Path, input: &Path) {
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
    // Cargo's library path would slow every start alike, and so flatter the ratios.
    assert!(command.env_remove("LD_LIBRARY_PATH").status().unwrap().success());
}

/// `None` if there is no C++ compiler.
fn build_rival(name: &str) -> Option<PathBuf> {
    let source = checkout::root().join(format!("tests/bench/rivals/{name}.cpp"));
    let program = checkout::scratch().join(format!("{name}-rival.exe"));
    let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    let status =
        compiler.args(["-O2", "-std=c++17", "-o"]).args([&program, &source]).status().ok()?;
    assert!(status.success());
    Some(program)
}

/// Builds one file as a judge does.
fn compile(name: &str, source: &[u8]) -> PathBuf {
    let [file, program] =
        ["rs", "exe"].map(|end| checkout::scratch().join(name).with_extension(end));
    fs::write(&file, source).unwrap();
    let status = Command::new("rustc")
        .args(["-O", "--edition", "2021", "-o"])
        .args([&program, &file])
        .status();
    assert!(status.unwrap().success());
    program
}
