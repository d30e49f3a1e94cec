//! Which of a student's files answers which exercise.

use std::collections::{BTreeMap, BTreeSet};

use checker::{ANALYSIS, Answers, Exercise, Items, Origin, PREREQUISITE, Sources, reachable};

use super::paths::{file_name, folder_of, is_build_script, join, relative};
use super::upload::Upload;

/// The parts of a workbook that are not the student's work, though they define the same functions.
const PROVIDED: &[&str] = &["solutions", "checker", "book", "exercises/hanoi"];

/// The Rust files and the sheets that a student wrote.
pub(crate) struct Work<'a> {
    files: BTreeMap<&'a str, SourceFile<'a>>,
    /// The text of each sheet that is begun, by its path.
    sheets: BTreeMap<&'a str, &'a str>,
    /// The folders of the exercises' own crates, each ending in `/`.
    crates: Vec<&'a str>,
    exercises: &'a [Exercise],
}

struct SourceFile<'a> {
    text: &'a str,
    items: Items<'a>,
}

/// A file that may answer an exercise, with the modules that it uses.
#[derive(Clone)]
pub(crate) struct AnswerFiles<'a> {
    /// The path of the main file within the submission.
    pub(crate) root: &'a str,
    /// The text of each file, the main one included, by its path within the submission.
    pub(crate) files: BTreeMap<&'a str, &'a str>,
}

/// How strong a file's claim on an exercise is, from the weakest up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// The function is a `todo!()`, or the exercise's own file lacks it.
    Blank,
    /// It lies in an exercise's crate, but is not the file that the checker would read.
    Leftover,
    /// It has a `move_disk` to serve a later exercise in the same file.
    BroughtAlong,
    /// The file is there to answer this exercise.
    Meant,
}

impl<'a> Work<'a> {
    /// Picks the student's own files out of `upload`.
    pub(crate) fn new(upload: &'a Upload, exercises: &'a [Exercise]) -> Self {
        let workbooks: BTreeSet<_> = upload
            .rust
            .keys()
            .filter_map(|path| workbook_of(path, exercises))
            .collect();
        let provided: Vec<_> = workbooks
            .iter()
            .flat_map(|root| PROVIDED.iter().map(move |part| format!("{root}{part}/")))
            .collect();
        let is_theirs = |path: &str| !provided.iter().any(|folder| path.starts_with(folder));
        let rust = upload
            .rust
            .iter()
            .filter(|(path, _)| is_theirs(path) && !is_build_script(path));
        let files: BTreeMap<_, _> = rust
            .map(|(path, text)| {
                (
                    path.as_str(),
                    SourceFile {
                        text,
                        items: Items::of(text),
                    },
                )
            })
            .collect();
        // Anything under `exercises/` is a crate too: it may be one that the instructor left out.
        let is_crate_root = |path: &&str| {
            let mut within = workbooks.iter().filter_map(|root| path.strip_prefix(root));
            within.any(|rest| rest.starts_with("exercises/"))
                || exercises.iter().any(|exercise| is_home(path, exercise))
        };
        let attachments = upload.attachments.iter();
        let sheets =
            attachments.filter_map(|(path, it)| Some((path.as_str(), it.sheet.as_deref()?)));
        // Some course sites accept only one kind of file.
        let misnamed = files.iter().map(|(path, file)| (*path, file.text));
        let misnamed = misnamed.filter(|(_, text)| Answers::read(text).is_a_sheet());
        Self {
            sheets: sheets
                .chain(misnamed)
                .filter(|(path, text)| is_theirs(path) && Answers::read(text).is_begun())
                .collect(),
            crates: files
                .keys()
                .copied()
                .filter(is_crate_root)
                .filter_map(|path| path.strip_suffix("src/lib.rs"))
                .collect(),
            files,
            exercises,
        }
    }

