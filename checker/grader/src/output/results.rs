//! All that a run has to tell.

use checker::Workbook;

use crate::gradebook::Entries;
use crate::marking::Student;
use crate::marking::points::{Points, full_marks};

pub(crate) struct Results<'a> {
    pub(crate) workbook: &'a Workbook,
    pub(crate) students: &'a [Student<'a>],
    /// What went into the gradebook, if there is one.
    pub(crate) entries: Option<&'a Entries<'a>>,
    /// The marks that have changed, if there was an earlier run.
    pub(crate) changes: Option<Vec<String>>,
}

impl Results<'_> {
    /// Each mark that an override has taken past its maximum, since that may be a slip.
    pub(crate) fn above_the_maximum(&self) -> Vec<String> {
        let exercises = &self.workbook.exercises;
        let mut lines = Vec::new();
        for student in self.students {
            let marks = exercises
                .iter()
                .map(|it| (it.name(), student.mark(it), Points::from(it.max_points())));
            let total = ("the total", student.total(exercises), full_marks(exercises));
            for (what, mark, most) in marks.chain([total]) {
                if let Some(mark) = mark.filter(|mark| *mark > most) {
                    lines.push(format!(
                        "{}: {mark} of {most} for {what}",
                        student.submission
                    ));
                }
            }
        }
        lines
    }
}
