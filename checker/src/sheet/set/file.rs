//! The keys of `questions.toml`, and the choices of numbers that they allow.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::posed::Asked;
use crate::sheet::answers::HEADINGS;
use crate::sheet::solver::bound::Dominant;
use crate::system::text::is_slug;
use crate::system::toml_file::{self, TomlError};

const VERSION: u32 = 1;

/// `verify` solves each choice of a question's numbers, so there may be no more than this.
const MOST_CHOICES: usize = 5000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: u32,
    question: Vec<Spanned<QuestionTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct QuestionTable {
    pub(super) title: String,
    pub(super) text: String,
    pub(super) recurrence: Option<String>,
    #[serde(default)]
    numbers: BTreeMap<String, Options>,
    /// Only the choices in which this dominates are drawn.
    pub(super) only: Option<Dominant>,
    pub(super) ask: Vec<AskTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AskTable {
    pub(super) name: Spanned<String>,
    #[serde(rename = "for")]
    pub(super) topic: Asked,
    pub(super) text: Option<String>,
    pub(super) recurrence: Option<String>,
    pub(super) n: Option<String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "write `{ from = 2, to = 9 }`, or a list of whole numbers, of texts, or of tables of those"
)]
enum Options {
    List(Vec<Pick>),
    Range { from: u32, to: u32 },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Pick {
    Number(i64),
    Text(String),
    /// Values that belong together.
    Table(BTreeMap<String, Pick>),
}

/// What each `{name}` stands for.
pub(super) struct Choice(Vec<(String, String)>);

pub(super) fn read(path: &str, source: &str) -> Result<Vec<QuestionTable>> {
    toml_file::read(path, source, VERSION, |file: File| {
        let mut names = Vec::from(HEADINGS);
        for question in &file.question {
            let (table, refusal) = (question.get_ref(), |it: &str| {
                Err(TomlError(question.span(), it.to_owned()))
            });
            if table.ask.is_empty() {
                return refusal("this question's `ask` is empty");
            } else if !(1..=MOST_CHOICES).contains(&table.choices()) {
                return refusal(&format!(
                    "this question's numbers must leave from 1 to {MOST_CHOICES} choices"
                ));
            } else if let Some(name) = table.unknown_name() {
                return refusal(&format!(
                    "this question has `{{{name}}}` in it, which its `numbers` do not give"
                ));
            }
            for ask in &table.ask {
                let name = ask.name.get_ref();
                let problem = if !is_slug(name) {
                    "a name has small letters, digits and `-`"
                } else if names.contains(&&**name) {
                    "this name is taken"
                } else if ask.recurrence.is_none() && table.recurrence.is_none() {
                    "give this, or its question, a `recurrence`"
                } else {
                    names.push(name);
                    continue;
                };
                return Err(TomlError(ask.name.span(), problem.to_owned()));
            }
        }
        Ok(file.question.into_iter().map(Spanned::into_inner).collect())
    })
}

impl QuestionTable {
    pub(super) fn choices(&self) -> usize {
        self.numbers
            .values()
            .fold(1, |all, it| all.saturating_mul(it.len()))
    }

    /// `index` is below the number of choices. `{recurrence}` stands for the question's own.
    pub(super) fn choice(&self, mut index: usize) -> Choice {
        let mut choice = Choice(Vec::new());
        for (name, options) in &self.numbers {
            match options {
                Options::List(picks) => choice.add(name, &picks[index % picks.len()]),
                Options::Range { from, .. } => choice.add(
                    name,
                    &Pick::Number(i64::from(*from) + (index % options.len()) as i64),
                ),
            }
            index /= options.len();
        }
        let recurrence = self
            .recurrence
            .as_ref()
            .map(|it| ("recurrence".to_owned(), choice.fill(it)));
        choice.0.extend(recurrence);
        choice
    }

    /// A name between braces that nothing fills in, so that students would read it as it stands.
    fn unknown_name(&self) -> Option<String> {
        let texts = self
            .ask
            .iter()
            .flat_map(|it| &it.text)
            .chain([&self.title, &self.text]);
        let filled = self.choice(0).fill(&String::from_iter(texts.cloned()));
        // Between quotes it may be Rust's own, as in `println!("{n}")`.
        let unquoted = String::from_iter(filled.lines().flat_map(|it| it.split('"').step_by(2)));
        let mut names = unquoted
            .split('{')
            .skip(1)
            .filter_map(|it| Some(it.split_once('}')?.0));
        let is_name = |it: &&str| {
            it.starts_with(char::is_alphabetic)
                && it.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        };
        names.find(is_name).map(str::to_owned)
    }
}

impl Options {
    fn len(&self) -> usize {
        match self {
            Options::List(picks) => picks.len(),
            Options::Range { from, to } => (*to as usize + 1).saturating_sub(*from as usize),
        }
    }
}

impl Choice {
    pub(super) fn fill(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), value)
        })
    }

    fn add(&mut self, name: &str, pick: &Pick) {
        match pick {
            Pick::Number(number) => self.0.push((name.to_owned(), number.to_string())),
            Pick::Text(text) => self.0.push((name.to_owned(), text.clone())),
            Pick::Table(table) => table
                .iter()
                .for_each(|(key, it)| self.add(&format!("{name}.{key}"), it)),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = self
            .0
            .iter()
            .filter(|(name, value)| name != "recurrence" && !value.contains('\n'));
        match Vec::from_iter(shown.map(|(name, value)| format!("{name} = {value}"))).join(", ") {
            text if text.is_empty() => f.write_str("no numbers"),
            text => f.write_str(&text),
        }
    }
}
