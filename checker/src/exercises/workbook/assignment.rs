//! Named sets of required exercises, and which of them a student is working on.

use anyhow::{Result, bail};
use serde::Deserialize;
use toml::Spanned;

use super::exercise::Exercise;
use crate::system::text;
use crate::system::toml_file::TomlError;

/// It stands for the roles in workbook.toml, so no assignment has this name.
pub(super) const NONE: &str = "none";

/// One homework.
pub struct Assignment {
    /// Such as `hw2`.
    pub name: String,
    /// The names of the exercises that it requires.
    pub exercises: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AssignmentTable {
    name: Spanned<String>,
    exercises: Vec<Spanned<String>>,
}

/// `listed` has the name of each exercise, left out or not.
pub(super) fn read(
    tables: Vec<AssignmentTable>,
    listed: &[String],
) -> Result<Vec<Assignment>, TomlError> {
    let mut assignments: Vec<Assignment> = Vec::new();
    for AssignmentTable { name, exercises } in tables {
        let (span, name) = (name.span(), name.into_inner());
        let is_plain = name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        let problem = if !is_plain {
            "an assignment's name has letters, digits, `-`, `_` and `.`, and begins with a letter or a digit"
        } else if name == NONE || assignments.iter().any(|it| it.name == name) {
            "this name is taken"
        } else if exercises.is_empty() {
            "this assignment has no exercise, so every workbook would pass"
        } else if let Some(unknown) = exercises.iter().find(|it| !listed.contains(it.get_ref())) {
            let hint = text::suggestion(unknown.get_ref(), listed.iter().map(String::as_str));
            return Err(TomlError(
                unknown.span(),
                format!(
                    "no `[[exercise]]` is called `{}`. {hint}",
                    unknown.get_ref()
                ),
            ));
        } else {
            assignments.push(Assignment {
                name,
                exercises: exercises.into_iter().map(Spanned::into_inner).collect(),
            });
            continue;
        };
        return Err(TomlError(span, problem.to_owned()));
    }
    Ok(assignments)
}

impl Assignment {
    /// The first of its exercises that is not among `exercises`. With one, it cannot be set yet.
    pub fn lacking(&self, exercises: &[Exercise]) -> Option<&str> {
        let is_there = |name: &&String| exercises.iter().any(|it| it.name() == *name);
        self.exercises
            .iter()
            .find(|it| !is_there(it))
            .map(String::as_str)
    }

    /// The one of `all` with this name, if `exercises` has all that it needs.
    pub(super) fn find<'a>(
        name: &str,
        all: &'a [Assignment],
        exercises: &[Exercise],
    ) -> Result<&'a Self> {
        let Some(found) = all.iter().find(|it| it.name == name) else {
            let names = Vec::from_iter(all.iter().map(|it| &*it.name).chain([NONE]));
            bail!(
                "this workbook has no assignment called `{name}`. Give `--assignment` one of: {}. If it is a new one, you may need a newer handout.",
                names.join(", ")
            );
        };
        match found.lacking(exercises) {
            Some(lacking) => bail!(
                "`{name}` has the exercise `{lacking}`, which is left out. Give that another role."
            ),
            None => Ok(found),
        }
    }
}
