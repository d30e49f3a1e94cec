//! Checks the workbook itself, so that a teacher finds its faults before a student does.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::exercises::hanoi::common::outcome;
use crate::exercises::mistake::ending;
use crate::exercises::workbook::book::{self, Book};
use crate::exercises::workbook::{Exercise, Origin, Workbook};
use crate::explain::compile;
use crate::judge::Judge;
use crate::judge::examine::Job;
use crate::judge::verdict::{Status, Verdict};
use crate::program::sources::Sources;
use crate::sheet::form::Sheet;

/// One part of the workbook, and what is wrong with it.
#[derive(Debug)]
pub(crate) struct Section {
    /// An exercise's name, `mistakes` for the book's page of them, or `book`.
    pub(crate) name: &'static str,
    /// Each fault, in words for the teacher. A sound part has none.
    pub(crate) faults: Vec<String>,
}

/// Checks each exercise that is not left out, the sections for their mistakes, and the book.
/// Every answer is compiled and run afresh. An `Err` is a fault of the tool.
pub(crate) fn check(judge: &Judge) -> Result<Vec<Section>> {
    let workbook = judge.workbook;
    workbook.require_solutions()?;
    let book = Book::at(&workbook.root);

    let mut sections = Vec::new();
    let mut unsolved = Vec::new();
    for exercise in &workbook.exercises {
        let mut faults = Vec::new();
        let unsound = match exercise.sheet() {
            Some(Sheet::Set(questions)) => questions.prove().err(),
            _ => judge.require_sound(exercise).err(),
        };
        match workbook.prerequisite(exercise).map(Exercise::name) {
            _ if unsound.is_some() => faults.extend(unsound.map(|it| it.to_string())),
            Some(needed) if unsolved.contains(&needed) => faults.push(format!(
                "Its code cannot be tried until the solution of {needed} passes."
            )),
            _ => {
                if let Some(fault) = solution(judge, exercise)? {
                    unsolved.push(exercise.name());
                    faults.push(match exercise.defined() {
 Some(it) if !it.is_recorded(&judge.builder)? => format!("{fault}\n\nIf the model answer is right, mend the exercise's contract or its bounds."),
                        Some(_) => format!("{fault}\n\nIf the model answer is right, mend the exercise's cases and bounds, or run `checker record`."),
                        None if matches!(exercise.sheet(), Some(Sheet::Set(_))) => format!("{fault}\n\nRun `checker record {}`, which writes it.", exercise.name()),
None => fault,
                    });
                }
                faults.extend(skeleton(judge, exercise)?);
            }
        }
        faults.extend(handed_out(workbook, exercise)?);
        faults.extend(workbook.misplaced(exercise)?);
        faults.extend(broken_links(workbook, exercise, &book)?);
        let name = exercise.name();
        sections.push(Section { name, faults });
    }
    sections.push(mistakes(workbook, &book));
    sections.push(Section {
        name: "book",
        faults: book.broken_includes(),
    });
    Ok(sections)
}

/// The solution must earn every point.
fn solution(judge: &Judge, exercise: &Exercise) -> Result<Option<String>> {
    let verdict = verdict(judge, exercise, Origin::Solutions)?;
    Ok((verdict.status != Status::Passed).then(|| {
        let (file, points, most) = (&verdict.file, verdict.points, verdict.max_points);
        format!(
            "{file} earns {points} of {most} points. {}",
            reason(&verdict)
        )
    }))
}

/// The skeleton must build and reach a `todo!()`, which earns nothing. A student's check relies on
/// that, and does not compile an untouched file.
fn skeleton(judge: &Judge, exercise: &Exercise) -> Result<Option<String>> {
    let verdict = verdict(judge, exercise, Origin::Skeletons)?;
    Ok((verdict.status != Status::NotStarted).then(|| {
        let file = &verdict.file;
        let duty = match exercise.is_code() {
            true => "build, and stop at a `todo!()`",
            false => "have no answer in it",
        };
        format!("{file} must {duty}. {}", reason(&verdict))
    }))
}

/// Judges one copy of an exercise, with the model answer to its prerequisite.
fn verdict(judge: &Judge, exercise: &Exercise, origin: Origin) -> Result<Verdict> {
    let workbook = judge.workbook;
    let needed = workbook.prerequisite(exercise);
    let imported = needed.map(|needed| workbook.sources(needed, Origin::Solutions));
    judge.verdict(Job {
        exercise,
        sources: &workbook.sources(exercise, origin)?,
        imported: imported.transpose()?.as_ref(),
    })
}

fn reason(verdict: &Verdict) -> String {
    match (&verdict.mistake, verdict.status) {
        (Some(mistake), _) => format!("A student would be told:\n\n{}", mistake.message()),
        (None, Status::NotStarted) if verdict.file.ends_with(".rs") => {
            "It stops at a `todo!()`.".to_owned()
        }
        (None, _) => format!("It earns {} points.", verdict.points),
    }
}

/// What a student starts from must be what `reset` brings back.
fn handed_out(workbook: &Workbook, exercise: &Exercise) -> Result<Vec<String>> {
    let live = workbook.sources(exercise, Origin::Exercises)?;
    let skeleton = workbook.sources(exercise, Origin::Skeletons)?;
    let (ours, theirs) = (own_files(&live), own_files(&skeleton));
    let paths: BTreeSet<&str> = ours.keys().chain(theirs.keys()).copied().collect();
    let differing = paths
        .into_iter()
        .filter(|path| ours.get(path) != theirs.get(path));
    let fault = |path| {
        let (live, skeleton) = (live.folder(), skeleton.folder());
        format!(
            "{live}{path} differs from {skeleton}{path}, which is what `reset` restores. \
             Make the two alike."
        )
    };
    Ok(differing.map(fault).collect())
}

/// The files in a crate's folder, by what follows that folder in their paths.
fn own_files(sources: &Sources) -> BTreeMap<&str, &[u8]> {
    let inside = |(path, bytes)| Some((str::strip_prefix(path, sources.folder())?, bytes));
    sources.files().filter_map(inside).collect()
}

/// The chapter must be there, with that of a part which it begins, and so must each page that the task, a hint or the skeleton names.
fn broken_links(workbook: &Workbook, exercise: &Exercise, book: &Book) -> Result<Vec<String>> {
    let skeleton = workbook.sources(exercise, Origin::Skeletons)?;
    let skeleton = exercise.text_in(&skeleton);
    let hints = exercise.hints.iter().map(|(_, text)| text.as_str());
    let texts = hints.chain([&*exercise.task]).chain(skeleton.as_deref());
    let begun = workbook
        .parts
        .iter()
        .filter(|it| it.exercises[0] == exercise.name());
    let chapters = begun
        .filter_map(|it| it.chapter.as_deref())
        .chain([&*exercise.chapter]);
    let named = texts.flat_map(book::named_in).chain(chapters);
    let links: BTreeSet<&str> = named.collect();
    Ok(links
        .into_iter()
        .filter_map(|link| book.fault(link))
        .collect())
}

/// Every mistake that the checker can name must have the section to which `hint` points.
fn mistakes(workbook: &Workbook, book: &Book) -> Section {
    let own = workbook.exercises.iter().flat_map(Exercise::mistake_ids);
    let common = [compile::KINDS, ending::KINDS, outcome::KINDS].concat();
    let links = own
        .chain(common.iter().map(|it| it.id))
        .map(|id| format!("mistakes.md#{id}"));
    let faults: BTreeSet<String> = links.filter_map(|link| book.fault(&link)).collect();
    Section {
        name: "mistakes",
        faults: faults.into_iter().collect(),
    }
}
