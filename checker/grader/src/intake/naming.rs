//! The names that Canvas and Moodle give to the files in their downloads.

/// One way to read a Canvas name: `<name>_[LATE_]<user>_<attachment>_<file>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CanvasName<'a> {
    /// The student's or group's name as Canvas squeezes it, or `anon`.
    pub(crate) name: &'a str,
    /// The user id, or the anonymous id.
    pub(crate) id: &'a str,
    /// Whether it came in after the due date.
    pub(crate) late: bool,
    /// The student's own name for the file. Typed text and links have none.
    pub(crate) upload: Option<&'a str>,
}

impl<'a> CanvasName<'a> {
    /// Reads `entry`. A name or a file may itself hold numbers (`team_7_1001_5001_a.rs`), so of
    /// several readings this takes one whose id is `enrolled`, and then the first that looks most
    /// like Canvas's own numbers.
    pub(crate) fn parse(entry: &'a str, enrolled: impl Fn(&str) -> bool) -> Option<Self> {
        Self::likeliest(entry, enrolled, |_| false)
    }

    /// Like [`CanvasName::parse`], for a download in which some readings have `several_uploads`.
    pub(super) fn likeliest(
        entry: &'a str,
        enrolled: impl Fn(&str) -> bool,
        several_uploads: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let doubts = |it: &Self| {
            let attachment = it.attachment(entry);
            [
                !it.late,
                attachment.is_some_and(|number| number.starts_with('0')),
                !enrolled(it.id),
                attachment.is_some_and(|number| number.len() < 3),
                !several_uploads(it),
                it.id.len() < 3,
            ]
        };
        Self::anonymous(entry).or_else(|| Self::readings(entry).min_by_key(doubts))
    }

    /// Every way to read `entry` as a name with a user id.
    pub(super) fn readings(entry: &'a str) -> impl Iterator<Item = Self> {
        let breaks = entry.match_indices('_');
        breaks.filter_map(|(at, _)| Self::reading(&entry[..at], &entry[at + 1..]))
    }

    /// The id of the upload, in the `entry` that this was read from.
    pub(super) fn attachment(&self, entry: &'a str) -> Option<&'a str> {
        entry.strip_suffix(self.upload?)?.rsplit('_').nth(1)
    }

    fn reading(name: &'a str, rest: &'a str) -> Option<Self> {
        let (late, rest) = strip_late(rest);
        let (id, rest) = rest.split_once('_')?;
        let squeezed = !name.contains(|c: char| c.is_ascii_uppercase() || " -.,".contains(c));
        if !squeezed || !is_number(id) {
            return None;
        }
        Some(Self {
            name,
            id,
            late,
            upload: upload(rest)?,
        })
    }

    fn anonymous(entry: &'a str) -> Option<Self> {
        let (late, rest) = strip_late(entry);
        let (id, rest) = rest.strip_prefix("anon_")?.split_once('_')?;
        if id.len() != 5 || !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return None;
        }
        Some(Self {
            name: "anon",
            id,
            late,
            upload: upload(rest)?,
        })
    }
}

fn strip_late(text: &str) -> (bool, &str) {
    text.strip_prefix("LATE_")
        .map_or((false, text), |rest| (true, rest))
}

/// What follows the user id: `Some(None)` for typed text or a link, `Some(file)` for an upload.
fn upload(rest: &str) -> Option<Option<&str>> {
    if matches!(rest, "text.html" | "link.html") {
        return Some(None);
    }
    let (attachment, file) = rest.split_once('_')?;
    is_number(attachment).then_some(Some(file))
}

/// Undoes what Canvas does to a name that it has seen before: `helper-2.rs`, `helper-<UUID>.rs`
/// and `helper.rs<UUID>` were all sent as `helper.rs`.
pub(crate) fn as_uploaded(file: &str) -> String {
    let file = strip_uuid(file).unwrap_or(file);
    let Some((stem, extension)) = file.split_once('.') else {
        return file.to_owned();
    };
    let counted = stem
        .rsplit_once('-')
        .filter(|(_, count)| is_number(count))
        .map(|(stem, _)| stem);
    format!(
        "{}.{extension}",
        strip_uuid(stem).or(counted).unwrap_or(stem)
    )
}

fn strip_uuid(text: &str) -> Option<&str> {
    let (rest, uuid) = text.split_at_checked(text.len().checked_sub(36)?)?;
    let lengths = uuid.split('-').map(str::len);
    let hex = uuid
        .bytes()
        .all(|byte| byte == b'-' || byte.is_ascii_hexdigit());
    (hex && lengths.eq([8, 4, 4, 4, 12])).then(|| rest.trim_end_matches(['-', '.', '_']))
}

/// A Moodle name: `<name>_<id>_assignsubmission_<kind>`, as a folder or in front of a file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoodleName<'a> {
    /// The student's or group's name.
    pub(crate) name: &'a str,
    /// The participant or group id. The default group has none.
    pub(crate) id: Option<&'a str>,
    /// All that stands before `_assignsubmission_`, which feedback files must repeat.
    pub(crate) prefix: &'a str,
    /// The file's own name in a flat download; empty for a folder.
    pub(crate) file: &'a str,
}

impl<'a> MoodleName<'a> {
    /// Reads the name of a file or folder at the top of the download.
    pub(crate) fn parse(entry: &'a str) -> Option<Self> {
        let (prefix, rest) = entry.split_once("_assignsubmission_")?;
        let (name, id) = match prefix.rsplit_once('_') {
            Some((name, id)) if is_number(id) => (name, Some(id)),
            _ => (prefix, None),
        };
        let file = rest.split_once('_').map_or("", |(_kind, file)| file);
        Some(Self {
            name,
            id,
            prefix,
            file,
        })
    }
}

/// Whether `text` is one or more digits.
pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
