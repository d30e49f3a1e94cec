//! A file that is not Rust. It may be a sheet, hide an answer, or be what an override was given for.

use std::io::Read;

use checker::text::decode;
use checker::{Answers, Items};

use super::paths::file_name;
use crate::digest::digest;

/// So much is read of one such file, and of all in one submission.
const ONE: u64 = 256 << 10;
const ALL: u64 = 16 << 20;

const README: &str = include_str!("../../assets/handout-readme.md");

/// What is kept of one.
pub(super) struct Attachment {
    /// Of its size and its beginning.
    pub(super) digest: String,
    /// The functions that it defines with a body, if it is text.
    pub(super) functions: Vec<String>,
    /// Whether it begins and ends as the README of a handout does.
    pub(super) is_handouts_readme: bool,
    /// Its text, if it has the name or the lines of a sheet.
    pub(super) sheet: Option<String>,
}

impl Attachment {
    /// Adds the bytes that it reads to `spent`. What cannot be read counts as empty.
    pub(super) fn read(
        path: &str,
        size: u64,
        contents: Option<impl Read>,
        spent: &mut u64,
    ) -> Self {
        let mut bytes = Vec::new();
        if let Some(contents) = contents {
            let _ = contents.take(ONE.min(ALL - *spent)).read_to_end(&mut bytes);
        }
        *spent += bytes.len() as u64;
        let is_named = file_name(path) == checker::SHEET_FILE;
        let is_text = is_named || !bytes.contains(&0) || bytes.starts_with(&[0xFF, 0xFE]);
        let text = if is_text {
            decode(&bytes)
        } else {
            String::new()
        };
        // Prose may hold a lone quotation mark, so each piece is read by itself.
        let functions = text.split("fn ").skip(1).filter_map(|piece| {
            let code = format!("fn {piece}");
            Items::of(&code).worked().next().map(str::to_owned)
        });
        let (head, _) = README.split_once('@').unwrap_or_default();
        let (_, tail) = README.rsplit_once('@').unwrap_or_default();
        let is_read = bytes.len() as u64 >= size.min(ONE);
        let is_sheet = is_read && (is_named || Answers::read(&text).is_a_sheet());
        Self {
            digest: digest([&size.to_le_bytes()[..], &bytes]),
            functions: functions.collect(),
            is_handouts_readme: text.starts_with(head) && text.ends_with(tail),
            sheet: is_sheet.then_some(text),
        }
    }
}
