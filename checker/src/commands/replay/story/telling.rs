//! Puts a trace into words.

use anyhow::Result;

use super::{Ending, Frame, FrameKind, SMALL, ShownFault, SourceFile, SourceLine, Story, short};
use crate::calls::recording::{self, Call, Cut, Keeping, MomentKind, Trace};
use crate::calls::runaway;
use crate::commands::demonstration::{Subject, Unbuilt};
use crate::commands::replay::moves::Moves;
use crate::commands::verdict;
use crate::exercises::hanoi::common::symptom;
use crate::exercises::hanoi::referee::{Game, Outcome};
use crate::exercises::mistake::{ending, who};
use crate::exercises::promises;
use crate::judge::runner::{self, Runner};
use crate::judge::verdict::{Status, Verdict};
use crate::program::protocol::{Case, End, Site};
use crate::program::run::program::MOST_PRINTED_BYTES;
use crate::program::run::{Run, panic};
use crate::program::sources::Sources;
use crate::program::syntax::probes::{Detail, Gap};
use crate::system::text::count;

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
