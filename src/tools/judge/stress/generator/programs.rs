//! Runs someone's generator for an input, and their brute force for its answer.

use crate::dice::replay::REPLAY_FILE;
use crate::dice::roller::Sizes;
use crate::tools::explain::rolls::record::{Orders, Record};
use crate::tools::judge::case::{CaseFiles, TextFile};
use crate::tools::judge::compare::open;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::report::second_build;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::shown;
use crate::tools::solution::Output;
use crate::tools::solution::process::Task;
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::text::hash_of;
use std::ffi::OsStr;
use std::io::BufReader;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// The generator is given up to this many seeds, to see what kind it is.
const PROBES: usize = 8;

/// What the generator is given.
#[derive(Clone, Copy)]
pub struct Call {
    pub seed: u64,
    /// Only a generator that calls `size` gets this second argument.
    pub sizes: Option<Sizes>,
}

pub struct Programs {
    pub generator: RoleProgram,
    pub brute: Option<RoleProgram>,
    scratch: PathBuf,
    /// How many places in the generator call `size`.
    pub size_calls: usize,
    /// Whether the same seed gives the same input, and another seed another.
    pub follows_its_seed: bool,
}

/// A case, and the CPU time of the program that has just worked on it.
pub type Timed = (CaseFiles, Duration);

impl Call {
    fn arguments(self) -> Vec<String> {
        let sizes = self.sizes.map(|sizes| match sizes {
            Sizes::Within(most) => most.to_string(),
            Sizes::HighestBut(0) => "max".to_string(),
            Sizes::HighestBut(call) => format!("max-but-{call}"),
        });
        [self.seed.to_string()].into_iter().chain(sizes).collect()
    }

    /// As in `seed 7` or `seed 7 and sizes max`.
    fn in_words(self) -> String {
        format!("seed {}", self.arguments().join(" and sizes "))
    }
}

impl Programs {
    /// Runs the generator on the first of the seeds, until it has shown what kind it is.
    pub fn probed(
        generator: RoleProgram,
        brute: Option<RoleProgram>,
        seeds: &mut dyn Iterator<Item = u64>,
    ) -> Result<Self, Fault> {
        let scratch = std::env::temp_dir();
        let mut programs =
            Programs { generator, brute, scratch, size_calls: 0, follows_its_seed: false };
        let (mut hashes, mut is_silent, mut size_calls) = (Vec::new(), true, 0);
        let mut probe = |seed| {
            let case = programs.recorded(Call { seed, sizes: None }, &Orders::default())?;
            let sites = record_of(&case)?.sites;
            size_calls = size_calls.max(sites.iter().filter(|site| site.is_size()).count());
            is_silent &= case.input.is_blank();
            // A call of `size` may lie on a path that only some seeds take.
            let may_hide_a_size = size_calls == 0 && !sites.is_empty();
            Ok::<_, Fault>((hash_of(&case.input.read()?), may_hide_a_size))
        };
        let seeds: Vec<_> = seeds.take(PROBES).collect();
        let varies = |hashes: &[u64]| hashes.iter().any(|hash| *hash != hashes[0]);
        for &seed in &seeds {
            let (hash, may_hide_a_size) = probe(seed)?;
            hashes.push(hash);
            if varies(&hashes) && !may_hide_a_size {
                break;
            }
        }
        let follows_its_seed = varies(&hashes) && probe(seeds[0])?.0 == hashes[0];
        if is_silent {
            let deed =
                format!("prints nothing, for the seed {} and {} others", seeds[0], PROBES - 1);
            return Err(programs.generator.fault(&deed, None, String::new()).into());
        }
        (programs.size_calls, programs.follows_its_seed) = (size_calls, follows_its_seed);
        Ok(programs)
    }

    /// An input with the record of its rolls, made while nothing else runs.
    pub fn recorded(&self, call: Call, orders: &Orders) -> Result<CaseFiles, Fault> {
        Ok(self.input(call, Some(orders), Patience::Full, &AtomicBool::new(false))?.0)
    }

    pub fn input(
        &self,
        call: Call,
        orders: Option<&Orders>,
        patience: Patience,
        is_cancelled: &AtomicBool,
    ) -> Result<Timed, Fault> {
        let record = orders
            .map(|orders| ScratchFile::holding(orders.text().as_bytes(), &self.scratch))
            .transpose()?;
        let (stdout, arguments) = (ScratchFile::new(&self.scratch)?, call.arguments());
        let mut task = Task {
            arguments: &arguments.iter().map(OsStr::new).collect::<Vec<_>>(),
            variables: &Vec::from_iter(record.as_ref().map(|file| (REPLAY_FILE, file.path()))),
            stdout_file: Some(stdout.path()),
            ..self.generator.task(patience, is_cancelled)
        };
        if matches!(call.sizes, Some(Sizes::HighestBut(_))) {
            task.max_stdout_bytes = Task::USUAL_MAX_STDOUT_BYTES;
        }
        let run = self.generator.run(&task)?;
        if !run.end.is_success() {
            let mut fault =
                self.generator.fault_in(run.end, &task, None, details_of(&self.generator, &run));
            fault.deed += &format!(" when it was given the {}", call.in_words());
            return Err(fault.into());
        }
        let name = match self.follows_its_seed {
            true => format!("the input of {}", call.in_words()),
            false => "a generated input".to_string(),
        };
        let (input, record) = (stdout.into(), record.map(TextFile::from));
        Ok((
            CaseFiles { name, input, answer: None, is_generated: true, record },
            run.usage.cpu_time,
        ))
    }

    /// The case with the brute force's answer. With no brute force it stays as it is.
    pub fn answered(
        &self,
        case: CaseFiles,
        patience: Patience,
        is_cancelled: &AtomicBool,
    ) -> Result<Timed, Fault> {
        let Some(brute) = &self.brute else { return Ok((case, Duration::ZERO)) };
        let stdout = ScratchFile::new(&self.scratch)?;
        let task = case.task(stdout.path(), brute.task(patience, is_cancelled));
        let run = brute.run(&task)?;
        if run.end.is_success() {
            return Ok((CaseFiles { answer: Some(stdout.into()), ..case }, run.usage.cpu_time));
        }
        let details = details_of(brute, &run);
        Err(match brute
            .program
            .finding_in(&run)
            .filter(|finding| !finding.may_be_due_to_the_checks())
        {
            Some(finding) if finding.is_an_overflow() => {
                brute.fault("overflows", Some(&case), details)
            }
            Some(_) => brute.fault("has undefined behaviour", Some(&case), details),
            None => brute.fault_in(run.end, &task, Some(&case), details),
        }
        .into())
    }
}

fn details_of(culprit: &RoleProgram, run: &Output) -> String {
    match culprit.program.finding_in(run) {
        Some(finding) => second_build::in_words(Some(&finding), &[], &culprit.program),
        None => shown::stderr(run, &culprit.program),
    }
}

/// What the dice rolled for this case. It is empty if they were not asked to record that.
pub fn record_of(case: &CaseFiles) -> Result<Record, String> {
    let Some(file) = &case.record else { return Ok(Record::default()) };
    Ok(Record::read(&mut BufReader::new(open(file.path())?)))
}
