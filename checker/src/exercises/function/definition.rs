//! Reads `exercise.toml` and `hidden.toml`. Every complaint names a line.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::cases::{CaseTable, Generator, Sample};
use super::evaluate::{self, Scope};
use super::files::{DEFINITION, Files, HIDDEN};
use super::value::Value;
use super::work::{GrowthRate, WorkBound};
use crate::program::syntax::expression::{self, Expression};
use crate::program::syntax::signature::Signature;
use crate::system::text;
use crate::system::toml_file::{self, TomlError};

const VERSION: u32 = 1;

/// What a condition on a mistake knows, apart from the parameters.
const FACTS: [&str; 5] = ["n", "ending", "result", "expected", "branches"];

/// The values of its `ending`.
pub(super) const ENDINGS: [&str; 7] = [
    "wrong",
    "endless",
    "underflow",
    "overflow",
    "index",
    "panic",
    "costly",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct DefinitionFile {
    #[serde(rename = "version")]
    _version: u32,
    signature: Spanned<String>,
    size: Spanned<String>,
    comparisons: Option<Spanned<String>>,
    calls: Option<Spanned<String>>,
    depth: Option<Spanned<String>>,
    fewest_calls: Option<Spanned<String>>,
    work: Option<Spanned<String>>,
    work_input: Option<Spanned<String>>,
    #[serde(default)]
    forbidden: Vec<String>,
    cases: Spanned<Vec<CaseTable>>,
    #[serde(default)]
    mistake: Vec<MistakeTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hidden {
    #[serde(rename = "version")]
    _version: u32,
    cases: Vec<CaseTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakeTable {
    id: Spanned<String>,
    when: Spanned<String>,
    message: String,
    hint: Option<String>,
}

/// An exercise, as its files define it.
pub(super) struct Definition {
    /// The function's first line.
    pub(super) line: String,
    pub(super) generator: Generator,
    pub(super) bounds: Vec<Bound>,
    pub(super) work: Option<WorkBound>,
    /// With fewer calls than this, the recursion cannot have done the work.
    pub(super) fewest_calls: Option<Bound>,
    pub(super) forbidden: Vec<String>,
    pub(super) mistakes: Vec<Known>,
    /// The smallest first, and the hidden ones last.
    pub(super) samples: Vec<Sample>,
}

/// What can be measured in a case.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Comparisons,
    Calls,
    Depth,
}

/// A limit on a measure.
pub(super) struct Bound {
    pub(super) measure: Measure,
    formula: Expression,
}

/// A mistake that the file names.
pub(super) struct Known {
    pub(super) id: String,
    pub(super) when: Expression,
    pub(super) message: String,
    pub(super) hint: Option<String>,
}

impl Bound {
    /// Its value for `size`. Reading the file has shown that there is one for every case.
    pub(super) fn at(&self, size: i128) -> Result<i128, String> {
        Scope::default()
            .with("n", Value::Whole(size))
            .whole(&self.formula)
    }
}

type TomlResult<T> = Result<T, TomlError>;

impl Definition {
    pub(super) fn read(files: &Files) -> Result<Self> {
        let path = format!("{}/{DEFINITION}", files.visible.folder);
        let source = text::decode(&files.visible.cases);
        let mut definition =
            toml_file::read(&path, &source, VERSION, |file| Self::of(file, &files.name))?;
        if let Some(part) = &files.hidden {
            let (path, source) = (
                format!("{}/{HIDDEN}", part.folder),
                text::decode(&part.cases),
            );
            let mut hidden = toml_file::read(&path, &source, VERSION, |file: Hidden| {
                definition.generator.samples(&file.cases)
            })?;
            hidden.iter_mut().for_each(|it| it.is_hidden = true);
            definition.samples.extend(hidden);
        }
        Ok(definition)
    }

    fn of(file: DefinitionFile, name: &str) -> TomlResult<Self> {
        let signature = at(&file.signature, Signature::read)?;
        if signature.name != name {
            let problem =
                format!("workbook.toml calls this exercise `{name}`, so its function must be too");
            return Err(TomlError(file.signature.span(), problem));
        }
        let parameters = || signature.parameters.iter().map(|(name, _)| name.as_str());
        let size = at(&file.size, |text| with_names(text, parameters()))?;
        let known = |entry: MistakeTable| known(entry, parameters());
        let mistakes = file
            .mistake
            .into_iter()
            .map(known)
            .collect::<TomlResult<_>>()?;
        if let Some(bound) = file.comparisons.as_ref().filter(|_| !signature.is_generic) {
            let problem = "only a generic type, as in `<T: Ord>`, can count its comparisons";
            return Err(TomlError(bound.span(), problem.to_owned()));
        }

        let generator = Generator::new(
            signature,
            (file.size.into_inner(), size),
            file.cases.get_ref(),
        )?;
        let samples = generator.samples(file.cases.get_ref())?;
        if samples.is_empty() {
            return Err(TomlError(file.cases.span(), "there is no case".to_owned()));
        }
        let written = [
            (Measure::Comparisons, file.comparisons),
            (Measure::Calls, file.calls),
            (Measure::Depth, file.depth),
        ];
        let bound = |measure, text: &str| {
            let bound = Bound {
                measure,
                formula: expression::one(text)?,
            };
            let mut sizes = samples.chunk_by(|a, b| a.size == b.size);
            sizes
                .try_for_each(|same| bound.at(same[0].size).map(drop))
                .map(|()| bound)
        };
        let bounds = written
            .into_iter()
            .filter_map(|(measure, text)| Some(at(&text?, |it| bound(measure, it))));
        let fewest_calls = file
            .fewest_calls
            .map(|text| at(&text, |it| bound(Measure::Calls, it)));
        Ok(Definition {
            work: work(file.work, file.work_input, &generator)?,
            fewest_calls: fewest_calls.transpose()?,
            line: file.signature.into_inner(),
            bounds: bounds.collect::<TomlResult<_>>()?,
            forbidden: file.forbidden,
            generator,
            mistakes,
            samples,
        })
    }
}

/// Without an `input` of its own, work is measured on that of the first table with `sizes`.
fn work(
    rate: Option<Spanned<String>>,
    input: Option<Spanned<String>>,
    generator: &Generator,
) -> TomlResult<Option<WorkBound>> {
    let Some(text) = rate else {
        return input.map_or(Ok(None), |it| {
            Err(TomlError(
                it.span(),
                "this has no use without `work`".to_owned(),
            ))
        });
    };
    let rate = at(&text, GrowthRate::read)?;
    match (input, &generator.pattern) {
        (Some(input), _) => at(&input, |it| {
            WorkBound::new(rate, generator, &expression::list(it)?)
        }),
        (None, Some((inputs, _))) => at(&text, |_| WorkBound::new(rate, generator, inputs)),
        (None, None) => Err(TomlError(
            text.span(),
            "add `work-input`, which makes the arguments for a size n".to_owned(),
        )),
    }
    .map(Some)
}

fn known<'a>(entry: MistakeTable, parameters: impl Iterator<Item = &'a str>) -> TomlResult<Known> {
    let id = entry.id.get_ref();
    if id.is_empty() || !id.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-')) {
        let problem = "an id has small letters, digits and `-`, as in `half-twice`";
        return Err(TomlError(entry.id.span(), problem.to_owned()));
    }
    Ok(Known {
        when: at(&entry.when, |text| {
            with_names(text, parameters.chain(FACTS))
        })?,
        id: entry.id.into_inner(),
        message: entry.message,
        hint: entry.hint,
    })
}

/// What `read` makes of a text in the file.
fn at<T>(text: &Spanned<String>, read: impl FnOnce(&str) -> Result<T, String>) -> TomlResult<T> {
    read(text.get_ref()).map_err(|problem| TomlError(text.span(), problem))
}

/// Reads an expression that is worked out only later, and looks for slips that would go unseen then.
fn with_names<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Result<Expression, String> {
    let (whole, names) = (expression::one(text)?, Vec::from_iter(names));
    let mut pending = vec![&whole];
    while let Some(part) = pending.pop() {
        match part {
            Expression::Name(name)
                if !names.contains(&&**name)
                    && !matches!(&**name, "None" | "true" | "false" | "i") =>
            {
                return Err(evaluate::unknown(name, names.into_iter()));
            }
            Expression::Call(name, parts) => {
                evaluate::require_function(name)?;
                if let [Expression::Name(fact), Expression::Text(ending)] = &parts[..]
                    && fact == "ending"
                    && !ENDINGS.contains(&&**ending)
                {
                    return Err(format!(
                        "no ending is called \"{ending}\". {}",
                        text::suggestion(ending, ENDINGS)
                    ));
                }
                pending.extend(parts);
            }
            _ => {}
        }
    }
    Ok(whole)
}
