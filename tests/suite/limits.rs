//! The largest inputs, and larger ones, within 512 MiB of address space.
#![cfg(target_os = "linux")]

use crate::support::{Done, binary, run};
use std::process::Command;

const MAX_BYTES: usize = 64 << 20;

fn capped(name: &str, args: &[&str], input: impl AsRef<[u8]>) -> Done {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 524288 && exec "$0" "$@""#]);
    run(shell.arg(binary(name).get_program()).args(args), input)
}

#[track_caller]
fn assert_answered(name: &str, input: &str, answer: &str) {
    assert_eq!(capped(name, &[], input).output(), format!("{answer}\n"));
    let trace = capped(name, &["trace"], input).output();
    assert!(trace.len() < 16 << 20 && trace.ends_with(&format!("\n{answer}\n")));
}

#[test]
#[ignore = "slow"]
fn the_largest_open_map() {
    // From this corner the robot ploughs the map column by column.
    let row = "0 ".repeat(4095) + "0\n";
    let input = format!("4096 4096\n0 0 3\n{}", row.repeat(4096));
    assert_answered("robot-sweep", &input, "16777216");
}

#[test]
#[ignore = "slow"]
fn one_route_through_the_largest_city() {
    // The route snakes east and west, a row at a time.
    let mut input = "2000 1000000000\n".to_string();
    for (row, col) in (0..2000).flat_map(|row| (0..2000).map(move |col| (row, col))) {
        let (is_first, is_eastward) = (col == row % 2 * 1999, row % 2 == 0);
        input += match (is_first, is_eastward) {
            _ if (row, col) == (0, 0) => "10 10 10 10\n",
            (true, true) => "8 8 8 8\n",
            (true, false) => "12 12 12 12\n",
            (false, true) => "9 9 9 9\n",
            (false, false) => "7 7 7 7\n",
        };
    }
    assert_answered("traffic-signal", &input, "4000000");
}

#[test]
#[ignore = "slow"]
fn as_many_keys_as_fit_and_not_a_byte_more() {
    let count = MAX_BYTES / 5 - 10;
    let mut input = format!("[{}\"up\"]\n[1, 999999999]", "\"up\",".repeat(count));
    input += &" ".repeat(MAX_BYTES - input.len());
    assert_answered("keypad-clamp", &input, &format!("[0, {}]", count + 1));
    assert!(capped("keypad-clamp", &[], input + " ").refusal().contains("64 MiB"));
}

#[test]
#[ignore = "slow"]
fn junk_up_to_the_limit_is_refused() {
    for name in ["robot-sweep", "keypad-clamp"] {
        for (junk, len) in
            [(0x80, MAX_BYTES), (0, MAX_BYTES), (b'[', MAX_BYTES / 8), (b'7', MAX_BYTES / 8)]
        {
            let refusal =
                capped(name, &[], [&b"1 1 "[..], &vec![junk; len - 4]].concat()).refusal();
            assert!(refusal.contains("line 1"), "{refusal}");
        }
    }
}
