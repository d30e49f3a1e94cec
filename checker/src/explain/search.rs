//! Searches the edits on a schema for a repair. Every bound is a count, and none is a time.
//!
//! Each candidate first meets the cases that have sunk others, which is quick. The best survivor is
//! then examined on small cases, and at last built and judged as an answer of its own.

use std::collections::BTreeMap;

use anyhow::Result;

use super::lab::{Lab, MutantResult, Suspect};
use crate::exercises::answer::Answer;
use crate::exercises::contract::Promise;
use crate::exercises::engine;
use crate::program::protocol::{Case, End};
use crate::program::run::Run;
use crate::program::syntax::edits::schema::Schema;
use crate::program::syntax::edits::{self, Edit, EditKind};

/// So many candidates meet a case together.
const BATCH: usize = 64;
/// The largest size that is examined on the schema.
const LARGEST_EXAMINED: u32 = 6;

const MOST_PAIRS: usize = 600;
/// So many edits that mend only the failing case are tried with a second edit.
const MOST_HALVES: usize = 2;
const MOST_EXAMINED: usize = 16;
const MOST_JUDGED: usize = 3;
/// The runs that may end their process. One that hangs where no switch counts its steps is as slow
/// as [`STALL`] others.
const MOST_CRASHES: usize = 300;
const STALL: usize = 60;

/// The indexes of edits that are made together.
type Candidate = Vec<usize>;

pub(super) struct Search<'a, 'e, L> {
    suspect: Suspect<'a>,
    lab: &'a L,
    program: &'a dyn Answer,
    schema: &'a Schema,
    edits: &'e [Edit],
    /// The failing case, and then each case that a candidate has failed.
    killing_cases: Vec<Case>,
    /// The edits that mend the failing case by themselves.
    halves: Vec<usize>,
    examined: usize,
    judged: usize,
    crashes: usize,
}

impl<'a, 'e, L: Lab> Search<'a, 'e, L> {
    pub(super) fn new(
        suspect: Suspect<'a>,
        lab: &'a L,
        program: &'a dyn Answer,
        schema: &'a Schema,
        edits: &'e [Edit],
        failing: &Case,
    ) -> Self {
        Search {
            suspect,
            lab,
            program,
            schema,
            edits,
            killing_cases: vec![failing.clone()],
            halves: Vec::new(),
            examined: 0,
            judged: 0,
            crashes: 0,
        }
    }

