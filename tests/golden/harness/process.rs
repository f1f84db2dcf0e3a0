//! Runs a program or a checker, and ends it if it hangs or floods.
//!
//! Its output goes to files and not to pipes, so nothing has to read while it runs.

use super::{Project, stack};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// A program that writes this much more than its answer has is flooding.
const MAX_EXTRA_BYTES: u64 = 64 << 20;
/// The time limit for a program's other cases, once it has had to be ended on one of them.
const SHORT_LIMIT: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(1);

pub struct Job<'a> {
    /// What a message calls it, such as "the program".
    pub role: &'a str,
    pub program: &'a str,
    pub args: &'a [&'a Path],
    pub stdin: Option<&'a Path>,
    pub answer_len: u64,
    pub test_name: &'a str,
}

pub struct Output {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
    stdout_file: ScratchFile,
}

impl Output {
    pub fn stdout_file(&self) -> &Path {
        &self.stdout_file.0
    }
}

/// Why a program had to be ended.
enum Excess {
    Time,
    Bytes { stream: &'static str },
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

    pub fn run(&self, job: &Job) -> Result<Output, String> {
        // Nextest gives each test a process, so the case that was ended is noted in a file.
        let run_id = env::var("NEXTEST_RUN_ID").unwrap_or(self.id.clone());
        let note = self.project.scratch.join(format!("{run_id}.{}.ended", job.program));
        let ended_before = fs::read_to_string(&note).ok();
        let limit = match ended_before {
            Some(_) => self.project.time_limit.min(SHORT_LIMIT),
            None => self.project.time_limit,
        };
        let role = job.role;
        let excess = match self.run_within(limit, job) {
            Ok(Ok(output)) => return Ok(output),
            Ok(Err(excess)) => excess,
            Err(error) => return Err(format!("cannot run {role}: {error}")),
        };
        if ended_before.is_none() {
            // Without the note, the other cases only wait longer.
            let _ = fs::write(note, job.test_name);
        }
        if let Excess::Bytes { stream } = excess {
            return Err(format!("{role} flooded {stream} with over {} MiB", MAX_EXTRA_BYTES >> 20));
        }
        let mut reason = format!("timeout: {role} did not end within {limit:?}");
        if let Some(other) = ended_before {
            reason += &format!(" (it got less time, because {other} had to be ended too)");
        }
        if !self.project.is_optimised {
            reason += "\nThis build is not optimised: try `cargo test --release --test golden`.";
        }
        Err(reason)
    }

    fn run_within(&self, limit: Duration, job: &Job) -> io::Result<Result<Output, Excess>> {
        let [stdout_file, stderr_file] = ["stdout", "stderr"].map(|stream| {
            ScratchFile(self.project.scratch.join(format!("{}.{}.{stream}", self.id, job.program)))
        });
        let streams = [File::create(&stdout_file.0)?, File::create(&stderr_file.0)?];
        let stdin = job.stdin.map(File::open).transpose()?;
        let executable = format!("{}{}", job.program, env::consts::EXE_SUFFIX);
        let mut command = Command::new(self.project.binaries.join(executable));
        command.args(job.args).stdin(stdin.map_or(Stdio::null(), Stdio::from));
        command.stdout(streams[0].try_clone()?).stderr(streams[1].try_clone()?);
        stack::make_large(&mut command);

        let mut child = command.spawn()?;
        let max_bytes = job.answer_len + MAX_EXTRA_BYTES;
        let end = wait(&mut child, limit, &streams, max_bytes);
        // This does nothing to a program that has ended by itself.
        child.kill().and_then(|()| child.wait())?;
        let status = match end? {
            Ok(status) => status,
            Err(excess) => return Ok(Err(excess)),
        };
        let (stdout, stderr) = (stdout_file.read(max_bytes)?, stderr_file.read(max_bytes)?);
        Ok(Ok(Output { status, stdout, stderr, stdout_file }))
    }
}

fn wait(
    child: &mut Child,
    limit: Duration,
    streams: &[File; 2],
    max_bytes: u64,
) -> io::Result<Result<ExitStatus, Excess>> {
    let started = Instant::now();
    loop {
        let status = child.try_wait()?;
        for (file, stream) in streams.iter().zip(["stdout", "stderr"]) {
            if file.metadata()?.len() > max_bytes {
                return Ok(Err(Excess::Bytes { stream }));
            }
        }
        if let Some(status) = status {
            return Ok(Ok(status));
        }
        if started.elapsed() > limit {
            return Ok(Err(Excess::Time));
        }
        thread::sleep(POLL);
    }
}

/// Dropping it deletes it.
struct ScratchFile(PathBuf);

impl ScratchFile {
    fn read(&self, max_bytes: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(&self.0)?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Drop for ScratchFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