    /// The exercise that a sheet is for: the one that it names, or whose folder it is in, or else the built-in one.
    fn sheet_of(&self, path: &str, text: &str) -> String {
        let mut sheets = self.exercises.iter().filter(|it| !it.is_code());
        let home = sheets.find(|it| path.split('/').any(|part| part == it.folder));
        let named = Answers::read(text)
            .exercise()
            .filter(|name| home.is_none() || self.exercises.iter().any(|it| it.name() == name));
        named.unwrap_or_else(|| home.map_or(ANALYSIS, Exercise::name).to_owned())
    }

    /// The files with the best claim to answer `exercise`. More than one means that a person must choose.
    pub(crate) fn candidates(&self, exercise: &Exercise) -> Vec<AnswerFiles<'a>> {
        if !exercise.is_code() {
            let mut seen = BTreeSet::new();
            let distinct = self.sheets.iter().filter(|(path, text)| {
                self.sheet_of(path, text) == exercise.name() && seen.insert(text.trim_end())
            });
            let answer = |(&root, &text)| AnswerFiles {
                root,
                files: [(root, text)].into(),
            };
            return distinct.map(answer).collect();
        }
        let mut claims: Vec<_> = self
            .files
            .keys()
            .filter_map(|root| self.claim(root, exercise))
            .collect();
        // A module of the exercise's own file is part of that answer, and no rival to it.
        let modules: BTreeSet<_> = claims
            .iter()
            .filter(|(claim, _)| *claim == Fit::Meant)
            .flat_map(|(_, answer)| answer.modules())
            .collect();
        if claims
            .iter()
            .any(|(_, answer)| !modules.contains(answer.root))
        {
            claims.retain(|(_, answer)| !modules.contains(answer.root));
        }
        claims.sort_by_key(|(_, answer)| !is_home(answer.root, exercise));

        let best = claims.iter().map(|(claim, _)| *claim).max();
        let mut seen = BTreeSet::new();
        let distinct = claims
            .into_iter()
            .filter(|(claim, answer)| {
                // Whether a leftover beats the exercise's own blank file is for a person to say.
                Some(*claim) == best
                    || (best == Some(Fit::Leftover) && is_home(answer.root, exercise))
            })
            .map(|(_, answer)| answer)
            .filter(|answer| {
                seen.insert(
                    answer
                        .files
                        .values()
                        .map(|text| text.trim_end())
                        .collect::<BTreeSet<_>>(),
                )
            });
        distinct
            .take(if best == Some(Fit::Blank) {
                1
            } else {
                usize::MAX
            })
            .collect()
    }

    /// The files that define `exercise`'s function with a body.
    pub(crate) fn defining(&self, exercise: &Exercise) -> impl Iterator<Item = &'a str> {
        self.files
            .iter()
            .filter(|(_, file)| file.answers(exercise.name()))
            .map(|(path, _)| *path)
    }

    /// `answer`'s own definition of `exercise`'s function, made public so that it can be judged by itself.
    pub(crate) fn own(&self, answer: &AnswerFiles<'a>, exercise: &Exercise) -> Option<Sources> {
        let function = exercise.name();
        let path = [answer.root]
            .into_iter()
            .chain(answer.modules())
            .find(|path| self.files[path].items.function(function).is_some())?;
        let file = &self.files[path];
        let mut text = file.text.to_owned();
        text.replace_range(file.items.function(function)?.visibility.clone(), "pub ");
        Some(self.answer(path).sources_with_root(exercise, &text))
    }

    /// `answer` to `exercise`, with the `move_disk` in its main file set aside for the imported
    /// one. Every line keeps its number.
    pub(crate) fn importing_move_disk(
        &self,
        answer: &AnswerFiles,
        exercise: &Exercise,
    ) -> Option<Sources> {
        let file = &self.files[answer.root];
        let (before, after) = file
            .text
            .split_at(file.items.function(PREREQUISITE)?.name_at);
        let text = format!("{before}own_{after}\npub use ::{PREREQUISITE}::{PREREQUISITE};\n");
        Some(answer.sources_with_root(exercise, &text))
    }

    fn claim(&self, root: &'a str, exercise: &Exercise) -> Option<(Fit, AnswerFiles<'a>)> {
        let (file, name) = (&self.files[root], exercise.name());
        let at_home = is_home(root, exercise);
        let exported = file
            .items
            .exports
            .iter()
            .any(|word| *word == name || *word == "*");
        let defined = file.items.function(name).is_some();
        if !(at_home || defined || exported) {
            return None;
        }
        let answer = self.answer(root);
        let in_a_module =
            (at_home || exported) && answer.modules().any(|path| self.files[path].answers(name));
        let claim = if !file.answers(name) && !in_a_module {
            (at_home || defined).then_some(Fit::Blank)?
        } else if at_home {
            Fit::Meant
        } else if self.is_in_a_crate(root) {
            Fit::Leftover
        } else if name == PREREQUISITE
            && self
                .exercises
                .iter()
                .any(|other| other.name() != name && file.answers(other.name()))
        {
            Fit::BroughtAlong
        } else {
            Fit::Meant
        };
        Some((claim, answer))
    }

    fn is_in_a_crate(&self, path: &str) -> bool {
        self.crates.iter().any(|folder| path.starts_with(folder))
    }

    /// `root`, and every file that a `mod` or a path leads to from there.
    fn answer(&self, root: &'a str) -> AnswerFiles<'a> {
        let named_in = |path: &str| Some(self.files.get(path)?.items.files_named(path));
        let paths = reachable([root.to_owned()], named_in);
        let files = paths
            .iter()
            .filter_map(|path| self.files.get_key_value(&**path));
        let files = files.map(|(path, file)| (*path, file.text)).collect();
        AnswerFiles { root, files }
    }
}

