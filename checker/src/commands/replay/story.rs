//! Puts a trace into words. As JSON, a [`Story`] is what book/player/replay.js reads.

use anyhow::Result;
use serde::Serialize;

use super::moves::Moves;
use crate::calls::recording::{self, Call, Cut, Keeping, MomentKind, Trace};
use crate::calls::recurrence::Recurrence;
use crate::calls::runaway;
use crate::commands::demonstration::{Subject, Unbuilt};
use crate::commands::verdict;
use crate::exercises::hanoi::common::symptom;
use crate::exercises::hanoi::referee::{Game, Outcome};
use crate::exercises::mistake::{ending, who};
use crate::exercises::promises;
use crate::judge::runner::{self, Runner};
use crate::judge::verdict::{Status, Verdict};
use crate::program::protocol::{self, Case, End, Site};
use crate::program::run::program::MOST_PRINTED_BYTES;
use crate::program::run::{Run, panic};
use crate::program::sources::Sources;
use crate::program::syntax::probes::{Detail, Gap};
use crate::system::text::count;

/// The size of the case that is shown when none is asked for, and none fails.
pub(crate) const SMALL: u32 = 3;

/// One case, moment by moment.
#[derive(Serialize)]
pub(crate) struct Story {
    pub(crate) exercise: String,
    #[serde(flatten)]
    pub(crate) moves: Moves,
    pub(crate) ending: Ending,
    pub(crate) files: Vec<SourceFile>,
    pub(crate) calls: Vec<Call>,
    pub(crate) moments: Vec<Frame>,
    /// The first call that broke its promise, although its own calls kept theirs.
    pub(crate) culprit: Option<usize>,
    pub(crate) fault: Option<ShownFault>,
    /// The lines of the faulty step.
    step_lines: Vec<SourceLine>,
    /// What is left out.
    pub(crate) notes: Vec<String>,
    /// The limit at which the recording stopped, if it did.
    #[serde(skip)]
    pub(crate) cut: Option<Cut>,
    /// How this case came out, unless the diagnosis is about this very case.
    #[serde(skip)]
    pub(crate) outcome: Option<String>,
    /// What `check` says of the answer, if it fails.
    #[serde(skip)]
    pub(crate) diagnosis: Option<String>,
    #[serde(skip)]
    pub(crate) recurrence: Option<Recurrence>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct SourceLine {
    /// An index into the story's files.
    pub(crate) file: usize,
    pub(crate) line: u32,
}

#[derive(Serialize)]
pub(crate) struct ShownFault {
    #[serde(flatten)]
    pub(crate) place: SourceLine,
    reason: String,
}

#[derive(Serialize)]
pub(crate) struct Ending {
    /// What is said first, with no mark: how a case went that shows nothing of the answer's fault.
    pub(crate) preface: Option<String>,
    /// Whether the message gets a tick: this case went well, and the answer passes its check.
    pub(crate) solved: bool,
    pub(crate) message: String,
}

#[derive(Serialize)]
pub(crate) struct SourceFile {
    pub(crate) path: String,
    text: String,
}

#[derive(Serialize)]
pub(crate) struct Frame {
    #[serde(flatten)]
    pub(crate) kind: FrameKind,
    /// The call that begins, returns, or is running.
    pub(crate) call: Option<usize>,
    pub(crate) file: Option<usize>,
    pub(crate) line: Option<u32>,
    pub(crate) caption: String,
    pub(crate) mistake: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum FrameKind {
    Call,
    Return,
    /// It is the move with this index.
    Step {
        step: usize,
    },
    Print {
        text: String,
    },
    /// A panic, or any other end but a return. This is its gist.
    Panic {
        text: String,
    },
}

impl Story {
    /// Records `case`, or else the one that fails, or else a small one.
    pub(crate) fn record(subject: Subject, case: Option<Case>) -> Result<Result<Story, Unbuilt>> {
        let judge = subject.context.judge()?;
        let (program, sources) = match subject.build(&judge, Detail::Values)? {
            Ok(built) => built,
            Err(unbuilt) => return Ok(Err(unbuilt)),
        };
        let verdict = verdict::with_fault(&judge, subject.exercise, subject.origin)?;
        let failing = verdict.mistake.as_ref().and_then(|it| it.case.clone());
        let small = || (SMALL..SMALL * 10).find_map(|n| subject.task.contract.example(n));
        let case = case
            .or(failing)
            .or_else(small)
            .map_or_else(|| subject.example(SMALL), Ok)?;
        let mut trace = runner::trace(&program, &case)?;
        promises::mark(
            subject.task.contract,
            &case,
            &mut trace,
            &Runner::new(&program),
        );
        Ok(Ok(Story {
            recurrence: verdict.recurrence.clone(),
            diagnosis: subject.diagnosis(&verdict),
            ..Story::new(subject, &sources, case, trace, &verdict)
        }))
    }

