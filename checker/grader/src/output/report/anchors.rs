//! The places in the report that links lead to. A student keeps theirs from run to run.

use std::collections::HashMap;

use checker::Exercise;
use maud::{Markup, html};

use crate::digest::digest;
use crate::marking::Student;

/// A student, with their place on the page.
pub(super) struct Anchored<'a> {
    pub(super) student: &'a Student<'a>,
    key: String,
}

/// Each of `class`, in its order.
///
/// The name counts only where an id is shared, since a gradebook changes how it is spelt.
pub(super) fn anchor<'a>(class: &'a [Student<'a>]) -> Vec<Anchored<'a>> {
    let mut holders: HashMap<&str, usize> = HashMap::new();
    for student in class {
        *holders.entry(&student.submission.id).or_default() += 1;
    }
    let mut seen: HashMap<_, usize> = HashMap::new();
    let anchored = |student: &'a Student<'a>| {
        let (id, name) = (&*student.submission.id, &*student.submission.name);
        let name = if holders[id] > 1 { name } else { "" };
        let namesakes = seen.entry((id, name)).or_default();
        *namesakes += 1;
        let key = digest([id, name, &namesakes.to_string()])[..16].to_owned();
        Anchored { student, key }
    };
    class.iter().map(anchored).collect()
}

impl Anchored<'_> {
    /// The student's line in the list. A link to it unfolds nothing.
    pub(super) fn line(&self) -> String {
        format!("line-{}", self.key)
    }

    /// What is folded under that line. A link to anything inside a closed `details` opens it.
    pub(super) fn entry(&self) -> String {
        format!("student-{}", self.key)
    }

    /// What is wrong with the student's answer to `exercise`.
    pub(super) fn mistake(&self, exercise: &Exercise) -> String {
        format!("{}-{}", self.entry(), exercise.name())
    }

    /// What is in doubt about the student's answer to `exercise`.
    pub(super) fn doubt(&self, exercise: &Exercise) -> String {
        format!("{}-doubt", self.mistake(exercise))
    }

    /// The first exercise that is in doubt, or else the entry, which begins with every doubt.
    pub(super) fn first_doubt(&self, exercises: &[Exercise]) -> String {
        let doubted = exercises
            .iter()
            .find(|it| !self.student.doubts_about(it).is_empty());
        doubted.map_or_else(|| self.entry(), |it| self.doubt(it))
    }

    /// The student's name, as a link to their entry.
    pub(super) fn link(&self) -> Markup {
        self.link_to(&self.entry())
    }

    /// The student's name, as a link to `place`.
    pub(super) fn link_to(&self, place: &str) -> Markup {
        html! { a href={ "#" (place) } { bdi { (self.student.submission) } } }
    }
}
