//! `stress FILE` on real files in each language. All but Rust need their toolchain.

mod c_family;
mod go;
mod javascript;
mod jvm;
mod python;
mod rust;
mod toolchains;

use crate::support::{Done, PATIENT, assert_passed, binary, files_in, in_project, run, scratch};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, process};

const KEYPAD: Judge = Judge { problem: "keypad-clamp", toolchain: None, variables: &[] };
const ROBOT: Judge = Judge { problem: "robot-sweep", ..KEYPAD };

#[derive(Clone, Copy)]
struct Judge<'a> {
    problem: &'a str,
    /// A folder in `TOOLCHAINS`, whose programs come first on the PATH.
    toolchain: Option<&'a str>,
    variables: &'a [(&'a str, &'a str)],
}

impl<'a> Judge<'a> {
    fn with(self, toolchain: &'a str) -> Self {
        Judge { toolchain: Some(toolchain), ..self }
    }

    /// Judges `code` under this file name, and checks that nothing is left beside it or elsewhere.
    fn judge(self, name: &str, code: impl AsRef<[u8]>) -> Done {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let id = format!("{}-{}", process::id(), COUNT.fetch_add(1, Relaxed));
        let (home, temporary) = (scratch(&format!("내 풀이 {id}")), scratch(&format!("임시 {id}")));
        fs::write(home.join(name), code).unwrap();
        let mut command = binary(self.problem);
        command.arg("stress").args(PATIENT).args(["--cases", "24", name]).current_dir(&home);
        command.env("TMPDIR", &temporary).env("LC_ALL", "C").envs(self.variables.iter().copied());
        if let Some(prefix) = self.toolchain.map(toolchain) {
            let path = format!("{}/bin:{}", prefix.display(), env::var("PATH").unwrap());
            command.env("PATH", path).env("CONDA_PREFIX", prefix);
        }
        let done = run(&mut command, "");
        assert_eq!([files_in(&home).len(), files_in(&temporary).len()], [1, 0], "{done:?}");
        let shown = done.stdout.to_lowercase();
        assert!(!["gridjudge", "driver", "임시"].iter().any(|own| shown.contains(own)), "{done:?}");
        [home, temporary].iter().for_each(|folder| fs::remove_dir_all(folder).unwrap());
        done
    }

    #[track_caller]
    fn passes(self, name: &str, code: impl AsRef<[u8]>) {
        assert_passed(&self.judge(name, code).pass(), "Passed 24 cases (seed 1)");
    }

    #[track_caller]
    fn warns(self, name: &str, code: impl AsRef<[u8]>, part: &str) {
        let report = self.judge(name, code).pass();
        assert!(report.contains("\nWarning: ") && report.contains(part), "{report}");
    }

    /// The report must start with the first of `parts`, and hold the others.
    #[track_caller]
    fn fails(self, name: &str, code: impl AsRef<[u8]>, parts: &[&str]) -> String {
        let report = self.judge(name, code).report();
        let has_all = parts.iter().all(|part| report.contains(part));
        assert!(report.starts_with(parts[0]) && has_all, "{report}");
        report
    }
}

/// `.ci/run` installs these.
fn toolchain(name: &str) -> PathBuf {
    let prefix = Path::new(&env::var("TOOLCHAINS").unwrap()).join(name);
    assert!(prefix.join("bin").is_dir(), "{prefix:?}");
    prefix
}

fn program(name: &str) -> String {
    fs::read_to_string(in_project("tests/programs").join(name)).unwrap()
}

/// The code below a comment in CP949, with Windows line ends.
fn as_on_korean_windows(comment: &str, code: &str) -> Vec<u8> {
    [comment.as_bytes(), b" \xc7\xae\xc0\xcc \x8c\x63\r\n", code.replace('\n', "\r\n").as_bytes()]
        .concat()
}
