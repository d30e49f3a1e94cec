//! Making a part of the workbook into a Cargo workspace of its own.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, DocumentMut};

use super::selection::Selection;

/// Takes the package in `folder` without its tests and benchmarks, which hold answers.
pub(crate) fn take_package(selection: &mut Selection, folder: &str, parts: &[&str]) -> Result<()> {
    let manifest = format!("{folder}/Cargo.toml");
    selection.take(&manifest)?;
    parts
        .iter()
        .try_for_each(|part| selection.take(&format!("{folder}/{part}")))?;
    selection.edit(&manifest, |text| {
        let mut manifest: DocumentMut = text.parse()?;
        manifest.retain(|key, _| !matches!(key, "test" | "bench" | "example"));
        Ok(manifest.to_string())
    })
}

/// Leaves of the package in `folder` only its manifest, and what it is compiled from.
pub(crate) fn keep_compiled(selection: &mut Selection, folder: &str) {
    let mut wanted = selection.workbook.crate_files(folder);
    wanted.insert(format!("{folder}/Cargo.toml"));
    selection.keep_only(folder, &wanted);
}

/// Takes the checker, as much of it as a build needs.
pub(crate) fn take_checker(selection: &mut Selection) -> Result<()> {
    take_package(selection, "checker", &["src", "harness"])
}

/// Takes the root's manifest and lock file, and leaves only the members that `selection` holds.
pub(crate) fn take_root(selection: &mut Selection) -> Result<()> {
    selection.take("Cargo.toml")?;
    selection.take("Cargo.lock")?;
    let packages: Vec<_> = selection
        .files
        .keys()
        .filter_map(|path| path.strip_suffix("/Cargo.toml"))
        .map(str::to_owned)
        .collect();
    selection.edit("Cargo.toml", |text| {
        let mut manifest: DocumentMut = text.parse()?;
        for list in ["members", "default-members"] {
            let members = manifest
                .get_mut("workspace")
                .and_then(|table| table.get_mut(list)?.as_array_mut());
            members.into_iter().for_each(|members: &mut Array| {
                members.retain(|member| packages.iter().any(|kept| member.as_str() == Some(kept)))
            });
        }
        Ok(manifest.to_string())
    })
}

/// Has Cargo drop from the lock file in `folder` what no member needs. No version changes.
pub(crate) fn prune_lock_file(folder: &Path) -> Result<()> {
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let update = |extra: &[&str]| {
        let output = Command::new(&cargo)
            .args(["update", "--workspace"])
            .args(extra)
            .current_dir(folder)
            .output();
        let output = output.context("cannot start cargo; install Rust from https://rustup.rs")?;
        ensure!(
            output.status.success(),
            "cargo cannot update Cargo.lock:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
        Ok(())
    };
    update(&["--offline"]).or_else(|_| update(&[]))
}
