//! Text for people, in blocks, so that a terminal and a page can each lay it out.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Paragraphs and listings. As plain text, an empty line parts them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Message(pub(crate) Vec<Block>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Block {
    Paragraph(String),
    /// Lines that are shown as they are, indented by four spaces.
    Listing(String),
}

impl Message {
    pub(crate) fn paragraph(mut self, text: impl Into<String>) -> Self {
        self.0.push(Block::Paragraph(text.into()));
        self
    }

    pub(crate) fn listing(mut self, text: impl Into<String>) -> Self {
        self.0.push(Block::Listing(text.into()));
        self
    }

    /// Puts a sentence at the start of the first paragraph, or above a listing.
    pub(crate) fn prepend(&mut self, sentence: &str) {
        match self.0.first_mut() {
            Some(Block::Paragraph(text)) => *text = format!("{sentence} {text}"),
            _ => self.0.insert(0, Block::Paragraph(sentence.to_owned())),
        }
    }

    /// Puts a sentence at the end of the last paragraph, or below a listing.
    pub(crate) fn append(&mut self, sentence: &str) {
        match self.0.last_mut() {
            Some(Block::Paragraph(text)) => *text = format!("{text} {sentence}"),
            _ => self.0.push(Block::Paragraph(sentence.to_owned())),
        }
    }

    /// All its words, as one paragraph.
    pub(crate) fn in_one_line(&self) -> String {
        Vec::from_iter(self.to_string().split_whitespace()).join(" ")
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(paragraph: T) -> Self {
        Message::default().paragraph(paragraph)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Block::to_string)).join("\n\n"))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Block::Paragraph(text) => f.write_str(text),
            Block::Listing(text) => {
                f.write_str(&Vec::from_iter(text.lines().map(|it| format!("    {it}"))).join("\n"))
            }
        }
    }
}
