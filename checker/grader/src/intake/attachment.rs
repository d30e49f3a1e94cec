//! A file that is not read as an answer, but may hide one, or be what an override was given for.

use std::io::Read;

use checker::text::decode;

use super::outline::Outline;
use crate::digest::digest;

/// So much is read of one such file, and of all in one submission.
const ONE: u64 = 256 << 10;
const ALL: u64 = 16 << 20;

/// What is kept of one.
pub(super) struct Attachment {
    /// Of its size and its beginning.
    pub(super) digest: String,
    /// The functions that it defines with a body, if it is text.
    pub(super) functions: Vec<String>,
}

impl Attachment {
    /// Adds the bytes that it reads to `spent`. What cannot be read counts as empty.
    pub(super) fn read(size: u64, contents: Option<impl Read>, spent: &mut u64) -> Self {
        let mut bytes = Vec::new();
        if let Some(contents) = contents {
            let _ = contents.take(ONE.min(ALL - *spent)).read_to_end(&mut bytes);
        }
        *spent += bytes.len() as u64;
        let has_code = bytes.windows(3).any(|three| three == b"fn ");
        let text = if has_code {
            decode(&bytes)
        } else {
            String::new()
        };
        Self {
            digest: digest([&size.to_le_bytes()[..], &bytes]),
            functions: Outline::of(&text).worked().map(str::to_owned).collect(),
        }
    }
}
