//! The two forms of sheet, behind one face.

use anyhow::Result;

use super::answers::{Answers, NAMES};
use super::id::Id;
use super::questions::{self, Question};
use super::set::QuestionSet;
use super::set::posed::Posed;

/// The name of the built-in sheet.
pub const ANALYSIS: &str = "analysis";

/// The id of a model answer that the solver writes.
const MODEL_ID: &str = "example";

/// Every sheet has this comment, unless the student has taken its questions out.
const LANDMARK: &str = "# 1. ";

#[derive(Clone, Copy)]
pub(crate) enum Sheet {
    Analysis,
    Set(&'static QuestionSet),
}

impl Sheet {
    /// Its exercise's name.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Sheet::Analysis => ANALYSIS,
            Sheet::Set(set) => &set.name,
        }
    }

    /// The name of each answer, in order. Each is also a check.
    pub(crate) fn names(self) -> Vec<&'static str> {
        match self {
            Sheet::Analysis => NAMES.into(),
            Sheet::Set(set) => set.names().collect(),
        }
    }

    /// What is asked of `id`, in that order. Only an instructor's file can fail.
    pub(crate) fn questions(self, id: &Id) -> Result<Vec<Question>> {
        Ok(match self {
            Sheet::Analysis => questions::of(id).collect(),
            Sheet::Set(set) => set
                .of(id)?
                .into_iter()
                .map(|it| Question::Set(it.into()))
                .collect(),
        })
    }

    /// The sheet for `id`, with no answers.
    pub(crate) fn blank(self, id: &Id) -> Result<String> {
        match self {
            Sheet::Analysis => Ok(questions::blank_sheet(id)),
            Sheet::Set(set) => written(set, id, |_| ""),
        }
    }

    /// A sheet with all its answers, if the solver supplies those.
    pub(crate) fn model(self) -> Option<Result<String>> {
        let Sheet::Set(set) = self else { return None };
        Some(written(set, &Id::read(MODEL_ID).ok()?, |it| &it.key))
    }

    /// Whether the comments of `text` set questions, and they are not those of its id.
    pub(crate) fn has_other_questions(self, text: &str) -> bool {
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        let blank = |id: Option<Id>| id.and_then(|it| self.blank(&it).ok()).unwrap_or_default();
        let (here, own) = (squeezed(text), blank(Answers::read(text).id()));
        let is_drawn = |line: &&str| match self {
            Sheet::Analysis => line.contains("  tick(") || line.contains("A program calls"),
            Sheet::Set(_) => line.starts_with("#   "),
        };
        let sets_questions = match self {
            Sheet::Analysis => here.contains("fnshrink"),
            Sheet::Set(_) => text.contains(LANDMARK) && text.contains("#     "),
        };
        sets_questions
            && !own
                .lines()
                .filter(is_drawn)
                .all(|line| here.contains(&squeezed(line)))
    }
}

fn written(set: &QuestionSet, id: &Id, answer: impl Fn(&Posed) -> &str) -> Result<String> {
    let head = include_str!("set/head.toml.in")
        .replace("@NAME@", &set.name)
        .replace("@ID@", &id.to_string());
    Ok(head + &set.lines(id, answer)?)
}
