//! The path through the exercises, in named parts.

use serde::Deserialize;
use toml::Spanned;

use super::exercise::Exercise;
use crate::system::text;
use crate::system::toml_file::TomlError;

/// Some exercises that belong together, in the order in which students meet them.
#[derive(Clone)]
pub(crate) struct CoursePart {
    pub(crate) name: String,
    pub(crate) exercises: Vec<&'static str>,
    /// The page to begin with, if that is not the first exercise's own.
    pub(crate) chapter: Option<String>,
    /// If it is a warm-up for the next part, the question with which it is offered.
    pub(crate) warm_up: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct PartTable {
    name: String,
    exercises: Vec<Spanned<String>>,
    chapter: Option<String>,
    warm_up: Option<String>,
}

/// The parts that have any of `exercises`, and one more for those that are in none. `listed` has the
/// names of those that are left out too.
pub(super) fn path(
    tables: Vec<PartTable>,
    exercises: &[Exercise],
    listed: &[String],
) -> Result<Vec<CoursePart>, TomlError> {
    let mut rest = Vec::from_iter(exercises.iter().map(Exercise::name));
    let mut parts = Vec::new();
    for PartTable {
        name,
        exercises: names,
        chapter,
        warm_up,
    } in tables
    {
        let mut own = Vec::new();
        for name in names {
            let (span, name) = (name.span(), name.into_inner());
            if !listed.contains(&name) {
                let hint = text::suggestion(&name, listed.iter().map(String::as_str));
                return Err(TomlError(
                    span,
                    format!("no `[[exercise]]` is called `{name}`. {hint}"),
                ));
            } else if let Some(at) = rest.iter().position(|it| *it == name) {
                own.push(rest.remove(at));
            } else if exercises.iter().any(|it| it.name() == name) {
                return Err(TomlError(span, format!("`{name}` is in a part already")));
            }
        }
        parts.push(CoursePart {
            name,
            exercises: own,
            chapter,
            warm_up,
        });
    }
    let name = if parts.is_empty() {
        "Exercises"
    } else {
        "More exercises"
    };
    parts.push(CoursePart {
        name: name.to_owned(),
        exercises: rest,
        chapter: None,
        warm_up: None,
    });
    parts.retain(|it| !it.exercises.is_empty());
    Ok(parts)
}
