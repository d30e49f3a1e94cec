//! The zip that sets up Gradescope's machines.

use anyhow::Result;
use checker::backups::BLANK_CHECKSUM;
use checker::{MANIFEST, Origin, Workbook};

use super::selection::Selection;
use super::soundness::require_sound;
use super::workspace;
use crate::files::zip;

/// Two scripts, the grader's sources, and the workbook with its solutions. `rust` is the
/// toolchain to install.
pub(crate) fn pack(workbook: &Workbook, rust: &str) -> Result<Vec<u8>> {
    workbook.require_solutions()?;
    require_sound(workbook)?;
    let mut selection = Selection::new(workbook);
    workspace::take_checker(&mut selection)?;
    workspace::take_package(&mut selection, "checker/grader", &["src", "assets"])?;
    workspace::take_root(&mut selection)?;
    selection.take(MANIFEST)?;
    selection.take("exercises/hanoi/src")?;
    for exercise in &workbook.exercises {
        workbook.require_hidden_cases_in_place(exercise)?;
        for origin in [Origin::Solutions, Origin::Skeletons] {
            // With any cases, visible or hidden, but not as a package of the workspace.
            selection.take(&exercise.path(origin))?;
            selection
                .files
                .remove(&format!("{}/Cargo.toml", exercise.path(origin)));
        }
    }

    let setup = include_str!("../../assets/setup.sh").replace("@RUST_VERSION@", rust);
    let options = String::from_iter(
        workbook
            .assignment
            .iter()
            .map(|it| format!(" --assignment {it}")),
    );
    let run = include_str!("../../assets/run_autograder").replace("@OPTIONS@", &options);
    let scripts = [("setup.sh", &*setup), ("run_autograder", &run)];
    let scripts = scripts.map(|(name, text)| (name.to_owned(), text.as_bytes()));
    let sources = selection
        .files
        .iter()
        .map(|(path, contents)| (format!("workbook/{path}"), contents.as_slice()));
    zip::pack(scripts.into_iter().chain(sources), BLANK_CHECKSUM)
}
