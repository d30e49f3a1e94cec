//! Names for files, made from what students are called.

use std::collections::HashSet;

use checker::text::printable;

/// The names in one folder, as a disk that ignores letter case sees them.
#[derive(Default)]
pub(super) struct Taken(HashSet<String>);

impl Taken {
    /// Whether `name` was free. It is no longer.
    pub(super) fn take(&mut self, name: &str) -> bool {
        self.0.insert(name.to_lowercase())
    }

    /// `stem` made [`safe`], and `ending`, with a number between them if that name is taken.
    pub(super) fn unused(&mut self, stem: &str, ending: &str) -> String {
        let stem = safe(stem);
        let mut name = format!("{stem}{ending}");
        let mut count = 1;
        while !self.take(&name) {
            count += 1;
            name = format!("{stem}-{count}{ending}");
        }
        name
    }
}

/// `name` as one file name that any system allows, and shows as it is.
pub(super) fn safe(name: &str) -> String {
    const LONGEST: usize = 230;
    let is_unseen = |c: char| c.is_control() || printable(&c.to_string()).chars().ne([c]);
    let mut name = name.replace(|c| is_unseen(c) || r#"/\:*?"<>|"#.contains(c), "_");
    if name.len() > LONGEST {
        // The middle goes: the ids are near the start, and the kind of file is at the end.
        name.replace_range(
            name.floor_char_boundary(LONGEST - 40)..name.ceil_char_boundary(name.len() - 40),
            "",
        );
    }
    if name.is_empty() || name.starts_with('.') || is_device(&name) {
        name.insert(0, '_');
    }
    if name.ends_with(['.', ' ']) {
        name.push('_');
    }
    name
}

/// Whether Windows keeps `name` for a device, as it does `CON` and `COM1` with any ending.
fn is_device(name: &str) -> bool {
    let stem = name
        .split('.')
        .next()
        .unwrap_or(name)
        .trim_end()
        .to_lowercase();
    match stem.strip_suffix(char::is_numeric) {
        Some(port) => matches!(port, "com" | "lpt"),
        None => matches!(&*stem, "con" | "conin$" | "conout$" | "prn" | "aux" | "nul"),
    }
}
