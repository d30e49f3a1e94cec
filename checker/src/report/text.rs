//! The report as a student reads it.

use super::checked::Checked;
use super::score::{ExerciseReport, Overall, Report, Status};
use crate::exercises::hanoi::drawing;
use crate::exercises::{self, PREREQUISITE};
use crate::fault::found::Fault;
use crate::kind::Kind;
use crate::mistake::{Mistake, is_listing};
use crate::terminal::style::{Style, Tone};
use crate::text::printable;
use crate::trace::recurrence::{Cases, Recurrence, Unit};
use crate::workbook::{Exercise, Origin, Workbook};

/// Prose is wrapped to fit a terminal of 80 columns.
const WIDTH: usize = 78;

/// Writes reports for one reader.
#[derive(Clone, Debug)]
pub struct Writer {
    /// What the reader's terminal can show.
    pub style: Style,
    /// How the reader starts the checker, up to where a subcommand would follow.
    pub command: String,
}

impl Writer {
    /// A whole report: each exercise, one mistake in full, the points, and what to do next.
    pub fn report(&self, report: &Report, workbook: &Workbook) -> String {
        let faults = Default::default();
        let checked = Checked {
            report: report.clone(),
            faults,
        };
        self.in_full(&checked, workbook)
    }

    /// Like [`Writer::report`], with the faulty line.
    pub(crate) fn in_full(&self, checked: &Checked, workbook: &Workbook) -> String {
        let report = &checked.report;
        let exercises = &report.exercises;
        let is_failed = |exercise: &&ExerciseReport| exercise.status == Status::Failed;
        let explained = report.next().filter(is_failed);
        // Until the required exercises pass, the untouched optional ones share a line.
        let later = |each: &&ExerciseReport| {
            let has_required = exercises.iter().any(|other| !other.optional);
            each.optional && each.status == Status::NotStarted && has_required
        };

        let mut lines = Vec::new();
        for exercise in exercises.iter().filter(|each| !later(each)) {
            if explained.is_some_and(|explained| explained.name == exercise.name) {
                continue;
            }
            lines.push(self.headline_in(exercise, workbook));
            if explained.is_none() {
                lines.extend(self.details(exercise, workbook));
                let recurrence = exercise.recurrence.as_ref();
                lines.extend(recurrence.map(|it| self.recurrence(it, "  ")));
            }
        }
        let waiting: Vec<&str> = exercises
            .iter()
            .filter(later)
            .map(|each| &*each.name)
            .collect();
        if !waiting.is_empty() && explained.is_none() {
            let list = format!("Optional, not started: {}.", waiting.join(", "));
            lines.push(self.style.paint(Tone::Quiet, &wrap(&list, "  ")));
        }

        let mut sections = vec![lines.join("\n").trim_end().to_owned()];
        let mut faults: Vec<&str> = exercises
            .iter()
            .filter_map(|e| e.error.as_deref())
            .collect();
        faults.dedup();
        sections.extend(faults.into_iter().map(|fault| self.trouble(fault)));
        match explained {
            // The mistake comes last, where it is still on the screen.
            Some(exercise) => {
                sections.push(self.diagnosis(exercise, checked.explained_fault(), workbook))
            }
            None if report.status == Overall::Error => {}
            None => sections.push(self.outlook(report, workbook)),
        }
        sections.retain(|section| !section.is_empty());
        sections.join("\n\n") + "\n"
    }

    /// One exercise in full, with no commands to try.
    pub fn exercise(&self, exercise: &ExerciseReport) -> String {
        self.exercise_with_fault(exercise, built_in(exercise), None)
    }

    /// Like [`Writer::exercise`], for an exercise of this `kind`, and with its faulty line.
    pub fn exercise_with_fault(
        &self,
        exercise: &ExerciseReport,
        kind: Option<&dyn Kind>,
        fault: Option<&Fault>,
    ) -> String {
        if exercise.status == Status::Failed {
            return format!(
                "{}\n\n  {}\n",
                self.failure(exercise, kind, fault),
                place(exercise, fault)
            );
        }
        let mut lines = vec![self.headline(exercise)];
        lines.extend(self.proof(exercise));
        lines.extend(exercise.error.as_deref().map(|fault| self.trouble(fault)));
        lines.join("\n").trim_end().to_owned() + "\n"
    }

    /// An exercise's mark, name and verdict, on one line.
    pub fn headline(&self, exercise: &ExerciseReport) -> String {
        self.headline_of(exercise, built_in(exercise))
    }

    /// Like [`Writer::headline`], with a size in the words of `workbook`'s exercise.
    pub(crate) fn headline_in(&self, exercise: &ExerciseReport, workbook: &Workbook) -> String {
        self.headline_of(exercise, kind_in(exercise, workbook))
    }

