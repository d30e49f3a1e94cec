//! Reads workbook.toml. Every complaint names a line.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::exercise::{Exercise, Origin, Role};
use crate::error::Result;
use crate::exercises::function::files::DEFINITION;
use crate::exercises::{PREREQUISITE, built_in};
use crate::kind::Kind;
use crate::text;
use crate::toml_file::{self, Complaint};

/// The file that lists the exercises, from the workbook's root.
pub const MANIFEST: &str = "exercises/workbook.toml";

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    version: Spanned<u32>,
    #[serde(default, rename = "repair-hints")]
    repair_hints: RepairHints,
    exercise: Vec<Entry>,
}

/// What the released [`Exercise`] and `Workbook` have no fields for.
#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) repair_hints: RepairHints,
    /// By the exercise's name.
    pub(super) near_miss_percent: BTreeMap<String, u32>,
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

    fn try_from(setting: toml::Value) -> std::result::Result<Self, Self::Error> {
        match setting.as_str() {
            Some("shown") => Ok(RepairHints::Shown),
            Some("hidden") => Ok(RepairHints::Hidden),
            _ => Err(r#"`repair-hints` is "shown" or "hidden""#),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Spanned<String>,
    folder: Spanned<String>,
    #[serde(default)]
    role: EntryRole,
    task: String,
    chapter: String,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default, rename = "near-miss-percent")]
    near_miss_percent: Percent,
    points: BTreeMap<Spanned<String>, Points>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EntryRole {
    #[default]
    Required,
    Optional,
    LeftOut,
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Points(u32);

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(points: f64) -> std::result::Result<Self, Self::Error> {
        if points.fract() == 0.0 && (0.0..=10_000.0).contains(&points) {
            Ok(Points(points as u32))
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

    fn try_from(setting: toml::Value) -> std::result::Result<Self, Self::Error> {
        match setting.as_integer() {
            Some(percent @ 0..100) => Ok(Percent(percent as u32)),
            _ => Err("`near-miss-percent` is a whole number from 0 to 99"),
        }
    }
}

/// Gives the kind that files define for the exercise with a name and a folder, if there are such.
pub(super) type Defined<'a> = &'a dyn Fn(&str, &str) -> Result<Option<&'static dyn Kind>>;

pub(super) fn parse(source: &str, defined: Defined) -> Result<(Vec<Exercise>, Settings)> {
    toml_file::read(MANIFEST, source, VERSION, |manifest| {
        contents(manifest, defined)
    })
}

fn contents(
    manifest: Manifest,
    defined: Defined,
) -> std::result::Result<(Vec<Exercise>, Settings), Complaint> {
    let mut exercises: Vec<Exercise> = Vec::new();
    let mut settings = Settings {
        repair_hints: manifest.repair_hints,
        ..Settings::default()
    };
    for entry in manifest.exercise {
        let (percents, percent) = (&mut settings.near_miss_percent, entry.near_miss_percent);
        if !matches!(entry.role, EntryRole::LeftOut) {
            percents.insert(entry.name.get_ref().clone(), percent.0);
        }
        let name = entry.name.span();
        let Some(exercise) = exercise(entry, defined)? else {
            continue;
        };
        let listed = |name| exercises.iter().any(|other| other.name() == name);
        let problem = if listed(exercise.name()) {
            "this exercise is listed twice"
        } else if exercise.kind.uses_move_disk() && !listed(PREREQUISITE) {
            &format!(
                "this exercise calls `{PREREQUISITE}`, which must come before it and not be left out"
            )
        } else if exercise.max_points() == 0 {
            "no check of this exercise has points, so every answer would pass"
        } else {
            exercises.push(exercise);
            continue;
        };
        return Err(Complaint(name, problem.to_owned()));
    }
    if exercises.iter().all(|each| each.role != Role::Required) {
        let problem = "no exercise is required, so every workbook would pass";
        return Err(Complaint(manifest.version.span(), problem.to_owned()));
    }
    Ok((exercises, settings))
}

fn exercise(entry: Entry, defined: Defined) -> std::result::Result<Option<Exercise>, Complaint> {
    let folder = entry.folder.get_ref();
    if folder.is_empty() || folder.starts_with('.') || folder.contains(['/', '\\', ':']) {
        let problem = "`folder` must be the plain name of a folder in exercises/";
        return Err(Complaint(entry.folder.span(), problem.to_owned()));
    }

    let name = entry.name.get_ref();
    let own =
        defined(name, folder).map_err(|error| Complaint(entry.folder.span(), error.to_string()))?;
    let kind = match own.or_else(|| built_in().find(|kind| kind.name() == name)) {
        Some(kind) => kind,
        // A handout lacks its files.
        None if matches!(entry.role, EntryRole::LeftOut) => return Ok(None),
        None => {
            let hint = text::suggestion(name, built_in().map(|kind| kind.name()));
            let problem = format!(
                "the checker knows no exercise called `{name}`, and there is no {}/{folder}/{DEFINITION}. {hint}",
                Origin::Skeletons.folder()
            );
            return Err(Complaint(entry.name.span(), problem));
        }
    };

    let checks = || kind.checks().iter().map(|check| check.name());
    let mut keys = entry.points.keys();
    if let Some(key) = keys.find(|key| checks().all(|check| check != key.get_ref())) {
        let hint = match key.get_ref().as_str() {
            "near-miss-percent" => "Move this line above `[exercise.points]`.".to_owned(),
            other => text::suggestion(other, checks()),
        };
        let problem = format!("`{name}` has no check called `{}`. {hint}", key.get_ref());
        return Err(Complaint(key.span(), problem));
    }
    let points = kind.checks().iter().map(|&check| {
        let points = entry.points.get(check.name());
        (check, points.map_or(0, |points| points.0))
    });

    Ok(Some(Exercise {
        kind,
        points: points.collect(),
        folder: entry.folder.into_inner(),
        role: match entry.role {
            EntryRole::Required => Role::Required,
            EntryRole::Optional => Role::Optional,
            EntryRole::LeftOut => return Ok(None),
        },
        task: entry.task,
        chapter: entry.chapter,
        hints: entry.hints,
    }))
}
