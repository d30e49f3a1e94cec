//! Finds the linker that Cargo is set to use, since it may be the only one that works here.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use cargo_platform::Cfg;
use serde::{Deserialize, Serialize};

/// What the compiler builds for.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Platform {
    /// Such as `x86_64-unknown-linux-gnu`.
    pub(super) tuple: String,
    /// Such as `unix` and `target_os="linux"`.
    pub(super) cfg: Vec<String>,
}

/// What we need of <https://doc.rust-lang.org/cargo/reference/config.html>.
#[derive(Deserialize)]
struct Config {
    target: BTreeMap<String, Target>,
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
        .flat_map(|folder| linkers_in(&folder));

    let cfg: Vec<Cfg> = platform.cfg.iter().flat_map(|it| it.parse()).collect();
    let fitting = settings.filter(|(key, _)| {
        key.parse::<cargo_platform::Platform>()
            .is_ok_and(|key| key.matches(&platform.tuple, &cfg))
    });
    let (_, linker) = fitting.min_by_key(|(key, _)| *key != platform.tuple)?;
    Some(linker)
}

/// The folder of the user's own settings for Cargo, and of what it installs.
pub(crate) fn cargo_home() -> Option<PathBuf> {
    let home = env::var_os("CARGO_HOME").filter(|it| !it.is_empty());
    home.map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
}

/// Each target that the settings in `folder` give a linker. A faulty file is for Cargo to report.
fn linkers_in(folder: &Path) -> Vec<(String, PathBuf)> {
    let read = |name| fs::read_to_string(folder.join(name));
    let text = read("config").or_else(|_| read("config.toml"));
    let config = text
        .ok()
        .and_then(|text| toml::from_str::<Config>(&text).ok());
    let base = folder.parent().unwrap_or(folder);
    let targets = config.into_iter().flat_map(|config| config.target);
    targets
        .filter_map(|(key, target)| Some((key, program(base, target.linker?)?)))
        .collect()
}

/// A bare name is looked up on `PATH`, and any other path starts from `base`.
fn program(base: &Path, name: PathBuf) -> Option<PathBuf> {
    match name.components().count() {
        0 => None,
        1 => Some(name),
        _ => path::absolute(base.join(name)).ok(),
    }
}
