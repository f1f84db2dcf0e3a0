//! A program that does what its input says, or else prints that input.
//!
//! Given three paths it is a checker. That does what the answer says, or else accepts the answer's
//! words in any order. Under some names it is a checker that always ends with 0.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process};

fn main() -> io::Result<()> {
    let files: Vec<_> = env::args_os().skip(1).map(fs::read_to_string).collect::<Result<_, _>>()?;
    match &files[..] {
        [input, output, answer] => check(input, output, answer),
        _ if env::var_os("PUPPET_IS_FLAKY").is_some() => obey(&format!("-{}", process::id())),
        _ if env::var_os("PUPPET_HANGS").is_some() => obey("hang"),
        _ => obey(&io::read_to_string(io::stdin())?),
    }
}

fn obey(order: &str) -> io::Result<()> {
    match order {
        // It ends at last, in case a test fails to kill it.
        "hang" => std::thread::sleep(Duration::from_secs(120)),
        "spin" => (0..3000).try_for_each(|_| obey("work"))?,
        "hang once" if fs::File::create_new("has hung").is_ok() => obey("spin")?,
        "hang once" => {}
        "flood" => flood(io::stdout())?,
        "flood stderr" => flood(io::stderr())?,
        "panic" => panic!("told to panic"),
        "abort" => process::abort(),
        "fail" => {
            println!("fail");
            process::exit(3);
        }
        "recurse" => println!("{}", recurse(500 * 500)),
        "chatter" => {
            eprintln!("a debug print");
            println!("chatter");
        }
        "overflow" => panic!("attempt to add with overflow"),
        "hoard" => println!("{}", black_box(vec![1u8; 100_000_000]).len()),
        "nap" => std::thread::sleep(Duration::from_millis(300)),
        "work" => {
            (0..20_000_000u64).for_each(|step| _ = black_box(step));
        }
        "chatter a lot" => (1..=500).for_each(|line| eprintln!("debug line {line}")),
        // The child hangs, and its id goes to stderr.
        "fork" => {
            let mut child = process::Command::new(env::current_exe()?);
            eprintln!("child {}", child.env("PUPPET_HANGS", "").spawn()?.id());
        }
        text => print!("{}", text.trim_start_matches("say ")),
    }
    Ok(())
}

fn check(input: &str, output: &str, answer: &str) -> io::Result<()> {
    let own_name = env::current_exe()?.file_stem().unwrap_or_default().display().to_string();
    let says = |right: &str, wrong: &str| {
        writeln!(io::stdout(), "{}", if output == answer { right } else { wrong })
    };
    match own_name.trim_end_matches("-checker") {
        "talks" => return says("fine", "not so"),
        "scores" => {
            output.trim().parse::<u64>().expect("a number");
            return says("1", "0");
        }
        "spells" => {
            assert!(output.chars().all(|letter| "LR".contains(letter)));
            return says("AC", "WA");
        }
        "quotes" => {
            return writeln!(io::stdout(), "ok {}", output.parse::<u64>().expect("a number"));
        }
        "shrugs" => return Ok(()),
        _ => obey(answer)?,
    }
    let [mut found, mut wanted] = [output, answer].map(|text| text.split(' ').collect::<Vec<_>>());
    found.sort();
    wanted.sort();
    if found != wanted {
        eprintln!("for `{input}`, `{output}` is not `{answer}` in any order");
        process::exit(1);
    }
    Ok(())
}

fn flood(mut stream: impl Write) -> io::Result<()> {
    let block = "1 2 3 4\n".repeat(8 << 10);
    (0..1 << 14).try_for_each(|_| stream.write_all(block.as_bytes()))
}

/// Each call keeps over 200 bytes on the stack, as one of an unoptimised flood fill does.
fn recurse(depth: usize) -> usize {
    let frame = [1u8; 200];
    black_box(&frame);
    if depth == 0 { 0 } else { recurse(depth - 1) + usize::from(black_box(&frame)[0]) }
}
