//! Runs a program on one input, and ends it if it hangs or floods.
//!
//! Its output goes to files and not to pipes, so nothing has to read while it runs.

use super::Project;
use super::cases::Case;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

/// A program that writes so much more than its answer has is flooding.
const MAX_EXTRA_BYTES: u64 = 64 << 20;
/// The time limit for a problem's other cases, once one of them has had to be ended.
const SHORT_LIMIT: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(1);

pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub struct Runner<'a> {
    project: &'a Project,
    /// This process's own name among the scratch files.
    id: String,
}

impl<'a> Runner<'a> {
    pub fn new(project: &'a Project) -> io::Result<Self> {
        fs::create_dir_all(&project.scratch)?;
        Ok(Runner { project, id: format!("{:x}", RandomState::new().hash_one(())) })
    }

    pub fn run(&self, case: &Case, input: &Path, answer_len: usize) -> Result<Output, String> {
        let files = ["stdout", "stderr"].map(|name| self.scratch_file(&self.id, name));
        let result = self.run_into(&files, case, input, answer_len as u64 + MAX_EXTRA_BYTES);
        for file in files {
            let _ = fs::remove_file(file);
        }
        result.unwrap_or_else(|error| Err(format!("cannot run {}: {error}", case.problem)))
    }

    /// The inner error says why the program was ended.
    fn run_into(
        &self,
        files: &[PathBuf; 2],
        case: &Case,
        input: &Path,
        max_bytes: u64,
    ) -> io::Result<Result<Output, String>> {
        // Nextest gives each test a process, so the case that was ended is noted in a file.
        let run_id = env::var("NEXTEST_RUN_ID").unwrap_or(self.id.clone());
        let note = self.scratch_file(&run_id, &format!("{}.ended", case.problem));
        let ended_before = fs::read_to_string(&note).ok();
        let limit = match ended_before {
            Some(_) => self.project.time_limit.min(SHORT_LIMIT),
            None => self.project.time_limit,
        };

        let streams = [File::create(&files[0])?, File::create(&files[1])?];
        let program = format!("{}{}", case.problem, env::consts::EXE_SUFFIX);
        let mut command = Command::new(self.project.binaries.join(program));
        command
            .stdin(File::open(input)?)
            .stdout(streams[0].try_clone()?)
            .stderr(streams[1].try_clone()?);
        let mut child = command.spawn()?;
        let end = wait(&mut child, limit, &streams, max_bytes);
        // This does nothing to a program that has ended by itself.
        child.kill().and_then(|()| child.wait())?;

        Ok(match (end?, ended_before) {
            (Ok(status), _) => {
                let [stdout, stderr] = files.each_ref().map(|file| read_capped(file, max_bytes));
                Ok(Output { status, stdout: stdout?, stderr: stderr? })
            }
            (Err(reason), Some(other)) => {
                Err(format!("{reason} (it got less time, because {other} had to be ended too)"))
            }
            (Err(reason), None) => {
                fs::write(note, &case.name)?;
                Err(reason)
            }
        })
    }

    fn scratch_file(&self, owner: &str, name: &str) -> PathBuf {
        self.project.scratch.join(format!("{owner}.{name}"))
    }
}

/// The program's status, or else why it must be ended.
fn wait(
    child: &mut Child,
    limit: Duration,
    streams: &[File; 2],
    max_bytes: u64,
) -> io::Result<Result<ExitStatus, String>> {
    let started = Instant::now();
    loop {
        let status = child.try_wait()?;
        for (stream, name) in streams.iter().zip(["stdout", "stderr"]) {
            if stream.metadata()?.len() > max_bytes {
                let mib = max_bytes >> 20;
                return Ok(Err(format!("the program flooded {name} with over {mib} MiB")));
            }
        }
        if let Some(status) = status {
            return Ok(Ok(status));
        }
        if started.elapsed() > limit {
            return Ok(Err(format!("timeout: the program did not end within {limit:?}")));
        }
        thread::sleep(POLL);
    }
}

fn read_capped(file: &Path, max_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
