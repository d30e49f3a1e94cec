//! Runs cases for a verdict, in as many processes as that takes.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::process::Stdio;
use std::time::Instant;

use super::answer::{Answer, Run};
use super::budget::WALL_CLOCK;
use super::program::Program;
use super::session::Session;
use crate::error::{Error, Result};
use crate::process::Death;
use crate::protocol::{Case, Delivery, End, Event};
use crate::trace::census::Census;

/// Runs cases for a verdict, all within one [`WALL_CLOCK`]. When a case ends the process, the
/// next case gets a new one.
pub struct Runner<'a> {
    program: &'a Program,
    deadline: Instant,
    fault: OnceCell<Error>,
    repeatability: Cell<Repeatability>,
    census: RefCell<Census>,
}

/// Whether the same answer would get the same verdict again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeatability {
    /// It would, so the verdict may be remembered.
    Repeatable,
    /// The wall clock, or something outside the checker, had a part in it.
    Circumstantial,
}

impl<'a> Runner<'a> {
    /// Starts the clock.
    pub fn new(program: &'a Program) -> Self {
        Runner {
            program,
            deadline: Instant::now() + WALL_CLOCK,
            fault: OnceCell::new(),
            repeatability: Cell::new(Repeatability::Repeatable),
            census: RefCell::new(Census::new(&program.legend)),
        }
    }

    /// Fails if the tool failed during any run. Nothing concluded from the runs then stands.
    pub fn finish(self) -> Result<Repeatability> {
        let (repeatability, _) = self.finish_with_census()?;
        Ok(repeatability)
    }

    pub(super) fn finish_with_census(self) -> Result<(Repeatability, Census)> {
        match self.fault.into_inner() {
            Some(error) => Err(error),
            None => Ok((self.repeatability.get(), self.census.into_inner())),
        }
    }

    fn start(&self, cases: &[Case]) -> Result<Session> {
        let deadline = Some(self.deadline);
        self.program.start_until(cases, Stdio::null(), deadline)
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
                    return Err(Error::new(format!(
                        "the program built from the answer does not start ({:?}). \
                         Check that programs may run from {}.",
                        fresh.death()?,
                        self.program.scratch.path().display()
                    )));
                }
                fresh
            }
        };

        let mut census = self.census.borrow_mut();
        let (mut events, end) = current.rest_of_case(|note| census.see(&case, note))?;
        let end = match end {
            Some(End::Returned) => {
                census.returned();
                *session = Some(current);
                End::Returned
            }
            Some(end) => end,
            None => {
                if current.death()? == Death::Killed {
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
        Ok(Run { case, events, end })
    }

    /// A crash loses the last batch of events, so the case is run again without batches.
    fn events_up_to_crash(&self, case: &Case) -> Result<Vec<Event>> {
        let mut session = self.start(&[Case {
            delivery: Delivery::Immediate,
            ..case.clone()
        }])?;
        session.begins_case();
        Ok(session.rest_of_case(drop)?.0)
    }
}

impl Answer for Runner<'_> {
    fn run(&self, cases: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_> {
        let mut session = None;
        Box::new((0..cases.len()).map_while(move |index| {
            if self.fault.get().is_some() {
                return None;
            }
            let run = self.next_run(&mut session, &cases[index..]);
            run.map_err(|error| self.fault.set(error)).ok()
        }))
    }

    fn census(&self) -> Option<Ref<'_, Census>> {
        Some(self.census.borrow())
    }
}
