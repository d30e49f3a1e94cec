//! Answers that are identical apart from white space. Short ones often are by chance, so only
//! those count that add enough to the skeleton.

use checker::{Sources, tokens};

use crate::digest::digest;
use crate::intake::answers::AnswerFiles;

/// An answer must add this much code, or this much comment, in characters other than white space.
pub(crate) const CODE: usize = 500;
pub(crate) const COMMENT: usize = 60;

/// What `answer` shares with every copy of it, if it adds enough to `skeleton`.
pub(super) fn of(answer: &AnswerFiles, skeleton: &Sources) -> Option<String> {
    let skeleton = skeleton.root_text().unwrap_or_default();
    let (given, (given_code, _)) = (squeezed(skeleton), measure(skeleton));
    let (mut code, mut comment) = (0, 0);
    for text in answer.files.values() {
        let (length, comments) = measure(text);
        code += length;
        let own = comments.iter().filter(|it| !given.contains(*it));
        comment += own.map(|it| it.chars().count()).sum::<usize>();
    }
    let mut texts: Vec<_> = answer.files.values().map(|text| squeezed(text)).collect();
    texts.sort();
    (code >= given_code + CODE || comment >= COMMENT).then(|| digest(texts))
}

/// The length of the code in `text`, and each line of its comments.
fn measure(text: &str) -> (usize, Vec<String>) {
    let (mut code, mut comments, mut end) = (0, Vec::new(), 0);
    for token in tokens(text) {
        comments.extend(text[end..token.start].lines().map(squeezed));
        end = token.end;
        code += text[token].chars().count();
    }
    comments.extend(text[end..].lines().map(squeezed));
    (code, comments)
}

fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}
