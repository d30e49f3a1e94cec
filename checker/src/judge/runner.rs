//! Runs cases for a verdict, in as many processes as that takes.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Error, Result, bail};
use serde::{Deserialize, Serialize};

use crate::calls::forest::CallForest;
use crate::calls::recording::{Recorder, Trace};
use crate::exercises::answer::Answer;
use crate::program::protocol::{Case, Delivery, End, Event, Purpose};
use crate::program::run::Run;
use crate::program::run::case::WALL_CLOCK;
use crate::program::run::program::Program;
use crate::program::run::session::Session;
use crate::program::run::stream::Packet;
use crate::program::run::transcript::Entry;

use crate::system::process::Termination;

/// Runs cases for a verdict, all within one [`WALL_CLOCK`]. When a case ends the process, the
/// next case gets a new one.
pub(crate) struct Runner<'a> {
    program: &'a Program,
    deadline: Instant,
    fault: OnceCell<Error>,
    repeatability: Cell<Repeatability>,
    forest: RefCell<CallForest>,
    build_tracer: Option<BuildTracer<'a>>,
    /// The program that reports values, once it has been needed.
    tracer: OnceCell<Option<Program>>,
    on_failure: &'a dyn Fn(),
}

/// Builds the program that reports values, if the answer allows that.
type BuildTracer<'a> = &'a dyn Fn() -> Result<Option<Program>>;

/// Whether the same answer would get the same verdict again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Repeatability {
    /// It would, so the verdict may be remembered.
    Repeatable,
    /// The wall clock, or something outside the checker, had a part in it.
    Circumstantial,
}

impl<'a> Runner<'a> {
    /// Starts the clock.
    pub(crate) fn new(program: &'a Program) -> Self {
        Runner {
            program,
            deadline: Instant::now() + WALL_CLOCK,
            fault: OnceCell::new(),
            repeatability: Cell::new(Repeatability::Repeatable),
            forest: RefCell::new(CallForest::new(&program.legend)),
            build_tracer: None,
            tracer: OnceCell::new(),
            on_failure: &|| {},
        }
    }

    pub(super) fn tracing_with(self, build_tracer: BuildTracer<'a>) -> Self {
        Runner {
            build_tracer: Some(build_tracer),
            ..self
        }
    }

    pub(super) fn on_failure(self, on_failure: &'a dyn Fn()) -> Self {
        Runner { on_failure, ..self }
    }

    /// Fails if the tool failed during any run. Nothing concluded from the runs then stands.
    pub(crate) fn finish(self) -> Result<(Repeatability, CallForest)> {
        match self.fault.into_inner() {
            Some(error) => Err(error),
            None => Ok((self.repeatability.get(), self.forest.into_inner())),
        }
    }

    /// Without a way to build one, the program is taken to report values itself.
    fn tracer(&self) -> Option<&Program> {
        match self.build_tracer {
            Some(build) => self
                .tracer
                .get_or_init(|| self.unless_faulty(build())?)
                .as_ref(),
            None => Some(self.program),
        }
    }

    /// Keeps a fault for [`Runner::finish`].
    fn unless_faulty<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.fault.set(error)).ok()
    }

    fn start(&self, cases: &[Case]) -> Result<Session> {
        let deadline = Some(self.deadline);
        self.program.start(cases, Stdio::null(), deadline)
    }

    /// Runs `cases[0]`, in `session` if that is still alive.
    fn next_run(&self, session: &mut Option<Session>, cases: &[Case]) -> Result<Run> {
        let case = cases[0].clone();
        let going = session.take();
        let going = going.and_then(|mut going| going.begins_case().then_some(going));
        let mut current = match going {
            Some(going) => going,
            None => {
                let mut fresh = self.start(cases)?;
                if !fresh.begins_case() && Instant::now() < self.deadline {
                    bail!(
                        "the program built from the answer does not start ({:?}). \
                         Check that programs may run from {}.",
                        fresh.termination()?,
                        self.program.scratch.path().display()
                    );
                }
                fresh
            }
        };

        // With calls skipped, the tree is not the one that the answer makes.
        let is_its_own = case.mode.purpose != Purpose::SkipInnerCalls;
        let mut forest = self.forest.borrow_mut();
        let (mut events, end) = current.rest_of_case(|note| {
            if is_its_own {
                forest.see(&case, note);
            }
        })?;
        let end = match end {
            Some(end) => {
                *session = Some(current);
                end
            }
            None => {
                if current.termination()? == Termination::Killed {
                    self.repeatability.set(Repeatability::Circumstantial);
                }
                let end = current.abrupt_end()?;
                if end != End::Overdue {
                    events = self.events_up_to_crash(&case)?;
                }
                end
            }
        };
        if end == End::Overdue {
            self.repeatability.set(Repeatability::Circumstantial);
        }
        let run = Run { case, events, end };
        if is_its_own && run.end == End::Returned {
            forest.returned(run.spent().unwrap_or_default());
        }
        Ok(run)
    }

    /// A crash loses the last batch of events, so the case is run again without batches.
    fn events_up_to_crash(&self, case: &Case) -> Result<Vec<Event>> {
        let mut session = self.start(&[case.with(|it| it.mode.delivery = Delivery::Immediate)])?;
        session.begins_case();
        Ok(session.rest_of_case(drop)?.0)
    }
}

impl Answer for Runner<'_> {
    fn run(&self, cases: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_> {
        // A digest takes long and sends little, so a second process works it out meanwhile.
        let digest = cases
            .iter()
            .position(|it| it.mode.delivery == Delivery::Digest);
        let mut ahead = digest.and_then(|at| self.unless_faulty(self.start(&cases[at..])));
        let mut session = None;
        Box::new((0..cases.len()).map_while(move |index| {
            if self.fault.get().is_some() {
                return None;
            } else if Some(index) == digest {
                session = ahead.take();
            }
            self.unless_faulty(self.next_run(&mut session, &cases[index..]))
        }))
    }

    fn announce_failure(&self) {
        (self.on_failure)();
    }

    fn forest(&self) -> Option<Ref<'_, CallForest>> {
        Some(self.forest.borrow())
    }

    fn traced(&self, case: &Case) -> Option<Trace> {
        self.unless_faulty(trace(self.tracer()?, case))
    }

    fn reviewed(&self, cases: Vec<Case>) -> Vec<Run> {
        self.tracer()
            .map_or(Vec::new(), |it| Runner::new(it).run(cases).collect())
    }
}

/// Records one case, as far as a trace's limits. `program` must report values.
pub(crate) fn trace(program: &Program, case: &Case) -> Result<Trace> {
    let mut case = case.clone();
    case.mode.delivery = Delivery::Immediate;
    // Reporting every value takes time that is not the answer's.
    case.budget.timeout *= 3;
    let mut transcript = program.transcript(case, Some(Instant::now() + WALL_CLOCK))?;
    let mut recorder = Recorder::new(&program.legend);
    while !recorder.is_full() {
        match transcript.next()? {
            Entry::Printed(bytes) => recorder.print(&bytes),
            Entry::Said(Packet::Event(event)) => recorder.event(event),
            Entry::Said(Packet::Note(note)) => recorder.note(note),
            Entry::Ended(end) => return Ok(recorder.finish(Some(end))),
        }
    }
    Ok(recorder.finish(None))
}