    fn headline_of(&self, exercise: &ExerciseReport, kind: Option<&dyn Kind>) -> String {
        let points = format!("{} of {} points", exercise.points, exercise.max_points);
        let verdict = match exercise.status {
            Status::Passed => format!("passes, {points}"),
            Status::NotStarted => "not started".to_owned(),
            Status::Blocked => format!("waits until {PREREQUISITE} passes"),
            Status::Error => "could not be checked".to_owned(),
            Status::Failed => {
                let parts = [
                    Some("fails".to_owned()),
                    exercise
                        .mistake
                        .as_ref()
                        .map(|it| drawing::moment(it, kind)),
                    (exercise.points > 0).then(|| format!(", {points}")),
                    exercise
                        .is_near_miss()
                        .then(|| " for a near miss".to_owned()),
                ];
                parts.into_iter().flatten().collect()
            }
        };
        let name = self
            .style
            .paint(Tone::Strong, &format!("{:<18}", exercise.name));
        let optional = if exercise.optional { " (optional)" } else { "" };
        format!(
            "{} {name} {verdict}{optional}",
            self.style.mark(exercise.status)
        )
    }

    /// A mistake's drawing, its message and the answer's prints.
    pub fn mistake(&self, mistake: &Mistake) -> String {
        self.located(mistake, None)
    }

    /// The faulty line stands between what happened and the explanation.
    fn located(&self, mistake: &Mistake, fault: Option<&Fault>) -> String {
        let mut text = String::new();
        if let Some(stacks) = &mistake.pegs {
            for line in drawing::pegs(stacks, 0, self.style) {
                text += &format!("  {line}\n");
            }
        }
        text += &match fault.zip(mistake.halves()) {
            None => wrap(&mistake.message, "  "),
            Some((fault, (scene, why))) => {
                [wrap(scene, "  "), self.quoted(fault), wrap(why, "  ")].join("\n\n")
            }
        };
        if let Some(prints) = &mistake.prints {
            text += "\n\n  Your code printed, in this case:";
            for line in printable(prints).lines() {
                text += format!("\n  {} {line}", self.bar()).trim_end();
            }
        }
        text
    }

    /// The faulty line of the mistake that a report explains, for a reader who has the rest.
    pub(crate) fn faulty_line(&self, checked: &Checked) -> String {
        let lines = checked.explained_fault().map(|it| {
            format!(
                "\n{}\n\n  {}:{}\n",
                self.quoted(it),
                printable(&it.file),
                it.line
            )
        });
        lines.unwrap_or_default()
    }

    fn quoted(&self, fault: &Fault) -> String {
        let code = self
            .style
            .paint(Tone::Strong, printable(&fault.code).trim_end());
        format!(
            "  {} {} {code}\n{}",
            fault.line,
            self.bar(),
            wrap(&fault.reason, "  ")
        )
    }

    fn bar(&self) -> String {
        self.style.paint(Tone::Quiet, self.style.either("│", "|"))
    }

    /// A command for the reader to type.
    pub fn suggest(&self, arguments: &str) -> String {
        match arguments {
            "" => self.command.trim_end_matches(" --").to_owned(),
            _ => format!("{} {arguments}", self.command),
        }
    }

    /// An exercise's mistake in full, and where to get more help.
    pub(crate) fn diagnosis(
        &self,
        exercise: &ExerciseReport,
        fault: Option<&Fault>,
        workbook: &Workbook,
    ) -> String {
        self.failure(exercise, kind_in(exercise, workbook), fault)
            + "\n\n"
            + &self.help(exercise, fault, workbook)
    }

    /// The line that tells a student their own recurrence.
    pub(crate) fn recurrence(&self, recurrence: &Recurrence, indent: &str) -> String {
        let formula = recurrence.formula.replace('−', self.style.either("−", "-"));
        let formula = formula.replace('≤', self.style.either("≤", "<="));
        let unit = match recurrence.unit {
            Unit::Moves => "moves",
            Unit::Calls => "calls",
            Unit::Comparisons => "comparisons",
        };
        let cases = match recurrence.cases {
            Cases::All => "",
            Cases::Worst => ", at worst",
        };
        let meaning = self
            .style
            .paint(Tone::Quiet, &format!("(T counts {unit}{cases})"));
        format!("{indent}Your code: {formula}   {meaning}")
    }

    fn failure(
        &self,
        exercise: &ExerciseReport,
        kind: Option<&dyn Kind>,
        fault: Option<&Fault>,
    ) -> String {
        let mistake = exercise
            .mistake
            .as_ref()
            .map(|mistake| self.located(mistake, fault));
        format!(
            "{}\n\n{}",
            self.headline_of(exercise, kind),
            mistake.unwrap_or_default()
        )
    }

