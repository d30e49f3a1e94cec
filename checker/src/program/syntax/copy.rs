//! Makes the copy of an answer that is compiled.

use std::borrow::Cow;

use anyhow::{Result, anyhow};
use proc_macro2::TokenStream;

use super::parser::without_shebang;
use super::probes::{Gap, Legend, MODULE, Plan, Probed, Reach};
use super::{nesting, parser, tokens, walk};
use crate::program::protocol::Site;
use crate::program::sources::Sources;

/// A file with more code than this, in kilobytes, takes too long to parse. Comments do not count.
pub(crate) const LONGEST_FILE: usize = 512;

/// Why a source is not compiled at all.
#[derive(Debug)]
pub(crate) enum Rejection {
    /// It passes a limit of [`nesting`] here.
    TooDeep { file: String, line: u32 },
    /// This file is longer than [`LONGEST_FILE`].
    TooLong { file: String },
    /// It names the probes' [`MODULE`], with which it could feign a recursion.
    NamesProbes,
}

/// An `Err` is a fault of the tool.
pub(crate) fn with_probes(answer: &Sources, plan: Plan) -> Result<Result<Probed, Rejection>> {
    let probed = parser::with_room(|| copy(answer, plan));
    probed.ok_or_else(|| anyhow!("cannot parse {}.", answer.folder()))
}

fn copy(answer: &Sources, plan: Plan) -> Result<Probed, Rejection> {
    let others = answer.files().filter(|(path, _)| !path.ends_with(".rs"));
    if others
        .map(|(_, it)| String::from_utf8_lossy(it))
        .any(|it| it.contains(MODULE))
    {
        return Err(Rejection::NamesProbes);
    }
    let mut files = Vec::new();
    for (path, text) in answer.rust_files() {
        let text = without_shebang(text);
        let tokens = text.parse::<TokenStream>().ok();
        if let Some(line) = tokens.as_ref().and_then(nesting::too_deep) {
            let file = path.to_owned();
            return Err(Rejection::TooDeep { file, line });
        }
        let is_suspect = text.len() > LONGEST_FILE << 10 || text.contains(MODULE);
        if let Some(code) = tokens
            .as_ref()
            .filter(|_| is_suspect)
            .map(TokenStream::to_string)
        {
            if code.len() > LONGEST_FILE << 10 {
                return Err(Rejection::TooLong {
                    file: path.to_owned(),
                });
            } else if code.contains(MODULE) {
                return Err(Rejection::NamesProbes);
            }
        }
        files.push((path, text, tokens));
    }
    let mut probed = Probed {
        sources: answer.clone(),
        legend: Legend::default(),
        is_loosened: false,
    };
    if answer.may_reach_outside() {
        let (what, file, line) = ("any outside file included", answer.root_path(), None);
        probed.legend.gaps.push(Gap { what, file, line });
    }
    for (path, text, tokens) in files {
        let lines = tokens.iter().cloned().flat_map(tokens::placeholders);
        probed
            .legend
            .placeholders
            .extend(lines.map(|line| Site::new(path, line)));
        let tokens = tokens.filter(|_| plan.reach != Reach::Nothing);
        let text = match tokens.and_then(|tokens| syn::parse2(tokens).ok()) {
            Some(syntax) => walk::probe(&mut probed, plan, path, text, &syntax),
            None => {
                probed.is_loosened = true;
                let (what, file, line) = ("all the code", path.to_owned(), None);
                probed.legend.gaps.push(Gap { what, file, line });
                text.to_owned()
            }
        };
        probed.sources.replace(path, text);
    }
    Ok(probed)
}

/// `answer` without its choice of allocator, since the harness needs its own. Safe code can only
/// choose the system's, which that one passes every call on to. No column moves.
pub(crate) fn compatible(answer: &Sources) -> Cow<'_, Sources> {
    const CHOICE: &str = "global_allocator";
    let mut copy = Cow::Borrowed(answer);
    for (path, text) in answer.rust_files().filter(|(_, it)| it.contains(CHOICE)) {
        let mut text = text.to_owned();
        for place in tokens::in_attributes(&text, CHOICE) {
            text.replace_range(place, "allow(dead_code)");
        }
        copy.to_mut().replace(path, text);
    }
    copy
}
