//! `checker run`: prints an answer's moves as it makes them.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::time::{Duration, Instant};
use std::{fmt, num::IntErrorKind};

use super::demonstration::{self, Demonstration, explain, remark};
use super::{Context, Exit, Whose, print};
use crate::error::{Error, Result};
use crate::exercises::hanoi::common::outcome;
use crate::exercises::hanoi::referee::{Game, LiveGame, Outcome, Ruling};
use crate::mistake::panic;
use crate::protocol::{Case, Delivery, End, Event};
use crate::report::text::wrap;
use crate::text::count;

/// A larger tower is not run: 30 disks already take a thousand million moves.
const MOST_DISKS: u32 = 30;

/// Up to this many moves are sent one by one, so that a crash loses none of them.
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
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = disks, allow_negative_numbers = true)]
    disks: u32,

    #[command(flatten)]
    whose: Whose,
}

/// Reads a number of disks. All numbers too large for a `u32` get the same answer anyway.
fn disks(text: &str) -> std::result::Result<u32, &'static str> {
    match text.parse::<u32>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u32::MAX),
        Err(_) => Err("write a whole number, 0 or more"),
    }
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let exercise = context.workbook.exercise(&args.exercise)?;
    let origin = args.whose.origin(&context.workbook)?;
    if args.disks > MOST_DISKS {
        demonstration::setting(context, exercise, MOST_DISKS)?;
        print(&forecast(exercise.kind.fewest_moves(args.disks)))?;
        return Ok(Exit::Success);
    }
    let Some(demonstration) = Demonstration::build(context, exercise, origin, args.disks)? else {
        return Ok(Exit::Failure);
    };

    let game = match print_moves(demonstration) {
        Ok(game) => game,
        Err(Stop::ReaderGone) => return Ok(Exit::Success),
        Err(Stop::Fault(error)) => return Err(error),
    };
    if panic::is_todo(&game.end) {
        remark(&wrap(&demonstration::unfinished(exercise, origin), ""));
    } else if !game.is_perfect() {
        let mistake = outcome::by_outcome(&game);
        explain(context, &context.writer.mistake(&mistake), exercise, origin);
    }
    Ok(match game.outcome {
        Outcome::Solved => Exit::Success,
        _ => Exit::Failure,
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
            _ => Stop::Fault(Error::new(format!("cannot write the output: {error}"))),
        }
    }
}

/// Runs the answer, and prints each legal move and then their number.
fn print_moves(demonstration: Demonstration) -> std::result::Result<Game, Stop> {
    let Demonstration {
        program,
        case,
        puzzle,
    } = demonstration;
    let case = Case {
        max_moves: case.max_moves.max(2 * puzzle.fewest),
        delivery: match puzzle.fewest {
            ..=FEW_MOVES => Delivery::Immediate,
            _ => Delivery::Batched,
        },
        ..case
    };
    let mut session = program.start(std::slice::from_ref(&case), io::stderr().into())?;
    if session.next().transpose()? != Some(Event::Begun) {
        return Err(Error::new("the program built from the answer does not start.").into());
    }

    let mut live = LiveGame::new(case, puzzle);
    let mut out = Lines::new();
    let mut set = None;
    let mut fouled: Option<Instant> = None;
    let end = loop {
        let step = match session.next().transpose()? {
            Some(Event::Ended { end }) => break end,
            Some(event) => live.see(&event),
            None => break session.abrupt_end()?,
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
    drop(session);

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
