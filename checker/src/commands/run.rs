//! `checker run`: prints an answer's moves as it makes them.

use std::fmt;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow};

use super::demonstration::{Subject, Unbuilt};
use super::remark;
use super::{Context, Exit, Whose, print, status, verdict, whole_number};
use crate::exercises::answer::Answer;
use crate::exercises::hanoi::common::{outcome, symptom};
use crate::exercises::hanoi::referee::{Game, LiveGame, Outcome, Ruling};
use crate::exercises::puzzle::{Puzzle, Puzzles};
use crate::judge::Judge;
use crate::judge::runner::Runner;
use crate::program::protocol::{Case, Delivery, End, Sleeps};
use crate::program::run::panic;
use crate::program::run::program::Program;
use crate::program::run::stream::Packet;
use crate::program::run::transcript::Entry;
use crate::program::syntax::probes::Detail;
use crate::system::text::{count, wrap};

/// A larger tower is not run: 30 disks already take a thousand million moves.
const MOST_DISKS: u32 = 30;

/// Up to this many moves are sent one by one, so that a crash loses none of them.
/// So are any more, if there are prints to keep in order with them.
const FEW_MOVES: u64 = 5000;

/// A foul does not end a run, since another set of pegs may turn out to be the one that counts.
/// But nobody should wait long for an answer that only plays on where it has broken a rule.
const AFTER_A_FOUL: Duration = Duration::from_secs(2);

/// Lines that come faster than this are printed together.
const MOMENT: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The exercise to run
    exercise: String,

    /// How many disks; above 30 the moves are only counted
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = whole_number, allow_negative_numbers = true)]
    disks: u32,

    #[command(flatten)]
    whose: Whose,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let subject = Subject::new(
        context,
        &args.exercise,
        args.whose.origin(&context.workbook)?,
    )?;
    let (case, puzzle) = setting(subject, args.disks.min(MOST_DISKS))?;
    if args.disks > MOST_DISKS {
        print(&forecast(
            subject
                .task
                .contract
                .puzzles()
                .and_then(|it| it.fewest_moves(args.disks)),
        ))?;
        return Ok(Exit::Success);
    }
    let judge = context.judge()?;
    let program = match subject.build(&judge, Detail::Counts)? {
        Ok((program, _)) => program,
        Err(Unbuilt(why)) => {
            remark(&why);
            return Ok(Exit::Failure);
        }
    };

    let is_long = puzzle.fewest > FEW_MOVES;
    let delivery = match is_long && program.prints(&subject.example(3)?)?.is_empty() {
        true => Delivery::Batched,
        false => Delivery::Immediate,
    };
    let mut unhurried = case.clone();
    unhurried.budget.max_moves = case.budget.max_moves.max(2 * puzzle.fewest);
    (unhurried.budget.pace, unhurried.mode.delivery) = (0, delivery);
    unhurried.mode.sleeps = sleeps(&program, &case)?;
    status::erase();
    let game = match print_moves(&program, unhurried, puzzle) {
        Ok(game) => Game { case, ..game },
        Err(Stop::ReaderGone) => return Ok(Exit::Success),
        Err(Stop::Fault(error)) => return Err(error),
    };
    if panic::is_todo(&game.end) {
        remark(&wrap(&subject.unfinished(), ""));
    } else if !game.is_perfect() {
        remark(&explain(subject, &judge, &game)?);
    }
    Ok(match game.outcome {
        Outcome::Solved => Exit::Success,
        _ => Exit::Failure,
    })
}

/// The case of so many disks, unless the exercise is not about moving them.
fn setting(subject: Subject, disks: u32) -> Result<(Case, Puzzle)> {
    let setting = |puzzles: &dyn Puzzles| {
        let case = puzzles.demonstration(disks);
        let puzzle = puzzles.puzzle(&case);
        (case, puzzle)
    };
    subject.task.contract.puzzles().map(setting).ok_or_else(|| {
        let name = subject.exercise.name();
        anyhow!(
            "{name} does not solve a puzzle by moving disks, so there are no moves to show.\n\
             To see its calls: {}",
            subject.context.writer.suggest(&format!("trace {name}"))
        )
    })
}

/// No limit stops an answer in its sleep. So one that would sleep for ever has its sleeps skipped.
fn sleeps(program: &Program, case: &Case) -> Result<Sleeps> {
    let mut rehearsal = case.with_short_timeout();
    rehearsal.budget.max_moves = case.budget.max_moves.min(FEW_MOVES);
    let runner = Runner::new(program);
    let end = runner.run_one(rehearsal).map(|it| it.end);
    runner.finish()?;
    Ok(match end {
        Some(End::Stalled | End::StackOverflow | End::OutOfMemory) => Sleeps::Skipped,
        _ => Sleeps::Taken,
    })
}

