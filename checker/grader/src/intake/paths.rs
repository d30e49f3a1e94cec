//! Paths within a submission, which are text with `/` between the parts.

use std::ffi::OsStr;

use checker::files::is_in_target;
use checker::text::decode;

/// Whether `path` is a build product, or was put there by an editor, git or the operating system.
pub(crate) fn is_clutter(path: &str) -> bool {
    is_in_target(path)
        || path.split('/').any(|part| {
            part.starts_with('.')
                || matches!(
                    part,
                    "__MACOSX" | "node_modules" | "Thumbs.db" | "desktop.ini"
                )
        })
}

/// Whether `path` is clutter in which no student keeps work.
pub(crate) fn is_machine_made(path: &str) -> bool {
    let parts: Vec<_> = path.split('/').collect();
    let is_tools = |part: &&str| matches!(*part, ".git" | "__MACOSX" | "node_modules");
    parts
        .iter()
        .any(|part| is_tools(part) || part.starts_with("._"))
        || is_in_target(&parts[..parts.len().saturating_sub(2)].join("/"))
}

/// Whether `path` is a script for Cargo, which is never run. Under `src`, it is a module.
pub(super) fn is_build_script(path: &str) -> bool {
    file_name(path) == "build.rs" && !path.split('/').any(|part| part == "src")
}

/// A file name as text, even where it is not UTF-8.
pub(crate) fn name_of(name: &OsStr) -> String {
    name.to_str()
        .map_or_else(|| decode(name.as_encoded_bytes()), str::to_owned)
}

/// The last part of `path`.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// `name` within `folder`. Either may be empty.
pub(crate) fn join(folder: &str, name: &str) -> String {
    let slash = if folder.is_empty() || name.is_empty() {
        ""
    } else {
        "/"
    };
    format!("{folder}{slash}{name}")
}

/// `path` up to and with its last `/`.
pub(crate) fn folder_of(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The way from `folder`, which ends in `/` or is empty, to `path`.
pub(crate) fn relative(folder: &str, path: &str) -> String {
    match path.strip_prefix(folder) {
        Some(rest) => rest.to_owned(),
        None => format!(
            "../{}",
            relative(folder_of(&folder[..folder.len() - 1]), path)
        ),
    }
}
