//! How much of the cores `stress FILE` uses, and how long a default run of Java takes.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub fn bench() {
    let program = |name| {
        fs::read_to_string(format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let python = program("robot_backs_wrongly.py").replace("dr - r, c + dc", "r - dr, c - dc");
    fs::write(Path::new(SCRATCH).join("right.py"), python).unwrap();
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
        fs::write(Path::new(SCRATCH).join("right.java"), code).unwrap();
        if let Some((verdict, seconds)) = stress(binary, "right.java") {
            println!("Java, a default run of {binary}: {verdict} {seconds:.1} s");
        }
    }
}

/// The report's first line and the seconds that it took, or `None` if the toolchain is missing.
fn stress(binary: &str, args: &str) -> Option<(String, f64)> {
    let mut command =
        Command::new(Path::new(env!("CARGO_BIN_EXE_robot-sweep")).with_file_name(binary));
    command.arg("stress").args(args.split_whitespace()).current_dir(SCRATCH);
    let started = Instant::now();
    let done = command.env_remove("LD_LIBRARY_PATH").output().unwrap();
    assert_ne!(done.status.code(), Some(1), "{done:?}");
    let verdict = String::from_utf8_lossy(&done.stdout).lines().next()?.to_string();
    Some((verdict, started.elapsed().as_secs_f64()))
}
