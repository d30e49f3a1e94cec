//! Reads the files of an exercise that is defined by data.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::exercise::{Medium, Origin};
use crate::exercises::function::defined::Defined;
use crate::exercises::function::files::{CONTRACT, CaseFile, DEFINITION, Files, HIDDEN, RESULTS};
use crate::sheet::form::Sheet;
use crate::sheet::set::{QUESTIONS_FILE, QuestionSet};
use crate::system::files::read_if_there;
use crate::system::text;

/// The exercise in `folder` of the workbook at `root`, if files define it.
pub(super) fn load(root: &Path, name: &str, folder: &str) -> Result<Option<Medium>> {
    let Some(mut files) = visible_files(root, name, folder)? else {
        return Ok(questions(root, name, folder)?.map(|it| Medium::Sheet(Sheet::Set(it))));
    };
    files.hidden = part(root, Origin::Solutions, folder, HIDDEN)?;
    Ok(Some(Medium::Function(Defined::by(files))))
}

/// They live as long as the process, so each text is read only once.
fn questions(root: &Path, name: &str, folder: &str) -> Result<Option<&'static QuestionSet>> {
    static KNOWN: Mutex<Vec<&QuestionSet>> = Mutex::new(Vec::new());
    let path = format!("{}/{folder}/{QUESTIONS_FILE}", Origin::Skeletons.folder());
    let Some(source) = read_if_there(&root.join(&path))?.map(|it| text::decode(&it)) else {
        return Ok(None);
    };
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(same) = known
        .iter()
        .find(|it| it.name == name && it.source == source)
    {
        return Ok(Some(same));
    }
    known.push(Box::leak(Box::new(QuestionSet::read(
        name, &path, &source,
    )?)));
    Ok(known.last().copied())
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
