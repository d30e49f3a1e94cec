//! Joins repositories that are named like `hw2-LOGIN` to the ids of a gradebook.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::submission::{CourseSite, Submission};

use crate::spreadsheet::table::{Row, Table, text_of};

/// Each begins with the names in GitHub Classroom's files.
const LOGIN: &[&str] = &["github username", "login", "username", "github"];
const ID: &[&str] = &["identifier", "roster identifier", "id"];

/// Tells each submission whom the roster at `path` has for it, if anyone.
pub(crate) fn join(
    path: &Path,
    assignment: Option<&str>,
    submissions: &mut [Submission],
) -> Result<()> {
    let read = || parse(&fs::read(path)?);
    let ids = read().with_context(|| format!("cannot use the roster {}", path.display()))?;
    let mut plain = Vec::from_iter(
        submissions
            .iter_mut()
            .filter(|it| it.site == CourseSite::Plain),
    );
    let names = Vec::from_iter(plain.iter().map(|it| it.id.to_lowercase()));

    // A login may have dashes in it too. So the prefix is the assignment's name, or else the one that
    // leaves a login in most names.
    let id = |name: &str, prefix: &str| ids.get(name.strip_prefix(prefix)?);
    let prefixes = names
        .iter()
        .flat_map(|name| name.match_indices(['-', '_']).map(|(at, _)| &name[..=at]));
    let named = assignment
        .map(|it| it.to_lowercase() + "-")
        .filter(|it| names.iter().any(|name| name.starts_with(it)));
    // A prefix of several words must be that of every name, and one name cannot show it.
    let is_borne_out = |it: &&str| {
        it.matches(['-', '_']).count() == 1
            || names.iter().filter(|name| name.starts_with(it)).count() == names.len().max(2)
    };
    let mut prefixes = match &named {
        Some(named) => vec![&**named],
        None => Vec::from_iter(prefixes.filter(is_borne_out).chain([""])),
    };
    prefixes.sort_by_key(|it| (it.len(), *it));
    prefixes.dedup();
    let joined = |prefix: &&str| {
        names
            .iter()
            .filter(|name| id(name, prefix).is_some())
            .count()
    };
    let prefix = prefixes
        .into_iter()
        .rev()
        .max_by_key(joined)
        .filter(|it| joined(it) > 0);
    let prefix = prefix.with_context(|| {
        format!(
            "no submission's name ends with a login of the roster {}; name each like hw2-LOGIN",
            path.display()
        )
    })?;
    for (submission, name) in plain.iter_mut().zip(&names) {
        submission.enrolled_as = id(name, prefix).cloned();
        submission.login = id(name, prefix).map(|_| name[prefix.len()..].to_owned());
    }
    Ok(())
}

/// The id for each login.
fn parse(bytes: &[u8]) -> Result<BTreeMap<String, String>> {
    let columns = |header: &Row| header.position(LOGIN).zip(header.position(ID));
    let ((login, id), table) = Table::parse(&text_of(bytes)?, columns)?
        .context("no header was found; the first row must be login,id")?;
    let mut ids = BTreeMap::new();
    for row in &table.rows {
        let (login, id) = (
            row.cell(login).trim_start_matches('@').to_lowercase(),
            row.cell(id),
        );
        if !login.is_empty() && !id.is_empty() {
            let earlier = ids.insert(login.clone(), id.to_owned());
            ensure!(
                earlier.is_none_or(|it| it == id),
                "line {}: an earlier row has another id for \"{login}\"; remove one of the two",
                row.line
            );
        }
    }
    Ok(ids)
}
