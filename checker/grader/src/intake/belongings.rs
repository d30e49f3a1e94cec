//! The files that are a student's own, as against those that came with the workbook.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use checker::handout::INVENTORY;
use checker::text::decode;
use checker::{Answers, Exercise, HANDED_OUT, Items, MANIFEST, Workbook};
use serde::{Deserialize, Serialize};

use super::answers::{AnswerFiles, workbook_of};
use super::attachment::Attachment;
use super::paths::{file_name, is_build_script};
use super::upload::Upload;
use crate::digest::digest;

/// What any Rust project may have.
const PROJECT_FILES: &[&str] = &["Cargo.toml", "Cargo.lock", "rust-toolchain.toml"];

/// The parts of a workbook that students do not write in, and that differ from copy to copy.
const MACHINERY: &[&str] = &[
    "book/",
    "checker/",
    "exercises/hanoi/",
    "LICENSE",
    MANIFEST,
    INVENTORY,
];

/// A student's own files.
pub(crate) struct Belongings<'a> {
    files: BTreeMap<&'a str, SentFile<'a>>,
    problems: &'a [String],
}

struct SentFile<'a> {
    digest: String,
    /// The exercises that it may be an answer to.
    answers: BTreeSet<&'a str>,
    /// The functions that it defines with a body.
    functions: Vec<&'a str>,
    /// Whether it could hold the answer to any exercise, unseen.
    is_opaque: bool,
    /// Whether it is a file that any project or handout has.
    is_furniture: bool,
}

/// Digests that change when a student's work does, and not when it is only packed or named anew.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Edition {
    whole: String,
    by_exercise: BTreeMap<String, String>,
}

impl Edition {
    /// Work of which any change bears on every exercise.
    pub(crate) fn of_whole(digest: String) -> Self {
        Self {
            whole: digest,
            by_exercise: BTreeMap::new(),
        }
    }

    /// The digest of all that bears on `exercise`, or on the total.
    pub(crate) fn of(&self, exercise: Option<&str>) -> &str {
        let part = exercise.and_then(|name| self.by_exercise.get(name));
        part.unwrap_or(&self.whole)
    }
}

impl<'a> Belongings<'a> {
    /// `candidates` has the files that may answer each of the workbook's exercises.
    pub(crate) fn new(
        upload: &'a Upload,
        workbook: &Workbook,
        candidates: &[Vec<AnswerFiles>],
    ) -> Self {
        let exercises = &workbook.exercises;
        let is_set = |name: &&str| exercises.iter().any(|it| it.name() == *name);
        let answered_by = |path: &str| -> BTreeSet<_> {
            let named = exercises.iter().zip(candidates);
            let named =
                named.filter(|(_, answers)| answers.iter().any(|it| it.files.contains_key(path)));
            named.map(|(exercise, _)| exercise.name()).collect()
        };
        let rust = upload.rust.iter().map(|(path, text)| {
            let items = Items::of(text);
            let answers = answered_by(path);
            let is_plain = answers.is_empty() && !items.functions.iter().any(|it| is_set(&it.name));
            let is_module = candidates
                .iter()
                .flatten()
                .any(|it| it.modules().any(|module| module == path));
            // Beside one answer, another may stand under a misspelt name.
            let has_stray = !is_module && items.uncalled().any(|name| !is_set(&name));
            let is_furniture = is_build_script(path) && items.functions.is_empty();
            let is_opaque =
                (has_stray || (is_plain && !is_furniture)) && !Answers::read(text).is_a_sheet();
            let file = SentFile {
                digest: digest([text]),
                functions: items.worked().filter(is_set).collect(),
                answers,
                is_opaque,
                is_furniture,
            };
            (path.as_str(), file)
        });
        let others = upload.attachments.iter().map(|(path, it)| {
            let file = SentFile {
                digest: it.digest.clone(),
                answers: answered_by(path),
                functions: it
                    .functions
                    .iter()
                    .map(String::as_str)
                    .filter(is_set)
                    .collect(),
                is_opaque: it.sheet.is_none(),
                is_furniture: it.is_handouts_readme
                    || it
                        .sheet
                        .as_ref()
                        .is_some_and(|it| !Answers::read(it).is_begun())
                    || PROJECT_FILES.contains(&file_name(path)),
            };
            (path.as_str(), file)
        });

        let paths = upload.rust.keys();
        let roots: BTreeSet<_> = paths.filter_map(|it| workbook_of(it, exercises)).collect();
        let is_own = |(path, file): &(&str, SentFile)| {
            let mut places = roots.iter().filter_map(|root| path.strip_prefix(root));
            let is_furniture = file.is_furniture && file.functions.is_empty();
            !file.answers.is_empty()
                || !(is_furniture || places.any(|place| file.is_provided(workbook, place)))
        };
        Self {
            files: rust.chain(others).filter(is_own).collect(),
            problems: &upload.problems,
        }
    }

    /// The files that were not judged as `exercise`'s answer, and could hold it. The likeliest are first.
    pub(crate) fn hiding(&self, exercise: &Exercise) -> Vec<&'a str> {
        let name = exercise.name();
        let mut files: Vec<_> = self.bearing_on(name).collect();
        files.retain(|(_, file)| !file.answers.contains(name));
        files.sort_by_key(|(_, file)| !file.functions.contains(&name));
        files.into_iter().map(|(path, _)| *path).collect()
    }

    /// The files that are part of no answer.
    pub(crate) fn others(&self) -> impl Iterator<Item = &'a str> {
        let others = self
            .files
            .iter()
            .filter(|(_, file)| file.answers.is_empty());
        others.map(|(path, _)| *path)
    }

    pub(crate) fn edition(&self, exercises: &[Exercise]) -> Edition {
        let of = |files: &mut dyn Iterator<Item = (&&str, &SentFile)>| {
            let digests = files.map(|(_, file)| &file.digest);
            digest(digests.chain(self.problems).collect::<BTreeSet<_>>())
        };
        let names = exercises.iter().map(Exercise::name);
        Edition {
            whole: of(&mut self.files.iter()),
            by_exercise: names
                .map(|it| (it.to_owned(), of(&mut self.bearing_on(it))))
                .collect(),
        }
    }

    fn bearing_on(&self, name: &str) -> impl Iterator<Item = (&&'a str, &SentFile<'a>)> {
        self.files.iter().filter(move |(_, file)| {
            file.is_opaque || file.answers.contains(name) || file.functions.contains(&name)
        })
    }
}

impl SentFile<'_> {
    /// Whether this is the workbook's own file at `place`, or machinery with no answer in it.
    fn is_provided(&self, workbook: &Workbook, place: &str) -> bool {
        let is_machinery =
            self.functions.is_empty() && MACHINERY.iter().any(|it| place.starts_with(it));
        let Ok(ours) = fs::read(workbook.root.join(place)) else {
            // A handout has folders that the workbook lacks, and an autograder has no book.
            let is_built = ["book/quoted/", "book/book/", HANDED_OUT, INVENTORY]
                .iter()
                .any(|it| place.starts_with(it));
            return is_machinery && (is_built || !workbook.root.join("book").exists());
        };
        is_machinery
            || self.digest == digest([decode(&ours)])
            || self.digest
                == Attachment::read(place, ours.len() as u64, Some(&ours[..]), &mut 0).digest
    }
}
