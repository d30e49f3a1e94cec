//! Finds the linker that Cargo is set to use, since it may be the only one that works here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use cargo_platform::Cfg;
use serde::{Deserialize, Serialize};

use crate::system::files::{cargo_home, folder_of};

/// What the compiler builds for.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Platform {
    /// Such as `x86_64-unknown-linux-gnu`.
    pub(super) tuple: String,
    /// Such as `unix` and `target_os="linux"`.
    pub(super) cfg: Vec<String>,
}

/// What we need of <https://doc.rust-lang.org/cargo/reference/config.html>.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Config {
    include: Vec<Include>,
    target: BTreeMap<String, Target>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Include {
    Path(PathBuf),
    Table { path: PathBuf },
}

#[derive(Deserialize)]
struct Target {
    linker: Option<PathBuf>,
}

/// As in Cargo, the environment comes before the files, the tuple's table before a `cfg`, and a
/// nearer file before one further up.
pub(super) fn of_cargo(workbook: &Path, platform: &Platform) -> Option<PathBuf> {
    let tuple = platform.tuple.to_uppercase().replace(['-', '.'], "_");
    if let Some(linker) = env::var_os(format!("CARGO_TARGET_{tuple}_LINKER")) {
        return program(Path::new(""), linker.into());
    }
    let folders = workbook.ancestors().map(|folder| folder.join(".cargo"));
    let settings = folders
        .chain(cargo_home())
        .filter_map(|folder| {
            ["config", "config.toml"]
                .map(|it| folder.join(it))
                .into_iter()
                .find(|it| it.is_file())
        })
        .flat_map(|file| linkers_in(&file, &mut BTreeSet::new()));

    let cfg: Vec<Cfg> = platform.cfg.iter().flat_map(|it| it.parse()).collect();
    let fitting = settings.filter(|(key, _)| {
        key.parse::<cargo_platform::Platform>()
            .is_ok_and(|key| key.matches(&platform.tuple, &cfg))
    });
    let (_, linker) = fitting.min_by_key(|(key, _)| *key != platform.tuple)?;
    Some(linker)
}

/// Each target that `file` gives a linker, and then those of the files that it includes, from the
/// last. A faulty file, or one that has been `seen`, is for Cargo to report.
fn linkers_in(file: &Path, seen: &mut BTreeSet<PathBuf>) -> Vec<(String, PathBuf)> {
    let is_new = file.canonicalize().is_ok_and(|it| seen.insert(it));
    let text = fs::read_to_string(file).ok().filter(|_| is_new);
    let config: Config = text
        .and_then(|it| toml::from_str(&it).ok())
        .unwrap_or_default();
    let folder = folder_of(file);
    let own = config.target.into_iter();
    let own =
        own.filter_map(|(key, target)| Some((key, program(folder_of(folder), target.linker?)?)));
    let included = config.include.into_iter().rev();
    let included = included.flat_map(|(Include::Path(path) | Include::Table { path })| {
        linkers_in(&folder.join(path), seen)
    });
    own.chain(included).collect()
}

/// A bare name is looked up on `PATH`, and any other path starts from `base`.
fn program(base: &Path, name: PathBuf) -> Option<PathBuf> {
    match name.components().count() {
        0 => None,
        1 => Some(name),
        _ => path::absolute(base.join(name)).ok(),
    }
}
