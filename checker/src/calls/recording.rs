//! One case in full: each call with its values, and what happened inside it, in order.

use std::collections::BTreeMap;
use std::mem;

use serde::Serialize;

use crate::program::protocol::notes::Note;
use crate::program::protocol::{Case, End, Event, Site};
use crate::program::run::Run;
use crate::program::run::program::{CUT_OFF, MOST_PRINTED_BYTES};
use crate::program::syntax::probes::{Callable, Legend};

pub(crate) const MOST_CALLS: usize = 20_000;
pub(crate) const MOST_DEPTH: usize = 200;
/// Moves, tries, and disks lifted.
pub(crate) const MOST_EVENTS: usize = 20_000;

const PATH_LINES: usize = 60;
const BRIEF_CHARACTERS: usize = 40;

/// A recorded case.
#[derive(Default)]
pub(crate) struct Trace {
    /// In the order in which they began.
    pub(crate) calls: Vec<Call>,
    pub(crate) moments: Vec<Moment>,
    /// Whether it was stopped in a loop, whose line is then that of the last moment.
    pub(crate) is_in_loop: bool,
    /// The loop that ended last, and its rounds.
    pub(crate) last_loop: Option<(Site, u64)>,
    /// The line that did most work, if work was counted and one line did much of it.
    pub(crate) busiest: Option<Site>,
    /// It is `None` if the recording stopped first.
    pub(crate) end: Option<End>,
    /// The limits that were reached.
    pub(crate) cuts: Vec<Cut>,
    /// What the source says of the functions and their calls.
    pub(crate) legend: Legend,
}

/// One call. As JSON, this is what `checker trace` writes.
#[derive(Serialize)]
pub(crate) struct Call {
    pub(crate) parent: Option<usize>,
    pub(crate) function: String,
    /// The line that made the call.
    line: Option<u32>,
    pub(crate) arguments: Vec<Argument>,
    pub(crate) returned: Option<String>,
    /// It is `None` where that is not known, as for a helper.
    pub(crate) promise: Option<Keeping>,
    /// What the exercise finds wrong with it, if it has the words.
    #[serde(skip)]
    pub(crate) complaint: Option<String>,
    /// Whether the exercise rules out its arguments, which is its caller's fault.
    #[serde(skip)]
    pub(crate) is_disallowed: bool,
    /// Which function it is, since two can have one name.
    #[serde(skip)]
    pub(crate) number: u32,
    #[serde(skip)]
    pub(crate) site: Site,
    /// The calls in progress, with this one.
    #[serde(skip)]
    pub(crate) depth: usize,
    /// The first lines that it ran, each once.
    #[serde(skip)]
    pub(crate) path: Vec<Site>,
}

/// Whether a call did what the exercise's function promises.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Keeping {
    Kept,
    Broken,
}

#[derive(PartialEq, Serialize)]
pub(crate) struct Argument {
    pub(crate) name: String,
    pub(crate) value: String,
}

/// Something that happened.
pub(crate) struct Moment {
    /// The call that began, returned, or was running.
    pub(crate) call: Option<usize>,
    pub(crate) site: Site,
    pub(crate) deed: MomentKind,
}

pub(crate) enum MomentKind {
    Called,
    Returned,
    /// One line, or the part of one that came before the next moment.
    Printed(String),
    Reported(Event),
    /// The case ended here, in a way that the trace's `end` tells.
    Stopped,
}

/// A limit of a trace.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    Calls,
    Depth,
    Events,
    /// The only one after which the rest is still recorded.
    Prints,
}

