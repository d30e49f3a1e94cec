//! Reads the files of an exercise that is defined by data.

use std::path::Path;

use anyhow::Result;

use super::exercise::Origin;
use crate::exercises::function::defined::Defined;
use crate::exercises::function::files::{CONTRACT, CaseFile, DEFINITION, Files, HIDDEN, RESULTS};
use crate::system::files::read_if_there;

/// The exercise in `folder` of the workbook at `root`, if files define it.
pub(super) fn load(root: &Path, name: &str, folder: &str) -> Result<Option<&'static Defined>> {
    let Some(mut files) = visible_files(root, name, folder)? else {
        return Ok(None);
    };
    files.hidden = part(root, Origin::Solutions, folder, HIDDEN)?;
    Ok(Some(Defined::by(files)))
}

/// Like [`load`], without the hidden cases.
pub(super) fn load_visible(
    root: &Path,
    name: &str,
    folder: &str,
) -> Result<Option<&'static Defined>> {
    Ok(visible_files(root, name, folder)?.map(Defined::by))
}

fn visible_files(root: &Path, name: &str, folder: &str) -> Result<Option<Files>> {
    let Some(visible) = part(root, Origin::Skeletons, folder, DEFINITION)? else {
        return Ok(None);
    };
    Ok(Some(Files {
        name: name.to_owned(),
        contract: read_if_there(&root.join(&visible.folder).join(CONTRACT))?,
        visible,
        hidden: None,
    }))
}

fn part(root: &Path, origin: Origin, folder: &str, cases: &str) -> Result<Option<CaseFile>> {
    let folder = format!("{}/{folder}", origin.folder());
    let Some(cases) = read_if_there(&root.join(&folder).join(cases))? else {
        return Ok(None);
    };
    let results = read_if_there(&root.join(&folder).join(RESULTS))?.unwrap_or_default();
    Ok(Some(CaseFile {
        folder,
        cases,
        results,
    }))
}
