//! Sorting the files of a download by student, going by their names.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::naming::{CanvasName, MoodleName, as_uploaded};
use super::paths::join;
use super::submission::{CourseSite, Portion, Provenance, Submission};
use crate::spelling::alphabetical;

/// A submission for each student, in the order of their names.
/// `enrolled` says whether the gradebook knows an id.
pub(crate) fn sort_by_student(
    mut parts: Vec<Portion>,
    enrolled: &impl Fn(&str) -> bool,
) -> Vec<Submission> {
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    let mut tops: Vec<_> = parts.iter().map(|part| part.split().0.to_owned()).collect();
    tops.dedup();
    let canvas = canvas_names(&tops, enrolled);
    let mut students: BTreeMap<_, Submission> = BTreeMap::new();
    for part in parts {
        let name = canvas.get(part.split().0).copied();
        let new = identify(part, name);
        let key = new.sort_key();
        match students.get_mut(&key) {
            Some(known) => known.absorb(new),
            None => drop(students.insert(key, new)),
        }
    }
    students.values_mut().for_each(Submission::restore_names);
    students.into_values().collect()
}

/// How each of `tops` reads as a Canvas name, if this is Canvas's download.
///
/// `smith_2026_01_work.zip` reads as one too, so the class is judged as a whole: most names must
/// fit, and no two students may share an id.
fn canvas_names<'a>(
    tops: &'a [String],
    enrolled: &impl Fn(&str) -> bool,
) -> HashMap<&'a str, CanvasName<'a>> {
    let mut uploads: HashMap<_, BTreeSet<_>> = HashMap::new();
    for top in tops {
        for it in CanvasName::readings(top) {
            let long = it.attachment(top).filter(|number| number.len() >= 3);
            uploads.entry((it.name, it.id)).or_default().extend(long);
        }
    }
    // Each upload has a number of its own, so what stands before several numbers is a user's id.
    let several = |it: &CanvasName<'a>| uploads[&(it.name, it.id)].len() > 1;
    let read =
        |top: &'a String| Some((top.as_str(), CanvasName::likeliest(top, enrolled, several)?));
    let mut names: HashMap<_, _> = tops.iter().filter_map(read).collect();
    let mut owners = HashMap::new();
    let is_one_owner = |it: &CanvasName<'a>| *owners.entry(it.id).or_insert(it.name) == it.name;
    if names.len() * 2 < tops.len() || !names.values().all(is_one_owner) {
        names.clear();
    }
    names
}

/// The submission that `part` would be if it were all that its student sent.
fn identify(part: Portion, canvas: Option<CanvasName>) -> Submission {
    let (top, rest) = part.split();
    let in_folder = part.is_folder() || !rest.is_empty();
    let (id, name, site, file) = if let Some(moodle) = MoodleName::parse(top) {
        let site = CourseSite::Moodle {
            prefix: moodle.prefix.to_owned(),
        };
        (
            moodle.id.unwrap_or(moodle.name),
            moodle.name,
            site,
            moodle.file,
        )
    } else if let Some(canvas) = canvas {
        let attachments = canvas.upload.map(|_| top.to_owned()).into_iter().collect();
        (
            canvas.id,
            canvas.name,
            CourseSite::Canvas { attachments },
            canvas.upload.unwrap_or(top),
        )
    } else if in_folder {
        (top, top, CourseSite::Plain, "")
    } else {
        let stem = top.rsplit_once('.').map_or(top, |(stem, _)| stem);
        (stem, stem, CourseSite::Plain, top)
    };
    Submission {
        id: id.nfc().collect(),
        name: name.nfc().collect(),
        late: canvas.is_some_and(|canvas| canvas.late),
        source: Provenance::Download,
        group: None,
        enrolled_as: None,
        login: None,
        entries: (site == CourseSite::Plain)
            .then(|| top.to_owned())
            .into_iter()
            .collect(),
        site,
        parts: vec![Portion {
            path: join(file, rest),
            place: part.place,
        }],
    }
}

impl Submission {
    /// Its place in any list of students. Only the same name and id give the same place.
    pub(crate) fn sort_key(&self) -> (String, String, String) {
        (alphabetical(&self.name), self.name.clone(), self.id.clone())
    }

    /// `mod helper;` must find Canvas's `helper-1.rs`. Files that would then clash keep their numbers.
    fn restore_names(&mut self) {
        if let CourseSite::Canvas { .. } = self.site {
            let names: Vec<_> = self
                .parts
                .iter()
                .map(|part| as_uploaded(&part.path))
                .collect();
            for (part, name) in self.parts.iter_mut().zip(&names) {
                if names.iter().filter(|other| *other == name).count() == 1 {
                    part.path.clone_from(name);
                }
            }
        }
    }

    fn absorb(&mut self, other: Self) {
        self.late |= other.late;
        self.entries.extend(other.entries);
        self.parts.extend(other.parts);
        if let (CourseSite::Canvas { attachments }, CourseSite::Canvas { attachments: more }) =
            (&mut self.site, other.site)
        {
            attachments.extend(more);
        }
    }
}