/// What `check` says, after what happened in `game` if that is another case.
fn explain(subject: Subject, judge: &Judge, game: &Game) -> Result<String> {
    let style = subject.context.writer.style;
    let verdict = verdict::with_fault(judge, subject.exercise, subject.origin)?;
    let failing = verdict.mistake.as_ref().and_then(|it| it.case.as_ref());
    Ok(match subject.diagnosis(&verdict) {
        Some(diagnosis) if failing == Some(&game.case) => format!("\n{diagnosis}"),
        Some(diagnosis) => {
            let here = wrap(&symptom::of(game).what().to_string(), "");
            format!("\n{here}\n\n{diagnosis}")
        }
        None => format!(
            "\n{}",
            style.render(&style.mistake(&outcome::by_outcome(game), None))
        ),
    })
}

/// Why the moves were not printed to their end.
enum Stop {
    /// The reader, such as `head`, has had enough.
    ReaderGone,
    Fault(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Fault(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Stop::ReaderGone,
            _ => Stop::Fault(anyhow!("cannot write the output: {error}")),
        }
    }
}

/// Runs the answer, and prints each legal move and then their number.
fn print_moves(program: &Program, case: Case, puzzle: Puzzle) -> Result<Game, Stop> {
    let mut transcript = program.transcript(case.clone(), None)?;
    let mut live = LiveGame::new(case, puzzle);
    let mut out = Lines::new();
    let mut set = None;
    let mut fouled: Option<Instant> = None;
    let end = loop {
        let step = match transcript.next()? {
            Entry::Ended(end) => break end,
            Entry::Said(Packet::Event(event)) => live.see(&event),
            Entry::Said(Packet::Note(_)) => None,
            Entry::Printed(bytes) => {
                out.flush()?;
                let _ = io::stderr().write_all(&bytes);
                None
            }
        };
        let Some(step) = step else { continue };
        if step.ruling == Ruling::Unjudged {
            match fouled.get_or_insert_with(Instant::now).elapsed() {
                waited if waited < AFTER_A_FOUL => continue,
                _ => break End::Overdue,
            }
        }
        if set.replace(live.set()).is_some_and(|set| set != live.set()) {
            out.flush()?;
            remark("The next moves are on the pegs of another `set_up`.");
        }
        if let Ruling::Moved(disk) = step.ruling {
            fouled = None;
            let (from, to) = (step.from, step.to);
            out.line(format_args!("Move disk {disk} from {from} to {to}"))?;
        }
    };
    drop(transcript);

    let game = live.finish(end);
    out.line(format_args!("{}", count(game.moves, "move")))?;
    out.flush()?;
    Ok(game)
}

/// Standard output, for millions of lines a second as well as for one.
struct Lines {
    out: BufWriter<StdoutLock<'static>>,
    next_flush: Instant,
}

impl Lines {
    fn new() -> Self {
        Lines {
            out: BufWriter::new(io::stdout().lock()),
            next_flush: Instant::now(),
        }
    }

    fn line(&mut self, line: fmt::Arguments) -> io::Result<()> {
        writeln!(self.out, "{line}")?;
        if Instant::now() >= self.next_flush {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.next_flush = Instant::now() + MOMENT;
        self.out.flush()
    }
}

/// The number of moves, and the time that they would need. `None` is more than a `u128` holds.
fn forecast(moves: Option<u128>) -> String {
    let (moves, time) = match moves {
        Some(moves) => (moves.to_string(), format!("about {}", time(moves))),
        None => ("More than 10^38".into(), "more than 10^31 years".into()),
    };
    format!("{moves} moves\nAt one move a second, they would take {time}.\n")
}

/// So many seconds, rounded to the largest unit of which there are at least two.
fn time(seconds: u128) -> String {
    const YEAR: u128 = 31_557_600;
    const BILLION: u128 = 1_000_000_000;
    let units = [
        (BILLION * YEAR, "billion years"),
        (1_000_000 * YEAR, "million years"),
        (YEAR, "years"),
        (86_400, "days"),
        (3600, "hours"),
        (60, "minutes"),
    ];
    if seconds >= 10_000 * BILLION * YEAR {
        return format!("{:.1e} years", (seconds / YEAR) as f64).replacen('e', " x 10^", 1);
    }
    let unit = units.into_iter().find(|&(length, _)| seconds >= 2 * length);
    let (length, name) = unit.unwrap_or((1, "seconds"));
    format!("{} {name}", (seconds + length / 2) / length)
}

#[cfg(test)]
mod tests {
    use super::time;

    #[test]
    fn a_time_is_given_in_the_unit_that_suits_it() {
        assert_eq!(time(90), "90 seconds");
        assert_eq!(time(1153), "19 minutes");
        assert_eq!(time(18_433), "5 hours");
        assert_eq!(time(1 << 31), "68 years");
        assert_eq!(time(1 << 50), "36 million years");
        assert_eq!(time(1 << 64), "585 billion years");
        assert_eq!(time(u128::MAX), "1.1 x 10^31 years");
    }
}
