//! A program that does what its input says, or else prints that input.

use std::io::{self, Write};
use std::time::Duration;

fn main() -> io::Result<()> {
    match &*io::read_to_string(io::stdin())? {
        // It ends at last, in case a test fails to kill it.
        "hang" => std::thread::sleep(Duration::from_secs(120)),
        "flood" => flood(io::stdout())?,
        "flood stderr" => flood(io::stderr())?,
        "panic" => panic!("told to panic"),
        text => print!("{text}"),
    }
    Ok(())
}

fn flood(mut stream: impl Write) -> io::Result<()> {
    let block = "1 2 3 4\n".repeat(8 << 10);
    (0..1 << 14).try_for_each(|_| stream.write_all(block.as_bytes()))
}
