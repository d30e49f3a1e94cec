//! Lays one verdict out, in parts that a terminal or a page can show.

use super::verdict::{Status, Verdict};
use crate::calls::anatomy::Phase;
use crate::calls::recurrence::{Cases, Recurrence, Unit};
use crate::exercises::hanoi::{PREREQUISITE, drawing};
use crate::exercises::mistake::Mistake;
use crate::explain::fault::Fault;
use crate::sheet::solver::solve;
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::message::{Block, Message};
use crate::system::text::{printable, wrap};

const INDENT: &str = "  ";

/// Some lines of a verdict.
pub enum Part {
    /// A line that stands as it is.
    Line(String),
    /// Sentences, to be broken at any width.
    Prose(String),
    /// The same, about something that costs no points.
    Advice(String),
    /// Lines whose columns matter: a drawing, a table or code.
    Figure(String),
    /// An empty line.
    Gap,
}

impl Part {
    /// `parts` for a file that anything can open, with no line end after the last.
    pub fn plain(parts: &[Part]) -> String {
        Style::PLAIN.render(parts)
    }
}

impl Verdict {
    /// All of it, without colours or commands to try.
    pub fn parts(&self) -> Vec<Part> {
        let style = Style::PLAIN;
        match self.status {
            Status::Failed => style.failure(self),
            _ => [Part::Line(style.headline(self))]
                .into_iter()
                .chain(style.proof(self))
                .collect(),
        }
    }
}

impl Style {
    /// `parts` for a terminal, with no line end after the last.
    pub(crate) fn render(self, parts: &[Part]) -> String {
        let lines = parts.iter().map(|part| match part {
            Part::Line(text) | Part::Figure(text) => text.clone(),
            Part::Prose(text) => wrap(text, INDENT),
            Part::Advice(text) => self.paint(Tone::Notice, &wrap(text, INDENT)),
            Part::Gap => String::new(),
        });
        Vec::from_iter(lines).join("\n")
    }

    /// An exercise's mark, name and verdict, on one line.
    pub(crate) fn headline(self, verdict: &Verdict) -> String {
        let points = format!("{} of {} points", verdict.points, verdict.max_points);
        let moment = &verdict.moment;
        let words = match verdict.status {
            Status::Passed => format!("passes, {points}"),
            Status::NotStarted => "not started".to_owned(),
            Status::Blocked => format!("waits until {PREREQUISITE} passes"),
            Status::Error => "could not be checked".to_owned(),
            Status::Failed if verdict.is_near_miss() => {
                format!("fails{moment}, {points} for a near miss")
            }
            Status::Failed if verdict.points > 0 => format!("fails{moment}, {points}"),
            Status::Failed => format!("fails{moment}"),
        };
        let name = self.paint(Tone::Strong, &format!("{:<18}", verdict.name));
        let optional = if verdict.optional { " (optional)" } else { "" };
        format!("{} {name} {words}{optional}", self.mark(verdict.status))
    }

    /// What a pass has shown, and any advice.
    pub(super) fn proof(self, verdict: &Verdict) -> Vec<Part> {
        let mut parts = Vec::from_iter(verdict.summary.clone().map(Part::Prose));
        parts.extend(verdict.table.clone().map(|it| part(&Block::Listing(it))));
        if verdict.status == Status::Passed && !verdict.measured.is_empty() {
            let rows = drawing::table(&verdict.measured).into_iter();
            parts.push(figure(rows.map(|row| self.paint(Tone::Quiet, &row))));
        }
        for Mistake { what, why, .. } in &verdict.advice {
            let (what, why) = (what.in_one_line(), why.in_one_line());
            parts.push(Part::Advice(format!("Advice, at no cost: {what} {why}")));
        }
        parts
    }

    /// The headline and the mistake, and last the place to look at.
    pub(super) fn failure(self, verdict: &Verdict) -> Vec<Part> {
        let (mistake, fault) = (verdict.mistake.as_ref(), verdict.fault.as_ref());
        let mut parts = vec![Part::Line(self.headline(verdict)), Part::Gap];
        parts.extend(mistake.into_iter().flat_map(|it| self.mistake(it, fault)));
        let file = mistake
            .and_then(|it| it.file.as_ref())
            .unwrap_or(&verdict.file);
        let place = match fault {
            Some(fault) => place(&fault.file, Some(fault.line)),
            None => place(file, mistake.and_then(|it| it.line)),
        };
        parts.extend([Part::Gap, place]);
        parts
    }

    /// The drawing, what happened, the faulty line, the explanation and the answer's prints.
    pub(crate) fn mistake(self, mistake: &Mistake, fault: Option<&Fault>) -> Vec<Part> {
        let pegs = mistake.pegs.iter().map(|it| drawing::pegs(it, 0, self));
        let mut parts =
            Vec::from_iter(pegs.map(|it| figure(it.iter().map(|line| format!("{INDENT}{line}")))));
        parts.extend(message(&mistake.what));
        match fault {
            Some(fault) => parts.extend(self.quoted(fault)),
            None => parts.extend(self.step(mistake)),
        }
        parts.push(Part::Gap);
        parts.extend(message(&mistake.why));
        let step = mistake.step.filter(|_| mistake.anatomy.is_some());
        parts.extend(
            step.map(|it| Part::Prose(format!("The step to look at first: {}.", it.name()))),
        );
        if let Some(prints) = &mistake.prints {
            let lead = Part::Prose("Your code printed, in this case:".to_owned());
            let quoted = |line| format!("{INDENT}{} {line}", self.bar());
            parts.extend([
                Part::Gap,
                lead,
                figure(printable(prints).lines().map(quoted)),
            ]);
        }
        parts
    }