/// Makes a [`Trace`] of what an answer's process says.
pub(crate) struct Recorder<'a> {
    legend: &'a Legend,
    trace: Trace,
    /// The index of each call, by its number in the notes.
    indexes: BTreeMap<u64, usize>,
    /// The call that is running, and its line.
    now: (Option<usize>, Site),
    /// The line that was reached last in each call.
    reached: Vec<Site>,
    /// What has been printed since the last note or event.
    printing: Vec<u8>,
    printed_bytes: usize,
    events: usize,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(legend: &'a Legend) -> Self {
        Recorder {
            legend,
            trace: Trace::default(),
            indexes: BTreeMap::new(),
            now: Default::default(),
            reached: Vec::new(),
            printing: Vec::new(),
            printed_bytes: 0,
            events: 0,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.trace.cuts.iter().any(|&cut| cut != Cut::Prints)
    }

    pub(crate) fn print(&mut self, bytes: &[u8]) {
        let kept = bytes.len().min(MOST_PRINTED_BYTES - self.printed_bytes);
        self.printing.extend(&bytes[..kept]);
        self.printed_bytes += kept;
        if kept < bytes.len() && !self.trace.cuts.contains(&Cut::Prints) {
            self.trace.cuts.push(Cut::Prints);
            self.printing.extend(CUT_OFF.as_bytes());
        }
    }

    pub(crate) fn event(&mut self, event: Event) {
        self.settle_prints();
        self.events += 1;
        match self.events > MOST_EVENTS {
            true => self.trace.cuts.push(Cut::Events),
            false => self.add(MomentKind::Reported(event)),
        }
    }

    pub(crate) fn note(&mut self, note: Note) {
        self.settle_prints();
        match note {
            Note::Called {
                call,
                parent,
                function,
                site,
                statement,
                arguments,
            } => self.called(call, parent, function, [site, statement], arguments),
            Note::Reached { call, site } => {
                self.now = (self.indexes.get(&call).copied(), site);
                if let Some(index) = self.now.0 {
                    self.reached[index] = site;
                    let path = &mut self.trace.calls[index].path;
                    if path.len() < PATH_LINES && !path.contains(&site) {
                        path.push(site);
                    }
                }
            }
            Note::Returned { call, value } => {
                if let Some(&index) = self.indexes.get(&call) {
                    self.now = (Some(index), self.reached[index]);
                    self.add(MomentKind::Returned);
                    let call = &mut self.trace.calls[index];
                    call.returned = Some(value);
                    self.now = (call.parent, call.site);
                }
            }
            Note::Looped { site, rounds } => self.trace.last_loop = Some((site, rounds)),
            Note::Busiest { site } => self.trace.busiest = Some(site),
            Note::Looping { site } => (self.now.1, self.trace.is_in_loop) = (site, true),
            Note::Shape { .. } | Note::Tally { .. } => {}
        }
    }

    pub(crate) fn finish(mut self, end: Option<End>) -> Trace {
        self.settle_prints();
        // A panic inside the standard library stays at the statement that led there.
        if let Some(End::Panicked { site, .. }) = end
            && site.line > 0
        {
            self.now.1 = site;
        }
        if end.as_ref().is_some_and(|end| *end != End::Returned) {
            self.add(MomentKind::Stopped);
        }
        Trace {
            end,
            legend: self.legend.clone(),
            ..self.trace
        }
    }

    fn called(&mut self, id: u64, parent: u64, number: u32, sites: [Site; 2], values: Vec<String>) {
        let Some(function) = self.legend.functions.get(number as usize) else {
            return;
        };
        let (calls, parent) = (&mut self.trace.calls, self.indexes.get(&parent).copied());
        let depth = 1 + parent.map_or(0, |parent| calls[parent].depth);
        if calls.len() == MOST_CALLS {
            return self.trace.cuts.push(Cut::Calls);
        } else if depth > MOST_DEPTH {
            return self.trace.cuts.push(Cut::Depth);
        }
        // For a closure, or a call through a pointer, Rust names the function's own line.
        let site = match sites {
            _ if parent.is_none() => Site::default(),
            [site, _]
                if site.line != 0 && site != function.site && function.form == Callable::Item =>
            {
                site
            }
            [_, statement] => statement,
        };
        let arguments = function.parameters.iter().cloned().zip(values);
        let arguments = arguments.map(|(name, value)| Argument { name, value });
        self.indexes.insert(id, calls.len());
        self.now = (Some(calls.len()), parent.map_or(function.site, |_| site));
        calls.push(Call {
            parent,
            function: function.name.clone(),
            line: Some(site.line).filter(|&line| line > 0),
            arguments: arguments.collect(),
            returned: None,
            promise: None,
            complaint: None,
            is_disallowed: false,
            number,
            site,
            depth,
            path: Vec::new(),
        });
        self.reached.push(Site::default());
        self.add(MomentKind::Called);
    }

    fn settle_prints(&mut self) {
        for line in String::from_utf8_lossy(&mem::take(&mut self.printing)).lines() {
            self.add(MomentKind::Printed(line.to_owned()));
        }
    }

    fn add(&mut self, deed: MomentKind) {
        let (call, site) = self.now;
        self.trace.moments.push(Moment { call, site, deed });
    }
}

impl Trace {
    /// What it has recorded of `case`. A run that was cut counts as out of moves.
    pub(crate) fn run(&self, case: Case) -> Run {
        Run {
            case,
            events: self.reported().map(|(_, event)| event.clone()).collect(),
            end: self.end.clone().unwrap_or(End::OutOfMoves),
        }
    }

    /// Whether a call is inside another of the same function.
    pub(crate) fn is_recursive(&self, call: usize) -> bool {
        let mut outer = self.stack(self.calls[call].parent);
        outer.any(|it| self.calls[it].number == self.calls[call].number)
    }

    /// Each event, with its moment.
    pub(crate) fn reported(&self) -> impl Iterator<Item = (&Moment, &Event)> {
        self.moments.iter().filter_map(|moment| match &moment.deed {
            MomentKind::Reported(event) => Some((moment, event)),
            _ => None,
        })
    }

    /// A call and those that it is inside, innermost first.
    pub(crate) fn stack(&self, call: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(call, |&index| self.calls[index].parent)
    }
}

impl Event {
    /// Whether the answer does something here that cannot be taken back, or tries to.
    pub(crate) fn is_action(&self) -> bool {
        matches!(self, Event::Asked { .. } | Event::Placed { .. })
    }
}

impl Moment {
    pub(crate) fn is_action(&self) -> bool {
        matches!(&self.deed, MomentKind::Reported(event) if event.is_action())
    }
}

impl Call {
    /// What it returned, if that is something to show.
    pub(crate) fn result(&self) -> Option<&str> {
        self.returned.as_deref().filter(|&value| value != "()")
    }

    /// Such as `count_moves(3)`, in backticks.
    pub(crate) fn quoted(&self) -> String {
        let values = Vec::from_iter(self.arguments.iter().map(|it| brief(&it.value)));
        format!("`{}({})`", self.function, values.join(", "))
    }

    /// Such as `count_moves(n: 3)`.
    pub(crate) fn label(&self) -> String {
        let arguments = self.arguments.iter();
        let arguments = arguments.map(|it| format!("{}: {}", it.name, brief(&it.value)));
        let arguments: Vec<String> = arguments.collect();
        format!("{}({})", self.function, arguments.join(", "))
    }
}

/// As much of a value as suits a line that has others on it.
pub(crate) fn brief(value: &str) -> String {
    let value = value.replace('\n', "\\n");
    match value.char_indices().nth(BRIEF_CHARACTERS) {
        Some((end, _)) => format!("{}...", &value[..end]),
        None => value,
    }
}
