//! Reads the files of an exercise that is defined by data.

use std::path::Path;
use std::{fs, io};

use super::exercise::Origin;
use crate::error::{OrExplain, Result};
use crate::exercises::function::files::{DEFINITION, Files, HIDDEN, Part, RESULTS};
use crate::exercises::function::kind::Defined;

/// The exercise in `folder` of the workbook at `root`, if files define it.
pub(super) fn load(root: &Path, name: &str, folder: &str) -> Result<Option<&'static Defined>> {
    let part = |origin: Origin, cases| -> Result<Option<Part>> {
        let folder = format!("{}/{folder}", origin.folder());
        let Some(cases) = read(&root.join(&folder).join(cases))? else {
            return Ok(None);
        };
        let results = read(&root.join(&folder).join(RESULTS))?.unwrap_or_default();
        Ok(Some(Part {
            folder,
            cases,
            results,
        }))
    };
    let Some(visible) = part(Origin::Skeletons, DEFINITION)? else {
        return Ok(None);
    };
    Ok(Some(Defined::by(Files {
        name: name.to_owned(),
        visible,
        hidden: part(Origin::Solutions, HIDDEN)?,
    })))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        bytes => bytes.map(Some).or_explain("read", path),
    }
}
