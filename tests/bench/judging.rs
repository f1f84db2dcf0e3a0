//! How much of the cores `stress FILE` uses, and how long a default run of Java takes.

use crate::checkout;
use std::fs;
use std::process::Command;
use std::time::Instant;

pub fn bench() {
    let program =
        |name| fs::read_to_string(checkout::root().join("tests/programs").join(name)).unwrap();
    let python = program("robot_backs_wrongly.py").replace("dr - r, c + dc", "r - dr, c - dc");
    fs::write(checkout::scratch().join("right.py"), python).unwrap();
    // The two take turns, so that noise falls on both alike.
    let time = |jobs| Some(stress("robot-sweep", &format!("--cases 150 {jobs} right.py"))?.1);
    if let Some(mut ratios) =
        (0..7).map(|_| Some(time("")? / time("--jobs 1")?)).collect::<Option<Vec<_>>>()
    {
        ratios.sort_by(f64::total_cmp);
        println!("\nPython on every core takes {:.2} of the time with --jobs 1", ratios[3]);
    }
    let function = program("Solution.java").replace("place[axis] == 0 || ", "");
    for (binary, code) in [("keypad-clamp", function), ("robot-sweep", program("Robot.java"))] {
        fs::write(checkout::scratch().join("right.java"), code).unwrap();
        if let Some((verdict, seconds)) = stress(binary, "right.java") {
            println!("Java, a default run of {binary}: {verdict} {seconds:.1} s");
        }
    }
}

/// The report's first line and the seconds that it took, or `None` if the toolchain is missing.
fn stress(binary: &str, args: &str) -> Option<(String, f64)> {
    let mut command = Command::new(checkout::binaries().join(binary));
    command.arg("stress").args(args.split_whitespace()).current_dir(checkout::scratch());
    let started = Instant::now();
    let done = command.env_remove("LD_LIBRARY_PATH").output().unwrap();
    assert_ne!(done.status.code(), Some(1), "{done:?}");
    let verdict = String::from_utf8_lossy(&done.stdout).lines().next()?.to_string();
    Some((verdict, started.elapsed().as_secs_f64()))
}