    fn help(
        &self,
        exercise: &ExerciseReport,
        fault: Option<&Fault>,
        workbook: &Workbook,
    ) -> String {
        let own = |set: &Exercise| set.file(Origin::Exercises) == exercise.file;
        if workbook.exercises.iter().any(own) && !workbook.root.join(&exercise.file).exists() {
            let command = self.suggest(&format!("reset {}", exercise.name));
            return format!("  To get a fresh one: {}", printable(&command));
        }
        let command = self.suggest(&format!("hint {}", exercise.name));
        format!(
            "  {}\n  More help: {}",
            place(exercise, fault),
            printable(&command)
        )
    }

    fn trouble(&self, fault: &str) -> String {
        let lead = self.style.paint(
            Tone::Bad,
            "The checker has a problem, and your code is not at fault:",
        );
        format!("{lead}\n{}", printable(fault))
    }

    fn details(&self, exercise: &ExerciseReport, workbook: &Workbook) -> Vec<String> {
        match (exercise.status, workbook.exercise(&exercise.name)) {
            (Status::NotStarted, Ok(set)) => vec![wrap(&set.task, "  ")],
            _ => self.proof(exercise),
        }
    }

    /// What a pass has shown, and any advice.
    fn proof(&self, exercise: &ExerciseReport) -> Vec<String> {
        let mut lines: Vec<String> = exercise.summary.iter().map(|s| wrap(s, "  ")).collect();
        if exercise.status == Status::Passed {
            let rows = drawing::table(&exercise.measured).into_iter();
            lines.extend(rows.map(|row| self.style.paint(Tone::Quiet, &row)));
        }
        for advice in &exercise.advice {
            let text = format!(
                "Advice, at no cost: {}",
                advice.message.replace("\n\n", " ")
            );
            lines.push(self.style.paint(Tone::Notice, &wrap(&text, "  ")));
        }
        lines
    }

    fn outlook(&self, report: &Report, workbook: &Workbook) -> String {
        let points = format!("{} of {} points.", report.points, report.max_points);
        let Some(next) = report.next() else {
            return self
                .style
                .paint(Tone::Good, &format!("{points} Well done!"));
        };
        let (lead, name) = match (report.status, next.status) {
            (_, Status::Blocked) => ("First finish", PREREQUISITE),
            (Overall::Passed, _) => ("Well done! If you would like more, try", &*next.name),
            _ => ("Next:", &*next.name),
        };
        let Ok(exercise) = workbook.exercise(name) else {
            return points;
        };
        let file = match next.status {
            Status::Blocked => exercise.file(Origin::Exercises),
            _ => next.file.clone(),
        };
        printable(&format!(
            "{points} {lead} {name}.\n  Read   {}\n     or  book/src/{}\n  Open   {file}\n  Check  {}",
            self.suggest(&format!("notes {name}")),
            exercise.chapter,
            self.suggest("")
        ))
    }
}

impl Style {
    /// The one-character mark of a status.
    pub fn mark(self, status: Status) -> String {
        match status {
            Status::Passed => self.paint(Tone::Good, self.either("✓", "+")),
            Status::Failed => self.paint(Tone::Bad, self.either("✗", "x")),
            Status::NotStarted => self.paint(Tone::Quiet, self.either("○", "o")),
            Status::Blocked => self.paint(Tone::Notice, self.either("…", "~")),
            Status::Error => self.paint(Tone::Bad, "!"),
        }
    }
}

fn built_in(exercise: &ExerciseReport) -> Option<&'static dyn Kind> {
    exercises::built_in().find(|kind| kind.name() == exercise.name)
}

fn kind_in(exercise: &ExerciseReport, workbook: &Workbook) -> Option<&'static dyn Kind> {
    Some(workbook.exercise(&exercise.name).ok()?.kind)
}

/// The file and line to look at, in the form that editors turn into a link.
fn place(exercise: &ExerciseReport, fault: Option<&Fault>) -> String {
    if let Some(Fault { file, line, .. }) = fault {
        return format!("{}:{line}", printable(file));
    }
    let mistake = exercise.mistake.as_ref();
    let file = mistake.and_then(|mistake| mistake.file.as_ref());
    let line = mistake.and_then(|mistake| mistake.line);
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    printable(file.unwrap_or(&exercise.file)) + &line
}

/// Wraps prose to the terminal's width, and makes it [`printable`]. Listings are left as they are.
pub fn wrap(text: &str, indent: &str) -> String {
    let mut lines = Vec::new();
    for paragraph in printable(text).lines() {
        if is_listing(paragraph) {
            lines.push(paragraph.trim_end().to_owned());
            continue;
        }
        let mut line = String::new();
        for word in words(paragraph) {
            if !line.is_empty() && line.chars().count() + 1 + word.chars().count() > WIDTH {
                lines.push(std::mem::take(&mut line));
            }
            line += if line.is_empty() { indent } else { " " };
            line += &word;
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// The pieces between which a line may break. Code between backticks is one piece.
fn words(paragraph: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        match words.last_mut() {
            Some(open) if open.matches('`').count() % 2 == 1 && open.len() < WIDTH * 3 / 4 => {
                *open += &format!(" {word}");
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}
