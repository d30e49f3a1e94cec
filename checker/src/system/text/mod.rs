//! Reading text as people save it, and showing it safely.

pub(crate) mod lines;
pub(crate) mod message;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use lines::{LongWord, break_line};

/// Prose is wrapped to fit a terminal of 80 columns.
const WIDTH: usize = 78;

/// A domain whose old files are in Windows-1252. With no such hint, the detector takes one short
/// Western name in ten for Czech or Lithuanian.
const WESTERN: &[u8] = b"uk";

/// Reads UTF-8, Windows-1252, or UTF-16 with its byte order mark. The result has no such mark, and
/// every line of it ends with `\n`.
///
/// ```
/// assert_eq!(checker::text::decode(b"caf\xe9\r\n"), "café\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map_or_else(|_| guessed(bytes), Cow::Borrowed);
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\n') {
        text.replace("\r\n", "\n")
    } else {
        text.replace('\r', "\n")
    }
}

fn guessed(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(WESTERN), Utf8Detection::Allow);
    encoding.decode(bytes).0
}

/// Makes someone else's text safe for a terminal: apart from line ends, characters that would move
/// the cursor, change colours or reverse the text are spelt out.
///
/// ```
/// assert_eq!(checker::text::printable("a\x1b[2J"), r"a\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' => safe.push(c),
            '\t' => safe.push_str("    "),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => safe.extend(c.escape_unicode()),
            _ if c.is_control() => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// Wraps each line of `text`, and makes it [`printable`]. As in Markdown, a line that is indented by
/// four spaces is left as it is, so that an instructor can put code in a hint.
pub(crate) fn wrap(text: &str, indent: &str) -> String {
    let wrapped = |line: &str| match Vec::from_iter(line.split_whitespace()).join(" ") {
        words if words.is_empty() || line.starts_with("    ") => line.trim_end().to_owned(),
        words => {
            let rows = break_line(&words, WIDTH - indent.len(), LongWord::Kept);
            indent.to_owned() + &rows.join(&format!("\n{indent}"))
        }
    };
    Vec::from_iter(printable(text).lines().map(wrapped)).join("\n")
}

/// A number with its noun: "1 disk", "3 disks".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// Says which of `names` someone may have meant by `unknown`.
pub(crate) fn suggestion<'a>(unknown: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    match nearest(unknown, names.iter().copied()) {
        Some(name) => format!("Did you mean `{name}`?"),
        None => format!("Choose from: {}.", names.join(", ")),
    }
}

/// The first of the `names` that are most like `unknown`, if any is much like it.
pub(crate) fn nearest<'a>(
    unknown: &str,
    names: impl DoubleEndedIterator<Item = &'a str>,
) -> Option<&'a str> {
    let unknown = unknown.to_lowercase();
    let likeness = |name: &str| {
        let part = !unknown.is_empty() && name.contains(&unknown);
        strsim::normalized_damerau_levenshtein(&unknown, name) + f64::from(part)
    };
    let best = names
        .rev()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|name| likeness(name) >= 0.5)
}

/// Whether a name has only small letters, digits and `-`, and is not empty.
pub(crate) fn is_slug(name: &str) -> bool {
    !name.is_empty()
        && name
            .chars()
            .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
}
