//! `cargo bench`: parse, solve and whole-process times. Only ratios within one run are steady.
//!
//! `RIVALS` may name a folder of other solutions to race, each named like its binary.

mod workloads;

use gridjudge::ParseError;
use gridjudge::problems::{keypad_clamp, robot_sweep, traffic_signal};
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use workloads::Workloads;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    println!("Median times in ms, then ratios of whole processes.\n");
    println!(
        "{:21}{:>9}{:>9}{:>9}{:>9}{:>9}{:>14}{:>15}{:>14}",
        "",
        "bytes",
        "parse",
        "solve",
        "process",
        "empty",
        "binary/empty",
        "bundle/binary",
        "binary/rival"
    );
    let empty = compile("empty", b"fn main() {}");
    bench(&workloads::ROBOT, |text| robot_sweep::parse(text), robot_sweep::solve, &empty);
    bench(&workloads::TRAFFIC, |text| traffic_signal::parse(text), traffic_signal::solve, &empty);
    bench(&workloads::KEYPAD, |text| keypad_clamp::parse(text), keypad_clamp::solve, &empty);
}

fn bench<P, A>(
    workloads: &Workloads,
    parse: fn(&str) -> Result<P, ParseError>,
    solve: fn(&P) -> A,
    empty: &Path,
) {
    let name = workloads.binary;
    let binary = Path::new(env!("CARGO_BIN_EXE_robot-sweep")).with_file_name(name);
    let source = Command::new(&binary).arg("bundle").output().unwrap().stdout;
    let bundle = compile(name, &source);
    let rival = std::env::var_os("RIVALS").map(|folder| Path::new(&folder).join(name));
    for (label, size, rounds) in [
        ("judge", workloads.judge, 1001),
        ("tenth", workloads.tenth, 101),
        ("large", workloads.large, 21),
    ] {
        let text = (workloads.make)(size);
        let input = Path::new(SCRATCH).join(format!("{name}.{label}.in"));
        fs::write(&input, &text).unwrap();
        let problem = parse(&text).unwrap();
        let [parsing] = race(rounds, [&|| drop(black_box(parse(black_box(&text))))]);
        let [solving] = race(rounds, [&|| drop(black_box(solve(black_box(&problem))))]);
        let run = |program: &Path| run(program, &input);
        let [whole, bundled, floor, rivals] = race(
            rounds,
            [&|| run(&binary), &|| run(&bundle), &|| run(empty), &|| {
                rival.iter().for_each(|r| run(r))
            }],
        );
        println!(
            "{name:15}{label:6}{:9}{parsing:9.4}{solving:9.4}{whole:9.3}{floor:9.3}{:14.2}{:15.2}{:>14}",
            text.len(),
            whole / floor,
            bundled / whole,
            rival.as_ref().map_or("-".to_string(), |_| format!("{:.2}", whole / rivals)),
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

/// Builds one file as a judge does.
fn compile(name: &str, source: &[u8]) -> PathBuf {
    let [file, program] =
        ["rs", "exe"].map(|end| Path::new(SCRATCH).join(name).with_extension(end));
    fs::write(&file, source).unwrap();
    let status = Command::new("rustc").args(["-O", "-o"]).args([&program, &file]).status();
    assert!(status.unwrap().success());
    program
}
