//! Reads workbook.toml. Every complaint names a line.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::assignment::{self, Assignment, AssignmentTable};
use super::exercise::{Exercise, Medium, Origin, Role};
use super::part::{self, CoursePart, PartTable};
use crate::calls::anatomy::Phase;
use crate::exercises::findings::Check;
use crate::exercises::function::defined::WORST_CASE;
use crate::exercises::function::files::DEFINITION;
use crate::exercises::hanoi::PREREQUISITE;
use crate::system::text;
use crate::system::toml_file::{self, TomlError};

/// The file that lists the exercises, from the workbook's root.
pub const MANIFEST: &str = "exercises/workbook.toml";

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: Spanned<u32>,
    #[serde(default, rename = "repair-hints")]
    repair_hints: RepairHints,
    #[serde(default)]
    solve: Permission,
    #[serde(default)]
    assignment: Vec<AssignmentTable>,
    #[serde(default)]
    part: Vec<PartTable>,
    exercise: Vec<ExerciseTable>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(crate) enum Permission {
    #[default]
    On,
    Off,
}

impl TryFrom<toml::Value> for Permission {
    type Error = &'static str;

    fn try_from(setting: toml::Value) -> Result<Self, Self::Error> {
        match setting.as_str() {
            Some("on") => Ok(Permission::On),
            Some("off") => Ok(Permission::Off),
            _ => Err(r#"`solve` is "on" or "off""#),
        }
    }
}

/// What the file sets.
pub(super) struct Contents {
    pub(super) exercises: Vec<Exercise>,
    pub(super) parts: Vec<CoursePart>,
    pub(super) assignments: Vec<Assignment>,
    pub(super) repair_hints: RepairHints,
    pub(super) solve: Permission,
}

/// Whether the last hint gives the change that makes an answer pass.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(crate) enum RepairHints {
    #[default]
    Shown,
    Hidden,
}

impl TryFrom<toml::Value> for RepairHints {
    type Error = &'static str;

