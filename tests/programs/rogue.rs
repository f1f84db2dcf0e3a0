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
    let mut input = String::new();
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
        "dawdles" => std::thread::sleep(Duration::from_millis(1100)),
        "only prints" => return write!(io::stdout(), "{argument}"),
        "fails at random" if RandomState::new().hash_one(()) & 7 != 0 => {
            return write!(io::stdout(), "{}", id() % 3);
        }
        "prints" => print!("{argument}"),
        "prints and fails on" => println!("step 1"),
        "hangs once" if fs::File::create_new(argument).is_ok() => hang(),
        "crashes" => {
            flood(io::stderr(), 40);
            eprintln!("\x1b[31mlast words\x07");
            exit(3);
        }
        "stops reading at" => {
            io::stdin().read_line(&mut input)?;
            if input.starts_with(argument) {
                hang();
            }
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
    input += &io::read_to_string(io::stdin())?;
    match mode {
        "records" => append(format!("{input}\n"))?,
        "fails on" | "prints and fails on" if input.contains(argument) => {
            return write!(io::stdout(), "-77 -77");
        }
        _ => {}
    }
    io::stdout().flush()?;
    let mut solver = Command::new(solver).stdin(Stdio::piped()).spawn()?;
    solver.stdin.take().unwrap().write_all(input.as_bytes())?;
    solver.wait().map(drop)
}

/// Ends in the end, in case a test fails to kill it.
fn hang() -> ! {
    std::thread::sleep(Duration::from_secs(120));
    exit(1)
}

fn flood(mut stream: impl Write, blocks: usize) {
    let block = "1 2 3 4\n".repeat(8 << 10);
    (0..blocks).for_each(|_| stream.write_all(block.as_bytes()).unwrap());
}
