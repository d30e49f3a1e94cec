//! Sorting the files of a download by student, going by their names.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::naming::{CanvasName, MoodleName, as_uploaded};
use super::paths::join;
use super::submission::{Part, Site, Submission};

/// A submission for each student, in the order of their names.
/// `enrolled` says whether the gradebook knows an id.
pub(crate) fn sort_by_student(
    mut parts: Vec<Part>,
    enrolled: &impl Fn(&str) -> bool,
) -> Vec<Submission> {
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    let canvas = is_canvas_download(&parts, enrolled);
    let mut students: BTreeMap<(String, String, String), Submission> = BTreeMap::new();
    for part in parts {
        let new = identify(part, canvas.then_some(enrolled));
        let key = (new.name.to_lowercase(), new.name.clone(), new.id.clone());
        match students.get_mut(&key) {
            Some(known) => known.absorb(new),
            None => drop(students.insert(key, new)),
        }
    }
    students.values_mut().for_each(Submission::restore_names);
    students.into_values().collect()
}

/// `smith_2026_01_work.zip` reads as a Canvas name too, so the class is judged as a whole: most
/// names must fit, and no two students may share an id.
fn is_canvas_download(parts: &[Part], enrolled: &impl Fn(&str) -> bool) -> bool {
    let mut tops: Vec<_> = parts.iter().map(|part| part.split().0).collect();
    tops.dedup();
    let names: Vec<_> = tops
        .iter()
        .filter_map(|top| CanvasName::parse(top, enrolled))
        .collect();
    let mut owners = HashMap::new();
    names.len() * 2 >= tops.len()
        && names
            .iter()
            .all(|read| *owners.entry(read.id).or_insert(read.name) == read.name)
}

/// The submission that `part` would be if it were all that its student sent.
fn identify(part: Part, canvas: Option<&impl Fn(&str) -> bool>) -> Submission {
    let (top, rest) = part.split();
    let in_folder = part.is_folder() || !rest.is_empty();
    let canvas = canvas.and_then(|enrolled| CanvasName::parse(top, enrolled));
    let (id, name, site, file) = if let Some(moodle) = MoodleName::parse(top) {
        let site = Site::Moodle {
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
            Site::Canvas { attachments },
            canvas.upload.unwrap_or(top),
        )
    } else if in_folder {
        (top, top, Site::Plain, "")
    } else {
        let stem = top.rsplit_once('.').map_or(top, |(stem, _)| stem);
        (stem, stem, Site::Plain, top)
    };
    Submission {
        id: id.nfc().collect(),
        name: name.nfc().collect(),
        late: canvas.is_some_and(|canvas| canvas.late),
        site,
        parts: vec![Part {
            path: join(file, rest),
            place: part.place,
        }],
    }
}

impl Submission {
    /// `mod helper;` must find Canvas's `helper-1.rs`. Files that would then clash keep their numbers.
    fn restore_names(&mut self) {
        if let Site::Canvas { .. } = self.site {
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
        self.parts.extend(other.parts);
        if let (Site::Canvas { attachments }, Site::Canvas { attachments: more }) =
            (&mut self.site, other.site)
        {
            attachments.extend(more);
        }
    }
}
