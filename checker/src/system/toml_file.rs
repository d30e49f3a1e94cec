//! TOML files that have a version, and whose every complaint names a line.

use std::ops::Range;

use anyhow::{Error, Result, anyhow, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

/// What is wrong, and at which bytes.
pub(crate) struct TomlError(pub(crate) Range<usize>, pub(crate) String);

impl From<toml::de::Error> for TomlError {
    fn from(error: toml::de::Error) -> Self {
        TomlError(
            error.span().unwrap_or(0..0),
            error.message().replace("f64", "a number"),
        )
    }
}

/// Read first and alone, so that a later format is reported as that, and not as misspelt keys.
#[derive(Deserialize)]
struct Versioned {
    version: Spanned<u32>,
}

/// Reads `source`, the text of the file at `path`, and gives what `check` makes of its contents.
pub(crate) fn read<Contents: DeserializeOwned, T>(
    path: &str,
    source: &str,
    version: u32,
    check: impl FnOnce(Contents) -> Result<T, TomlError>,
) -> Result<T> {
    if source.contains('\0') {
        bail!(
            "{path} has NUL characters in it, as UTF-16 without a byte order mark does. \
             Save it as UTF-8."
        );
    }
    let contents = || {
        let table = toml::de::DeTable::parse(source)?;
        let found = Versioned::deserialize(toml::de::Deserializer::from(table.clone()))?.version;
        if *found.get_ref() != version {
            let problem = format!("this checker reads version {version} of the file only");
            return Err(TomlError(found.span(), problem));
        }
        check(Contents::deserialize(toml::de::Deserializer::from(table))?)
    };
    contents().map_err(|error| error.in_file(path, source))
}

impl TomlError {
    /// The complaint with its line, in the file at `path` whose text is `source`.
    pub(crate) fn in_file(self, path: &str, source: &str) -> Error {
        let TomlError(span, problem) = self;
        let before = source.get(..span.start).unwrap_or(source);
        let number = before.matches('\n').count() + 1;
        let line = source.lines().nth(number - 1).unwrap_or_default();
        let line: String = line.chars().take(100).collect();
        anyhow!(
            "{path}, line {number}: {problem}\n\n    {line}\n\n\
             Mend the file there, or get a fresh copy of it."
        )
    }
}