    fn try_from(setting: toml::Value) -> Result<Self, Self::Error> {
        match setting.as_str() {
            Some("shown") => Ok(RepairHints::Shown),
            Some("hidden") => Ok(RepairHints::Hidden),
            _ => Err(r#"`repair-hints` is "shown" or "hidden""#),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseTable {
    name: Spanned<String>,
    folder: Spanned<String>,
    #[serde(default)]
    role: ListedRole,
    task: String,
    chapter: String,
    #[serde(default)]
    hints: Vec<Hint>,
    #[serde(default, rename = "near-miss-percent")]
    near_miss_percent: Percent,
    points: BTreeMap<Spanned<String>, CheckPoints>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = r#"a hint is a string, or `{ step = "base-case", text = "..." }` with the step "base-case", "divide" or "combine""#
)]
enum Hint {
    General(String),
    OnStep { step: Phase, text: String },
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ListedRole {
    #[default]
    Required,
    Optional,
    LeftOut,
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct CheckPoints(u32);

impl TryFrom<f64> for CheckPoints {
    type Error = &'static str;

    fn try_from(points: f64) -> Result<Self, Self::Error> {
        if points.fract() == 0.0 && (0.0..=10_000.0).contains(&points) {
            Ok(CheckPoints(points as u32))
        } else {
            Err("points are whole numbers from 0 to 10000")
        }
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Percent(u32);

impl TryFrom<toml::Value> for Percent {
    type Error = &'static str;

    fn try_from(setting: toml::Value) -> Result<Self, Self::Error> {
        match setting.as_integer() {
            Some(percent @ 0..100) => Ok(Percent(percent as u32)),
            _ => Err("`near-miss-percent` is a whole number from 0 to 99"),
        }
    }
}

/// Gives the exercise with a name and a folder, if files define it.
pub(super) type Loader<'a> = &'a dyn Fn(&str, &str) -> Result<Option<Medium>>;

pub(super) fn parse(source: &str, defined: Loader) -> Result<Contents> {
    let manifest: Manifest = toml_file::read(MANIFEST, source, VERSION, Ok)?;
    let located = |error: TomlError| error.in_file(MANIFEST, source);
    let mut media = Vec::new();
    for entry in &manifest.exercise {
        let folder = entry.folder.get_ref();
        if folder.is_empty() || folder.starts_with('.') || folder.contains(['/', '\\', ':']) {
            let problem = "`folder` must be the plain name of a folder in exercises/";
            return Err(located(TomlError(entry.folder.span(), problem.to_owned())));
        }
        media.push(defined(entry.name.get_ref(), folder)?);
    }
    contents(manifest, media).map_err(located)
}

/// `media` has what files define, for each exercise in turn.
fn contents(manifest: Manifest, media: Vec<Option<Medium>>) -> Result<Contents, TomlError> {
    let names = Vec::from_iter(manifest.exercise.iter().map(|it| it.name.get_ref().clone()));
    let mut exercises: Vec<Exercise> = Vec::new();
    for (entry, own) in manifest.exercise.into_iter().zip(media) {
        let name = entry.name.span();
        let Some(exercise) = exercise(entry, own)? else {
            continue;
        };
        let listed = |name| exercises.iter().any(|other| other.name() == name);
        let problem = if listed(exercise.name()) {
            "this exercise is listed twice"
        } else if exercise.uses_move_disk() && !listed(PREREQUISITE) {
            &format!(
                "this exercise calls `{PREREQUISITE}`, which must come before it and not be left out"
            )
        } else if exercise.max_points() == 0 {
            "no check of this exercise has points, so every answer would pass"
        } else {
            exercises.push(exercise);
            continue;
        };
        return Err(TomlError(name, problem.to_owned()));
    }
    if exercises.iter().all(|each| each.role != Role::Required) {
        let problem = "no exercise is required, so every workbook would pass";
        return Err(TomlError(manifest.version.span(), problem.to_owned()));
    }
    Ok(Contents {
        assignments: assignment::read(manifest.assignment, &names)?,
        parts: part::path(manifest.part, &exercises, &names)?,
        exercises,
        repair_hints: manifest.repair_hints,
        solve: manifest.solve,
    })
}

fn exercise(entry: ExerciseTable, own: Option<Medium>) -> Result<Option<Exercise>, TomlError> {
    let (name, folder) = (entry.name.get_ref(), entry.folder.get_ref());
    let built_in = || Medium::built_in().find(|it| it.name() == name);
    let medium = match own.or_else(built_in) {
        Some(medium) => medium,
        // A handout lacks its files.
        None if matches!(entry.role, ListedRole::LeftOut) => return Ok(None),
        None => {
            let hint = text::suggestion(name, Medium::built_in().map(Medium::name));
            let problem = format!(
                "the checker knows no exercise called `{name}`, and there is no {}/{folder}/{DEFINITION}. {hint}",
                Origin::Skeletons.folder()
            );
            return Err(TomlError(entry.name.span(), problem));
        }
    };

    let checks = || medium.checks().into_iter().map(Check::name);
    let mut keys = entry.points.keys();
    if let Some(key) = keys.find(|key| checks().all(|check| check != key.get_ref())) {
        let hint = match key.get_ref().as_str() {
            "near-miss-percent" => "Move this line above `[exercise.points]`.".to_owned(),
            other => text::suggestion(other, checks()),
        };
        let problem = format!("`{name}` has no check called `{}`. {hint}", key.get_ref());
        return Err(TomlError(key.span(), problem));
    }
    let points =
        medium
            .checks()
            .into_iter()
            .filter_map(|check| match entry.points.get(check.name()) {
                Some(points) => Some((check, points.0)),
                None => (check != WORST_CASE && !medium.named_checks().contains(&check))
                    .then_some((check, 0)),
            });

    Ok(Some(Exercise {
        medium,
        near_miss_percent: entry.near_miss_percent.0,
        points: points.collect(),
        folder: entry.folder.into_inner(),
        role: match entry.role {
            ListedRole::Required => Role::Required,
            ListedRole::Optional => Role::Optional,
            ListedRole::LeftOut => return Ok(None),
        },
        task: entry.task,
        chapter: entry.chapter,
        hints: Vec::from_iter(entry.hints.into_iter().map(|hint| match hint {
            Hint::General(text) => (None, text),
            Hint::OnStep { step, text } => (Some(step), text),
        })),
    }))
}