    /// The likeliest repair that can be made of the edits with these indexes.
    pub(super) fn among(mut self, wired: &[usize]) -> Result<Vec<&'e Edit>> {
        // A case may be right by itself, and cost too much. Then it tells no edit from another.
        let failing = self.killing_cases[0].clone();
        if !self.survivors(vec![Vec::new()], &failing).is_empty() {
            return Ok(Vec::new());
        }
        let singles: Vec<Candidate> = wired.iter().map(|&edit| vec![edit]).collect();
        let mut repair = self.first_repair(&singles)?;
        if repair.is_none() {
            repair = self.first_repair(&self.combinations(wired))?;
        }
        Ok(self.edits_of(&repair.unwrap_or_default()))
    }

    /// The same edit at twin places, two edits of a kind, and half a repair with any edit.
    fn combinations(&self, wired: &[usize]) -> Vec<Candidate> {
        let mut twins: BTreeMap<_, Candidate> = BTreeMap::new();
        for &index in wired {
            let Edit { kind, old, new, .. } = &self.edits[index];
            twins.entry((kind, old, new)).or_default().push(index);
        }
        let pairs = |first: &[usize], second: &[usize]| -> Vec<Candidate> {
            let with = |&a| second.iter().map(move |&b| vec![a, b]);
            first.iter().flat_map(with).collect()
        };
        let alike = [EditKind::Order, EditKind::Flow]
            .into_iter()
            .flat_map(|kind| {
                let alike: Vec<usize> = wired
                    .iter()
                    .copied()
                    .filter(|&it| self.edits[it].kind == kind)
                    .collect();
                pairs(&alike, &alike)
                    .into_iter()
                    .filter(|pair| pair[0] < pair[1])
            });
        let halves = pairs(&self.halves[..self.halves.len().min(MOST_HALVES)], wired);

        let can_be_made = |candidate: &Candidate| {
            let edits = self.edits_of(candidate);
            let fits =
                |(at, edit): (usize, &&Edit)| edits[..at].iter().all(|it| it.goes_with(edit));
            edits.len() > 1 && edits.iter().enumerate().all(fits)
        };
        let all = twins.into_values().chain(alike).chain(halves);
        all.filter(can_be_made).take(MOST_PAIRS).collect()
    }

    fn first_repair(&mut self, candidates: &[Candidate]) -> Result<Option<Candidate>> {
        for batch in candidates.chunks(BATCH) {
            let killing_cases = self.killing_cases.clone();
            let mut left = self.survivors(batch.to_vec(), &killing_cases[0]);
            self.halves
                .extend(left.iter().filter(|it| it.len() == 1).flatten());
            for case in &killing_cases[1..] {
                left = self.survivors(left, case);
            }
            while !left.is_empty() {
                if self.examined == MOST_EXAMINED || self.judged == MOST_JUDGED {
                    return Ok(None);
                }
                let best = left.remove(0);
                match self.outcome(&best)? {
                    MutantResult::Passes => return Ok(Some(best)),
                    MutantResult::Fails(None) => {}
                    MutantResult::Fails(Some(case)) => {
                        left = self.survivors(left, &case);
                        self.killing_cases.push(case);
                    }
                }
            }
        }
        Ok(None)
    }

    /// The candidates that get a case right.
    fn survivors(&mut self, candidates: Vec<Candidate>, case: &Case) -> Vec<Candidate> {
        let cases = candidates
            .iter()
            .map(|it| self.switched(it).with_picks(case));
        let mut runs = self.program.run(cases.collect());
        let mut survivors = Vec::new();
        for candidate in candidates {
            let Some(run) = (self.crashes < MOST_CRASHES).then(|| runs.next()).flatten() else {
                break;
            };
            self.crashes += match run.end {
                End::Returned => 0,
                End::Panicked { .. } | End::OutOfMoves => 1,
                _ => STALL,
            };
            let case = case.clone();
            if self
                .suspect
                .task
                .contract
                .assess(&Run { case, ..run })
                .promise
                == Promise::Kept
            {
                survivors.push(candidate);
            }
        }
        survivors
    }

    fn outcome(&mut self, candidate: &Candidate) -> Result<MutantResult> {
        self.examined += 1;
        // An edit may give results that the exercise's own code cannot cope with.
        let Ok(found) = engine::examine(self.suspect.task.contract, &self.switched(candidate))
        else {
            return Ok(MutantResult::Fails(None));
        };
        if let Some(case) = found.and_then(|mut it| it.mistakes_mut().find_map(|it| it.case.take()))
        {
            return Ok(MutantResult::Fails(Some(case)));
        }
        self.judged += 1;
        self.lab.judge(&edits::apply(
            self.suspect.answer,
            &self.edits_of(candidate),
        ))
    }

    fn switched(&self, candidate: &Candidate) -> Switched<'a> {
        Switched {
            program: self.program,
            picks: candidate
                .iter()
                .map(|&edit| self.schema.pick(edit))
                .collect(),
        }
    }

    fn edits_of(&self, candidate: &Candidate) -> Vec<&'e Edit> {
        candidate.iter().map(|&index| &self.edits[index]).collect()
    }
}

/// The schema's program with some edits picked, as an answer that runs only small cases.
struct Switched<'a> {
    program: &'a dyn Answer,
    picks: Vec<u64>,
}

impl Switched<'_> {
    fn with_picks(&self, case: &Case) -> Case {
        let mut case = case.with_short_timeout();
        case.mode.picks.clone_from(&self.picks);
        case
    }
}

impl Answer for Switched<'_> {
    fn admits(&self, case: &Case) -> bool {
        (1..=LARGEST_EXAMINED).contains(&case.input.n)
    }

    fn run(&self, mut cases: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_> {
        cases.retain(|case| self.admits(case));
        let picked = cases.iter().map(|case| self.with_picks(case));
        let runs = self.program.run(picked.collect());
        Box::new(runs.zip(cases).map(|(run, case)| Run { case, ..run }))
    }
}
