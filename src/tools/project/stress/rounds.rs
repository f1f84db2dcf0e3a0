//! One round of `stress`: the generator prints an input, the brute force answers it, and the
//! program is judged against that answer.

use crate::dice::replay::REPLAY_FILE;
use crate::tools::explain::rolls::record::{Orders, Record, Roll, Script};
use crate::tools::judging::pace::{Pace, Patience};
use crate::tools::judging::schedule::{Schedule, SecondTry};
use crate::tools::project::cases::CaseFiles;
use crate::tools::project::referee::{Attempt, Limits, Referee, Verdict, task_for};
use crate::tools::project::report::{self, Origin};
use crate::tools::solution::Program;
use crate::tools::solution::process::{End, Stdin, Task};
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::text::load::read_file;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Player<'a> {
    /// What a message calls it.
    pub title: String,
    pub program: &'a Program,
    pub pace: Pace,
}

pub struct Table<'a> {
    pub generator: Player<'a>,
    pub brute: Player<'a>,
    pub judged: Player<'a>,
    pub referee: &'a Referee,
    pub jobs: usize,
    /// Whether a run has hung during a search. Then others are likely to, and get less time.
    pub has_met_a_hang: AtomicBool,
}

/// What the generator is given.
#[derive(Clone)]
pub struct Deal {
    pub seed: u64,
    /// Its dice follow this in place of the seed.
    pub script: Option<Script>,
}

/// How to play some rounds.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// A verdict needs the whole time limit, twice. A search for a smaller input does not.
    pub is_a_search: bool,
    pub records_rolls: bool,
    /// Whether an input is worth running the other two programs on.
    pub is_wanted: &'a (dyn Fn(&Generated) -> bool + Sync),
}

pub struct Generated {
    pub file: ScratchFile,
    pub text: Vec<u8>,
    /// The generator's rolls. There are none unless it has dice and was asked to record them.
    pub rolls: Vec<Roll>,
}

pub struct Round {
    pub input: Generated,
    pub answer: ScratchFile,
    pub attempt: Attempt,
}

impl Round {
    pub fn case(&self) -> CaseFiles<'_> {
        CaseFiles { input: self.input.file.path(), answer: self.answer.path() }
    }
}

pub enum Played {
    Judged(Box<Round>),
    Unwanted(Generated),
    /// The generator, the brute force or the checker failed. The message blames it.
    Spoilt {
        message: String,
        has_timed_out: bool,
    },
}

impl Played {
    fn has_timed_out(&self) -> bool {
        match self {
            Played::Judged(round) => round.attempt.has_timed_out(),
            Played::Unwanted(_) => false,
            Played::Spoilt { has_timed_out, .. } => *has_timed_out,
        }
    }
}