    fn new(
        subject: Subject,
        sources: &Sources,
        case: Case,
        trace: Trace,
        verdict: &Verdict,
    ) -> Self {
        let puzzle = subject.task.contract.puzzles().map(|it| it.puzzle(&case));
        let run = trace.run(case);
        let game = puzzle.map(|puzzle| Game::replay(&run, puzzle));
        let (solved, outcome) = match (&trace.end, &game) {
            (None, _) => (verdict.status == Status::Passed, None),
            (Some(end), _) if panic::is_todo(end) => (false, Some(subject.unfinished())),
            (_, Some(game)) => (game.outcome == Outcome::Solved, Some(how_it_went(game))),
            (Some(end), None) => without_disks(&trace, &run.case, end),
        };
        let mistake = verdict.mistake.as_ref();
        let outcome =
            outcome.filter(|_| mistake.is_none_or(|it| it.case != Some(run.case.clone())));
        let diagnosis = mistake.map(|it| {
            let Verdict { name, moment, .. } = verdict;
            format!("The check of {name} fails{moment}. {}", it.message())
        });
        let went_well = solved && game.as_ref().is_none_or(|it| !has_detours(it));
        let unfinished = went_well && verdict.status == Status::NotStarted;
        let diagnosis = diagnosis.or(unfinished.then(|| subject.unfinished()));
        // An answer that is stopped for its many moves was not held up by those that were refused.
        let only_tries = solved
            || trace.end == Some(End::OutOfMoves)
            || game.is_some_and(|it| it.outcome == Outcome::OtherStacks);

        let mut story = Story {
            ending: Ending::new(went_well, outcome.clone(), diagnosis),
            outcome,
            ..Story::untold(
                subject.exercise.name(),
                files(sources),
                &trace,
                Moves::new(&run, puzzle.as_ref()),
            )
        };
        story.moments = story.tell(&trace, &run, only_tries);
        let place = |site: Site| {
            Some(SourceLine {
                file: story.file(site)?,
                line: site.line,
            })
        };
        let fault = verdict.fault.as_ref().and_then(|it| {
            Some(ShownFault {
                place: place(Site::new(&it.file, it.line))?,
                reason: it.reason.clone(),
            })
        });
        let step = mistake.iter().flat_map(|it| {
            it.anatomy.iter().flat_map(|anatomy| {
                it.step_lines.iter().map(|&(line, _)| Site {
                    file: anatomy.file,
                    line,
                })
            })
        });
        (story.fault, story.step_lines) = (fault, step.filter_map(place).collect());
        story.calls = trace.calls;
        story
    }

    /// A call that belongs to no exercise, so that nothing judges it. `path` is how its main file was named.
    pub(crate) fn of_own(
        name: &str,
        path: &str,
        sources: &Sources,
        case: Case,
        trace: Trace,
    ) -> Self {
        let (went_well, outcome) = trace
            .end
            .as_ref()
            .map_or((false, None), |end| without_disks(&trace, &case, end));
        let run = trace.run(case);
        let mut story = Story {
            ending: Ending::new(went_well, outcome.clone(), None),
            outcome,
            ..Story::untold(name, files(sources), &trace, Moves::new(&run, None))
        };
        story.moments = story.tell(&trace, &run, true);
        story.files[0].path = path.to_owned();
        Story {
            calls: trace.calls,
            ..story
        }
    }

    /// One that lacks its calls, its moments and its end.
    fn untold(name: &str, files: Vec<SourceFile>, trace: &Trace, moves: Moves) -> Self {
        Story {
            exercise: name.to_owned(),
            moves,
            ending: Ending::new(false, None, None),
            files,
            calls: Vec::new(),
            moments: Vec::new(),
            culprit: trace.sure_culprit(),
            fault: None,
            step_lines: Vec::new(),
            notes: notes(trace),
            cut: trace.cuts.iter().copied().find(|&cut| cut != Cut::Prints),
            outcome: None,
            diagnosis: None,
            recurrence: None,
        }
    }

    /// With `only_tries`, no refused move is a mistake.
    fn tell(&self, trace: &Trace, run: &Run, only_tries: bool) -> Vec<Frame> {
        let mut steps = self.moves.steps.iter().enumerate().peekable();
        let mut events = 0..;
        let told = trace.moments.iter().filter_map(|moment| {
            let recording::Moment { call, site, deed } = moment;
            let running = call.map(|index| &trace.calls[index]);
            let (kind, caption, mistake) = match deed {
                MomentKind::Called => (FrameKind::Call, calling(running?), false),
                MomentKind::Returned => (
                    FrameKind::Return,
                    returning(running?)?,
                    *call == self.culprit,
                ),
                MomentKind::Printed(text) => {
                    let caption = format!("{} prints: {text}", who(*site));
                    (FrameKind::Print { text: text.clone() }, caption, false)
                }
                MomentKind::Reported(_) => {
                    let event = events.next();
                    let (step, made) = steps.next_if(|(_, it)| Some(it.event) == event)?;
                    // The step that would have turned round may lie beyond the cut.
                    let is_at_cut = trace.end.is_none() && steps.peek().is_none();
                    let is_blocked = !only_tries && !is_at_cut && self.moves.is_blocked(step);
                    let wrong = is_blocked || self.moves.is_foul(step);
                    (FrameKind::Step { step }, made.caption(), wrong)
                }
                MomentKind::Stopped => {
                    let caption = ending::scene(&run.case, &run.end).what().in_one_line();
                    let text = ending::gist(&run.end);
                    (FrameKind::Panic { text }, caption, true)
                }
            };
            let file = self.file(*site);
            Some(Frame {
                kind,
                call: *call,
                file,
                line: file.map(|_| site.line),
                caption,
                mistake,
            })
        });
        told.collect()
    }

