//! The inputs of someone's own generator.

mod description;
mod plan;
mod shrinking;

pub use plan::Call;

use super::Sampling;
use super::answers::Answers;
use super::inputs::{Draw, Inputs, Shrunk};
use crate::dice::replay::REPLAY_FILE;
use crate::tools::explain::rolls::record::{Orders, Record};
use crate::tools::judge::Judge;
use crate::tools::judge::case::{Case, Origin};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::role_program::RoleProgram;
use crate::tools::judge::run::Run;
use crate::tools::judge::text::Text;
use crate::tools::solution::process::Task;
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::text::hash_of;
use std::ffi::OsStr;
use std::io::BufReader;
use std::sync::atomic::AtomicBool;

/// The generator is given up to this many seeds, to see what kind it is.
const PROBES: usize = 8;

pub struct Generator {
    program: RoleProgram,
    /// How many places in it call `size`.
    size_calls: usize,
    /// Whether the same seed gives the same input, and another seed another.
    follows_its_seed: bool,
}

impl Generator {
    /// Runs the generator on its first seeds, until it has shown what kind it is.
    pub fn probed(program: RoleProgram, seed: u64) -> Result<Self, Fault> {
        let generator = Generator { program, size_calls: 0, follows_its_seed: false };
        let (mut hashes, mut is_silent, mut size_calls) = (Vec::new(), true, 0);
        let mut probe = |seed| {
            let case = generator.recorded(Call { seed, sizes: None }, &Orders::default())?;
            let sites = record_of(&case)?.sites;
            size_calls = size_calls.max(sites.iter().filter(|site| site.is_size()).count());
            is_silent &= case.input.is_blank();
            // A call of `size` may lie on a path that only some seeds take.
            let may_hide_a_size = size_calls == 0 && !sites.is_empty();
            Ok::<_, Fault>((hash_of(&case.input.read()?), may_hide_a_size))
        };
        let seeds: Vec<_> = plan::seeds_from(seed).take(PROBES).collect();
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
            return Err(generator.program.fault(&deed, None, String::new()).into());
        }
        Ok(Generator { size_calls, follows_its_seed, ..generator })
    }

    /// An input with the record of its rolls, made while nothing else runs.
    fn recorded(&self, call: Call, orders: &Orders) -> Result<Case, Fault> {
        self.input(call, Some(orders), Patience::Full, &AtomicBool::new(false))
    }

    fn input(
        &self,
        call: Call,
        orders: Option<&Orders>,
        patience: Patience,
        is_cancelled: &AtomicBool,
    ) -> Result<Case, Fault> {
        let record =
            orders.map(|orders| ScratchFile::holding(orders.text().as_bytes())).transpose()?;
        let stdout = ScratchFile::new()?;
        let arguments = call.arguments();
        let mut task = Task {
            arguments: &arguments.iter().map(OsStr::new).collect::<Vec<_>>(),
            variables: &Vec::from_iter(record.as_ref().map(|file| (REPLAY_FILE, file.path()))),
            stdout_file: Some(stdout.path()),
            ..self.program.task(patience, is_cancelled)
        };
        if call.reach().is_none() {
            task.max_stdout_bytes = Task::USUAL_MAX_STDOUT_BYTES;
        }
        if let Err(mut fault) =
            self.program.check_ended_well(&self.program.run(&task)?, &task, None)
        {
            fault.deed += &format!(" when it was given the {}", call.in_words());
            return Err(fault.into());
        }
        let name = match self.follows_its_seed {
            true => format!("the input of {}", call.in_words()),
            false => "a generated input".to_string(),
        };
        let origin = Origin::Generator { call, record: record.map(Text::from) };
        Ok(Case { name, input: stdout.into(), answer: None, origin })
    }

    fn draw(&self, call: Call) -> Draw<'_> {
        let make =
            move |is_cancelled: &AtomicBool| self.input(call, None, Patience::Full, is_cancelled);
        Draw { is_required: false, make: Box::new(make) }
    }
}

impl Inputs for Generator {
    fn small(&self, sampling: Sampling) -> Box<dyn Iterator<Item = Draw<'_>> + '_> {
        Box::new(plan::small_calls(sampling.seed, self.size_calls > 0).map(|call| self.draw(call)))
    }

    fn middle(&self, seed: u64) -> Vec<Draw<'_>> {
        plan::middle_calls(seed)
            .filter(|_| self.size_calls > 0)
            .map(|call| self.draw(call))
            .collect()
    }

    fn large(&self, seed: u64) -> Vec<Draw<'_>> {
        plan::large_calls(seed, self.size_calls).into_iter().map(|call| self.draw(call)).collect()
    }

    fn shrink(
        &self,
        first: &Run,
        judge: &Judge,
        answers: &Answers,
        _seed: u64,
    ) -> Result<Shrunk, Fault> {
        Ok(shrinking::shrink(self, first, judge, answers))
    }

    fn generator(&self) -> Option<&RoleProgram> {
        Some(&self.program)
    }

    fn follows_its_seed(&self) -> bool {
        self.follows_its_seed
    }

    fn gap(&self) -> Option<String> {
        let gap = "middle and large inputs, since the generator does not call `dice.size`";
        (self.size_calls == 0).then(|| gap.to_string())
    }
}

/// What the dice rolled for this case. It is empty if they were not asked to record that.
fn record_of(case: &Case) -> Result<Record, String> {
    match &case.origin {
        Origin::Generator { record: Some(record), .. } => {
            Ok(Record::read(&mut BufReader::new(record.open()?)))
        }
        _ => Ok(Record::default()),
    }
}