    /// The faulty line alone, for a reader who has the rest.
    pub(crate) fn faulty_line(self, fault: &Fault) -> Vec<Part> {
        let place = [Part::Gap, place(&fault.file, Some(fault.line))];
        self.quoted(fault).into_iter().chain(place).collect()
    }

    fn quoted(self, fault: &Fault) -> [Part; 3] {
        let code = self.paint(Tone::Strong, printable(&fault.code).trim_end());
        let line = format!("{INDENT}{} {} {code}", fault.line, self.bar());
        [
            Part::Gap,
            Part::Figure(line),
            Part::Prose(fault.reason.clone()),
        ]
    }

    /// The lines of the faulty step, where no one line can be named.
    fn step(self, mistake: &Mistake) -> Vec<Part> {
        let (Some(step), [.., (last, _)]) = (mistake.step, &mistake.step_lines[..]) else {
            return Vec::new();
        };
        let lead = match step {
            Phase::BaseCase => "That call ran these lines:",
            Phase::Divide => "These lines decide what its calls are given:",
            Phase::Combine => "These lines make its result:",
        };
        let width = last.to_string().len();
        let quoted = |(line, code): &(u32, String)| {
            format!("{INDENT}{line:>width$} {} {}", self.bar(), printable(code))
        };
        vec![
            Part::Gap,
            Part::Prose(lead.to_owned()),
            figure(mistake.step_lines.iter().map(quoted)),
        ]
    }

    fn bar(self) -> String {
        self.paint(Tone::Quiet, self.either("│", "|"))
    }

    /// Tells a student their own recurrence, and for which cases it holds.
    pub(crate) fn recurrence(self, recurrence: &Recurrence, indent: &str) -> String {
        // The calls may be few, and each do much.
        let calls = if recurrence.unit == Unit::Calls {
            " calls"
        } else {
            ""
        };
        let bound = solve(&recurrence.formula).map(|it| format!(", which is {}{calls}", it.bound));
        let formula = self.spelt(&(recurrence.formula.clone() + &bound.unwrap_or_default()));
        let unit = match recurrence.unit {
            Unit::Moves => "moves",
            Unit::Calls => "calls",
            Unit::Comparisons => "comparisons",
            Unit::Work => "work",
        };
        let cases = match recurrence.cases {
            Cases::All => String::new(),
            Cases::Worst(last) => format!(" for n up to {last}, in the costliest case tried"),
            Cases::WorstOfPowers(last) => {
                format!(" for n = 1, 2, 4, ..., {last}, in the costliest case tried")
            }
            Cases::Measured(first, last) => format!(", as measured from n = {first} to {last}"),
        };
        let meaning = self.paint(Tone::Quiet, &format!("(T counts {unit}{cases})"));
        // One that is too long for a line is broken before its bound.
        let formula = if formula.chars().count() > 66 {
            formula.replace(", which", &format!(",\n{indent}which"))
        } else {
            formula
        };
        format!("{indent}Your code: {formula}\n{indent}{meaning}")
    }

    /// A formula with only the characters that the terminal has.
    pub(crate) fn spelt(self, formula: &str) -> String {
        formula
            .replace('−', self.either("−", "-"))
            .replace('Θ', self.either("Θ", "Theta"))
    }

    /// The one-character mark of a status.
    pub(crate) fn mark(self, status: Status) -> String {
        match status {
            Status::Passed => self.paint(Tone::Good, self.either("✓", "+")),
            Status::Failed => self.paint(Tone::Bad, self.either("✗", "x")),
            Status::NotStarted => self.paint(Tone::Quiet, self.either("○", "o")),
            Status::Blocked => self.paint(Tone::Notice, self.either("…", "~")),
            Status::Error => self.paint(Tone::Bad, "!"),
        }
    }
}

/// The blocks of a message, with a gap between each two.
pub(crate) fn message(message: &Message) -> Vec<Part> {
    let parts = message.0.iter().flat_map(|block| [Part::Gap, part(block)]);
    parts.skip(1).collect()
}

fn part(block: &Block) -> Part {
    match block {
        Block::Paragraph(text) => Part::Prose(text.clone()),
        Block::Listing(_) => figure(printable(&block.to_string()).lines()),
    }
}

fn figure(lines: impl Iterator<Item = impl AsRef<str>>) -> Part {
    Part::Figure(Vec::from_iter(lines.map(|it| it.as_ref().trim_end().to_owned())).join("\n"))
}

/// A file and a line, in the form that editors turn into a link.
fn place(file: &str, line: Option<u32>) -> Part {
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    Part::Line(format!("{INDENT}{}{line}", printable(file)))
}