impl Table<'_> {
    /// Plays a round for each deal. `visit` gets the rounds in the deals' order, and can stop them.
    pub fn play_each(
        &self,
        deals: &mut dyn Iterator<Item = Deal>,
        rules: Rules,
        visit: &mut dyn FnMut(&Deal, Played) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let run = &|deal: Deal, is_cancelled: &AtomicBool| {
            let played = self.play(&deal, rules, is_cancelled)?;
            Ok((deal, played))
        };
        let second_try = SecondTry {
            is_needed: &|(_, first): &(Deal, Played)| !rules.is_a_search && first.has_timed_out(),
            run: &|(deal, _)| run(deal, &AtomicBool::new(false)),
        };
        Schedule { jobs: self.jobs, run, second_try }.run_each(deals, &mut |(deal, played)| {
            if played.has_timed_out() {
                self.has_met_a_hang.store(true, Relaxed);
            }
            visit(&deal, played)
        })
    }

    pub fn play(
        &self,
        deal: &Deal,
        rules: Rules,
        is_cancelled: &AtomicBool,
    ) -> Result<Played, String> {
        let patience = match (rules.is_a_search, self.has_met_a_hang.load(Relaxed)) {
            (false, _) => Patience::Full,
            (true, false) => Patience::Generous,
            (true, true) => Patience::Short,
        };
        let task = |player: &Player| task_for(None, player.pace.limit(patience), is_cancelled);
        let input = match self.generate(deal, rules.records_rolls, task(&self.generator))? {
            Ok(input) if (rules.is_wanted)(&input) => input,
            Ok(input) => return Ok(Played::Unwanted(input)),
            Err(spoilt) => return Ok(spoilt),
        };
        let solving = Task { stdin: Stdin::File(input.file.path()), ..task(&self.brute) };
        let answer = match self.output_of(&self.brute, solving, deal)? {
            Ok(answer) => answer,
            Err(spoilt) => return Ok(spoilt),
        };
        let limits = Limits {
            for_the_program: self.judged.pace.limit(patience),
            for_the_checker: self.judged.pace.timeout,
            is_cancelled,
        };
        let case = CaseFiles { input: input.file.path(), answer: answer.path() };
        let attempt = self.referee.judge(self.judged.program, case, limits)?;
        self.judged.pace.note(&attempt.run);
        if let (Verdict::Undecided, Some(opinion)) = (attempt.verdict, &attempt.opinion) {
            let shown = report::input(case.input, Origin::Generated)?;
            let words = report::checkers_words(self.referee, opinion);
            let message =
                format!("no verdict on the input of seed {}.\n\n{shown}\n{words}", deal.seed);
            return Ok(Played::Spoilt { message, has_timed_out: attempt.has_timed_out() });
        }
        Ok(Played::Judged(Box::new(Round { input, answer, attempt })))
    }

    fn generate(
        &self,
        deal: &Deal,
        records_rolls: bool,
        task: Task,
    ) -> Result<Result<Generated, Played>, String> {
        let scratch = &self.referee.scratch;
        let script = deal.script.clone().unwrap_or_default();
        let orders = Orders { rolls_to_record: 1 << 20, script, caps: Vec::new() }.text();
        let script =
            records_rolls.then(|| ScratchFile::holding(orders.as_bytes(), scratch)).transpose()?;
        let mut variables = Vec::new();
        variables.extend(script.as_ref().map(|file| (REPLAY_FILE, file.path())));

        let seed = deal.seed.to_string();
        let task = Task { arguments: &[seed.as_ref()], variables: &variables, ..task };
        let file = match self.output_of(&self.generator, task, deal)? {
            Ok(file) => file,
            Err(spoilt) => return Ok(Err(spoilt)),
        };
        // A record that is too long to read counts as none.
        let record = script.and_then(|record| read_file(record.path()).ok()).unwrap_or_default();
        Ok(Ok(Generated {
            text: read_file(file.path())?,
            file,
            rolls: Record::read(&mut record.get(orders.len()..).unwrap_or_default())
                .rolls
                .unwrap_or_default(),
        }))
    }

    /// What the generator or the brute force prints, unless it fails.
    fn output_of(
        &self,
        player: &Player,
        task: Task,
        deal: &Deal,
    ) -> Result<Result<ScratchFile, Played>, String> {
        let stdout = ScratchFile::new(&self.referee.scratch)?;
        let run = player.program.run(&Task { stdout_file: Some(stdout.path()), ..task })?;
        player.pace.note(&run);
        if run.end.is_success() {
            return Ok(Ok(stdout));
        }
        let (title, mishap) = (&player.title, report::mishap(run.end, task.time));
        let mut message = match task.stdin {
            Stdin::File(input) => {
                let shown = report::input(input, Origin::Generated)?;
                format!("{title} {mishap} on the input of seed {}.\n\n{shown}", deal.seed)
            }
            _ => format!("{title} {mishap} when it was given the seed {}.\n", deal.seed),
        };
        message += &format!("\n{}", report::stderr(&run, player.program));
        Ok(Err(Played::Spoilt { message, has_timed_out: run.end == End::TimedOut }))
    }
}