impl SourceFile<'_> {
    fn answers(&self, name: &str) -> bool {
        self.items.worked().any(|worked| worked == name)
    }
}

impl<'a> AnswerFiles<'a> {
    /// The files as `exercise`'s crate, with the main one as its `src/lib.rs`.
    pub(crate) fn sources(&self, exercise: &Exercise) -> Sources {
        self.sources_with_root(exercise, self.files[self.root])
    }

    fn sources_with_root(&self, exercise: &Exercise, text: &str) -> Sources {
        let mut sources = Sources::new(&exercise.path(Origin::Exercises));
        for path in self.modules() {
            sources.insert(&self.place_in(exercise, path), self.files[path].as_bytes());
        }
        sources.insert(exercise.file_in_folder(), text.as_bytes());
        sources
    }

    /// Where one of the files stands in that crate.
    pub(crate) fn place_in(&self, exercise: &Exercise, path: &str) -> String {
        match path == self.root {
            true => exercise.file_in_folder().to_owned(),
            false => join("src", &relative(folder_of(self.root), path)),
        }
    }

    /// The paths of the files other than the main one.
    pub(crate) fn modules(&self) -> impl Iterator<Item = &'a str> {
        self.files.keys().copied().filter(|path| *path != self.root)
    }
}

/// Whether `path` is the file that the workbook asks the student to edit for `exercise`.
fn is_home(path: &str, exercise: &Exercise) -> bool {
    path.strip_suffix("/src/lib.rs")
        .is_some_and(|folder| file_name(folder) == exercise.folder)
}

/// The folder, ending in `/` or empty, of the workbook that has `path` as one of its exercises.
pub(super) fn workbook_of<'a>(path: &'a str, exercises: &[Exercise]) -> Option<&'a str> {
    exercises.iter().find_map(|exercise| {
        let root = path
            .strip_suffix("/src/lib.rs")?
            .strip_suffix(&exercise.folder)?
            .strip_suffix("exercises/")?;
        (root == folder_of(root)).then_some(root)
    })
}
