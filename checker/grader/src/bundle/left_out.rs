//! The exercises that workbook.toml leaves out, of which a `Workbook` says nothing.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use checker::{Exercise, MANIFEST, Origin, Workbook};
use toml_edit::{DocumentMut, Item};

use super::selection::Selection;

/// An exercise that students do not get.
pub(crate) struct LeftOut {
    pub(crate) name: String,
    pub(crate) folder: String,
    pub(crate) chapter: String,
}

/// Takes workbook.toml without the exercises that it leaves out, and returns those.
pub(crate) fn take_manifest(selection: &mut Selection) -> Result<Vec<LeftOut>> {
    let mut left_out = Vec::new();
    selection.take(MANIFEST)?;
    selection.edit(MANIFEST, |text| {
        let mut manifest: DocumentMut = text.parse()?;
        let mut entries = take_tables(&mut manifest, "exercise");
        entries.retain(|entry| {
            let field = |key| entry.get(key).and_then(Item::as_str).unwrap_or_default();
            let stays = field("role") != "left-out";
            if !stays {
                left_out.push(LeftOut {
                    name: field("name").to_owned(),
                    folder: field("folder").to_owned(),
                    chapter: field("chapter").to_owned(),
                });
            }
            stays
        });
        manifest.insert("exercise", entries.into());
        let mut parts = take_tables(&mut manifest, "part");
        for names in parts
            .iter_mut()
            .filter_map(|it| it.get_mut("exercises")?.as_array_mut())
        {
            names.retain(|name| left_out.iter().all(|it| name.as_str() != Some(&it.name)));
        }
        manifest.insert("part", parts.into());
        // An assignment that needs such an exercise is not set yet.
        let mut assignments = take_tables(&mut manifest, "assignment");
        assignments.retain(|it| {
            let mut names = it
                .get("exercises")
                .and_then(Item::as_array)
                .into_iter()
                .flatten();
            names.all(|name| left_out.iter().all(|it| name.as_str() != Some(&it.name)))
        });
        manifest.insert("assignment", assignments.into());
        Ok(manifest.to_string())
    })?;
    Ok(left_out)
}

/// The ids of the mistakes that only the exercises in `left_out` have.
pub(crate) fn own_mistakes(workbook: &Workbook, left_out: &[LeftOut]) -> Result<BTreeSet<String>> {
    let mut ids = BTreeSet::new();
    for LeftOut { name, folder, .. } in left_out {
        ids.extend(
            Exercise::built_in_mistake_ids(name)
                .into_iter()
                .map(String::from),
        );
        ids.extend(listed_mistakes(&workbook.root, folder)?);
    }
    for exercise in &workbook.exercises {
        let built_in = exercise.mistake_ids();
        let listed = listed_mistakes(&workbook.root, &exercise.folder)?;
        ids.retain(|id| !listed.contains(id) && !built_in.contains(&id.as_str()));
    }
    Ok(ids)
}

/// The ids in the exercise.toml of the exercise in `folder`, if it has one.
fn listed_mistakes(root: &Path, folder: &str) -> Result<Vec<String>> {
    let skeleton = root.join(Origin::Skeletons.folder()).join(folder);
    let path = skeleton.join("exercise.toml");
    if !path.exists() {
        return Ok(Vec::new());
    }
    let unreadable = || format!("cannot read {}", path.display());
    let bytes = fs::read(&path).with_context(unreadable)?;
    let text = checker::text::decode(&bytes);
    let mistakes = take_tables(&mut text.parse().with_context(unreadable)?, "mistake");
    let ids = mistakes.iter().filter_map(|it| it.get("id")?.as_str());
    Ok(ids.map(str::to_owned).collect())
}

/// Removes the list of tables `key`, whether it is written as `[[key]]` or inline.
fn take_tables(document: &mut DocumentMut, key: &str) -> toml_edit::ArrayOfTables {
    let item = document.remove(key).unwrap_or_default();
    item.into_array_of_tables().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exercise_defined_by_data_lists_its_mistakes() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("exercises/.skeletons/14_mine");
        fs::create_dir_all(&folder).unwrap();
        let data = "version = 1\n[[mistake]]\nid = 'one'\n[[mistake]]\nid = 'two'\n";
        fs::write(folder.join("exercise.toml"), data).unwrap();
        let listed = |folder| listed_mistakes(root.path(), folder).unwrap();
        assert_eq!(listed("14_mine"), ["one", "two"]);
        assert!(listed("15_other").is_empty());
    }
}