    /// The index of the file that `site` is in.
    pub(crate) fn file(&self, site: Site) -> Option<usize> {
        let mut ids = self.files.iter().map(|file| protocol::file_id(&file.path));
        ids.position(|id| id == site.file && site.line > 0)
    }

    /// Such as `line 12`, or `steps.rs:12` outside the main file.
    pub(crate) fn place(&self, file: Option<usize>, line: Option<u32>) -> Option<String> {
        Some(match (file?, line?) {
            (0, line) => format!("line {line}"),
            (file, line) => format!("{}:{line}", short(&self.files[file].path)),
        })
    }
}

impl Ending {
    /// `outcome` is about this case, and `diagnosis` about an answer that does not pass.
    fn new(went_well: bool, mut outcome: Option<String>, diagnosis: Option<String>) -> Self {
        let solved = went_well && diagnosis.is_none();
        let preface = outcome.take_if(|_| went_well && !solved);
        let parts: Vec<String> = outcome.into_iter().chain(diagnosis).collect();
        let message = match parts.is_empty() {
            true => "The trace ends here, before your function does.".to_owned(),
            false => parts.join("\n\n"),
        };
        Ending {
            preface,
            solved,
            message,
        }
    }
}

fn has_detours(game: &Game) -> bool {
    game.outcome == Outcome::Solved && !game.is_perfect()
}

fn how_it_went(game: &Game) -> String {
    match game.is_perfect() {
        true => format!(
            "Solved in {}, the fewest possible.",
            count(game.moves, "move")
        ),
        false => symptom::of(game).what().to_string(),
    }
}

/// Whether the first call went well, and what it returned.
fn without_disks(trace: &Trace, case: &Case, end: &End) -> (bool, Option<String>) {
    let first = trace.calls.first();
    let is_broken = first.is_some_and(|it| it.promise == Some(Keeping::Broken));
    let said = first
        .and_then(returning)
        .unwrap_or_else(|| ending::scene(case, end).what().to_string());
    (*end == End::Returned && !is_broken, Some(said))
}

fn calling(call: &Call) -> String {
    match call.parent {
        None => format!("The first call is `{}`.", call.label()),
        Some(_) => format!("{} calls `{}`.", who(call.site), call.label()),
    }
}

fn returning(call: &Call) -> Option<String> {
    let label = call.label();
    let returns = match call.returned.as_ref().map(|_| call.result())? {
        Some(value) if value.ends_with('.') => format!("`{label}` returns {value}"),
        Some(value) => format!("`{label}` returns {value}."),
        None => format!("`{label}` returns."),
    };
    Some(match (call.promise, &call.complaint) {
        (_, Some(complaint)) => format!("{returns} {complaint}"),
        (Some(Keeping::Broken), None) => format!("{returns} It has not done what it was asked."),
        _ => returns,
    })
}

/// The main file comes first.
fn files(sources: &Sources) -> Vec<SourceFile> {
    let files = sources.rust_files().map(|(path, text)| SourceFile {
        path: path.to_owned(),
        text: text.to_owned(),
    });
    let mut files: Vec<SourceFile> = files.collect();
    files.sort_by_key(|file| file.path != sources.root_path());
    files
}

fn notes(trace: &Trace) -> Vec<String> {
    use recording::{MOST_CALLS, MOST_EVENTS};
    let cuts = trace.cuts.iter().filter_map(|cut| match cut {
        Cut::Depth => runaway::describe(trace),
        Cut::Calls => Some(format!("The trace is cut after {MOST_CALLS} calls.")),
        Cut::Events => Some(format!(
            "The trace is cut after {MOST_EVENTS} lifts, moves and tries."
        )),
        Cut::Prints => Some(format!(
            "The prints are cut after {} kB.",
            MOST_PRINTED_BYTES / 1000
        )),
    });
    let gaps = trace
        .legend
        .gaps
        .iter()
        .map(|Gap { what, file, line }| match line {
            Some(line) => format!("{what} at {}:{line}", short(file)),
            None => format!("{what} in {}", short(file)),
        });
    let mut gaps: Vec<String> = gaps.collect();
    if gaps.len() > 5 {
        let more = format!("and {} more", gaps.len() - 4);
        gaps.splice(4.., [more]);
    }
    let left_out = format!("The trace leaves out the calls of {}.", gaps.join(", "));
    cuts.chain((!gaps.is_empty()).then_some(left_out)).collect()
}

/// A file's path within its crate's sources.
fn short(path: &str) -> &str {
    path.split_once("/src/").map_or(path, |(_, inside)| inside)
}
