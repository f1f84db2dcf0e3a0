//! A program that misbehaves: `rogue SOLVER MODE [ARGUMENT]`. SOLVER gives it the right answer.

use std::fs::{self, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::{Command, Stdio, exit, id};
use std::time::Duration;

fn main() -> io::Result<()> {
    let args: Vec<_> = std::env::args().collect();
    let (solver, mode, argument) = (&args[1], args[2].as_str(), args.last().unwrap());
    let append = |text: String| {
        let mut file = OpenOptions::new().create(true).append(true).open(argument)?;
        file.write_all(text.as_bytes())
    };
    match mode {
        "hangs" => hang(),
        "floods stdout" => flood(io::stdout(), usize::MAX),
        "floods stderr" => flood(io::stderr(), usize::MAX),
        "is noisy" => flood(io::stderr(), 40),
        "buries its error" => {
            flood(io::stderr(), 40);
            eprintln!("IndexError: in the middle");
            flood(io::stderr(), 40);
            exit(1);
        }
        "is talkative" => flood(io::stdout(), 40),
        "sleeps" | "sleeps and counts one less" => {
            std::thread::sleep(Duration::from_millis(argument.parse().unwrap()))
        }
        "works" => while cpu_ticks() < 105 {},
        "only prints" => return write!(io::stdout(), "{argument}"),
        "fails at random" if RandomState::new().hash_one(()) & 7 != 0 => {
            return write!(io::stdout(), "{}", id() % 3);
        }
        "prints" => print!("{argument}"),
        "prints and fails on" => println!("step 1"),
        "crashes" => {
            // This is more than the judge keeps.
            flood(io::stderr(), 10);
            eprintln!("\x1b[31mlast words\x07");
            exit(3);
        }
        // The child keeps the pipes open, and ARGUMENT is a file that collects the ids.
        "forks" | "forks a daemon" | "forks and hangs" => {
            let mut child = Command::new(&args[0]);
            #[cfg(unix)]
            if mode != "forks" {
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
            }
            append(format!("{} {}\n", id(), child.args([solver, "hangs"]).spawn()?.id()))?;
            if mode == "forks and hangs" {
                hang();
            }
        }
        "fails once" if fs::metadata(argument).is_err() => return append(String::new()),
        _ => {}
    }
    let input = io::read_to_string(io::stdin())?;
    match mode {
        "records" => append(format!("{input}\n"))?,
        "stalls once and counts one less" => {
            let record = fs::read_to_string(argument).unwrap_or_default();
            append(format!("{input}\n"))?;
            if is_for_the_diagnosis(&input, &record) && !record.contains("stalled") {
                append("stalled\n\n".to_string())?;
                std::thread::sleep(Duration::from_millis(500));
            }
        }
        "fails on" | "prints and fails on" if input.contains(argument) => {
            return write!(io::stdout(), "-77 -77");
        }
        _ => {}
    }
    let mut solver = Command::new(solver).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    solver.stdin.take().unwrap().write_all(input.as_bytes())?;
    let answer = String::from_utf8(solver.wait_with_output()?.stdout).unwrap();
    match (mode, answer.trim().parse::<i32>()) {
        (_, Ok(count)) if mode.ends_with("counts one less") => {
            writeln!(io::stdout(), "{}", count - 1)
        }
        ("then prints", _) => write!(io::stdout(), "{answer}{argument} {}", id()),
        ("counts 2 as 3 and prints its input", Ok(2)) => write!(io::stdout(), "3\n{input}"),
        ("counts 2 as 3 and prints its input", _) => write!(io::stdout(), "{answer}{input}"),
        ("counts 1 right and others wrong, then prints 77", Ok(count)) => {
            write!(io::stdout(), "{} 77", 2 * count - 1)
        }
        ("counts one more and prints its id", Ok(count)) => {
            write!(io::stdout(), "{}\n{}", count + 1, id())
        }
        ("adds 77 or crashes", Ok(3)) => exit(1),
        ("adds 77 or crashes", _) => write!(io::stdout(), "{answer}77"),
        ("adds 77", _) if ["3 3\n", "50 50\n"].iter().any(|sizes| input.starts_with(sizes)) => {
            write!(io::stdout(), "{answer}77")
        }
        ("adds 77", _) => write!(io::stdout(), "77 {answer}"),
        ("prints its input and 77", _) => write!(io::stdout(), "{input}77"),
        _ => write!(io::stdout(), "{answer}"),
    }
}

/// The judge runs its counter-example several times in a row. After that, it gives other maps only
/// to find the cause. `record` has the earlier inputs, with an empty line after each.
fn is_for_the_diagnosis(input: &str, record: &str) -> bool {
    let earlier: Vec<_> = record.split_terminator("\n\n").collect();
    let repeated = earlier.windows(3).find(|runs| runs.iter().all(|run| *run == runs[0]));
    repeated.is_some_and(|runs| !input.starts_with(runs[0]))
}

/// In hundredths of a second, as Linux counts them.
fn cpu_ticks() -> u64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

/// Ends at last, in case a test fails to kill it.
fn hang() -> ! {
    let started = std::time::Instant::now();
    while started.elapsed() < Duration::from_secs(120) {}
    exit(1)
}

fn flood(mut stream: impl Write, blocks: usize) {
    let block = "1 2 3 4\n".repeat(8 << 10);
    (0..blocks).for_each(|_| stream.write_all(block.as_bytes()).unwrap());
}
