//! The keys of `exercise.toml` and `hidden.toml`, and what each must hold. Every complaint names a line.

use anyhow::Result;
use serde::Deserialize;
use toml::Spanned;

use super::cases::{CaseTable, Generator, Sample};
use super::evaluate::{self, Scope};
use super::files::CONTRACT;
use super::oracle::Oracle;
use super::rate::GrowthRate;
use super::value::Value;
use super::work::WorkBound;
use super::workload::{Duty, Workload};
use crate::program::syntax::expression::{self, Expression};
use crate::program::syntax::signature::{Passing, Signature, Type};
use crate::system::text;
use crate::system::toml_file::TomlError;

pub(super) const VERSION: u32 = 1;

/// What a condition on a mistake knows, apart from the parameters.
pub(super) const FACTS: [&str; 5] = ["n", "ending", "result", "expected", "branches"];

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
pub(super) struct DefinitionFile {
    #[serde(rename = "version")]
    _version: u32,
    pub(super) signature: Spanned<String>,
    size: Option<Spanned<String>>,
    pub(super) comparisons: Option<Spanned<String>>,
    pub(super) calls: Option<Spanned<String>>,
    pub(super) depth: Option<Spanned<String>>,
    pub(super) fewest_calls: Option<Spanned<String>>,
    pub(super) branches: Option<Spanned<String>>,
    pub(super) work: Option<Spanned<String>>,
    work_input: Option<Spanned<String>>,
    #[serde(default)]
    worst_case: Vec<WorstCaseTable>,
    #[serde(default)]
    pub(super) recursion: Need,
    pub(super) recursion_reason: Option<String>,
    #[serde(default)]
    pub(super) forbidden: Vec<String>,
    #[serde(default)]
    pub(super) cases: Vec<CaseTable>,
    #[serde(default)]
    pub(super) mistake: Vec<MistakeTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hidden {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    pub(super) cases: Vec<CaseTable>,
    /// For the contract's `cases`.
    pub(super) seeds: Option<Spanned<Vec<u64>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MistakeTable {
    id: Spanned<String>,
    when: Spanned<String>,
    message: String,
    hint: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorstCaseTable {
    name: String,
    input: Spanned<String>,
    #[serde(default)]
    advice: bool,
}

/// Whether an answer has to be a recursion.
#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Need {
    #[default]
    Required,
    Optional,
}

/// A limit, as a formula in the size.
pub(super) struct Bound(Expression);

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
            .whole(&self.0)
    }
}

pub(super) type TomlResult<T> = Result<T, TomlError>;

impl DefinitionFile {
    /// `name` is the exercise's.
    pub(super) fn signature(&self, name: &str) -> TomlResult<Signature> {
        let signature = at(&self.signature, Signature::read)?;
        if signature.name != name {
            let problem =
                format!("workbook.toml calls this exercise `{name}`, so its function must be too");
            return Err(TomlError(self.signature.span(), problem));
        } else if let Some(bound) = self
            .comparisons
            .as_ref()
            .filter(|_| signature.generics.is_empty())
        {
            return Err(refusal(
                bound,
                "only a generic type, as in `<T: Ord>`, can count its comparisons",
            ));
        }
        Ok(signature)
    }

    pub(super) fn generator(
        &self,
        signature: &Signature,
        oracle: Option<&Oracle>,
    ) -> TomlResult<Generator> {
        let (parameters, result) = match oracle {
            Some(oracle) => (oracle.written.clone(), None),
            None => at(&self.signature, |_| plain(signature))
                .map(|(all, result)| (all, Some(result)))?,
        };
        let names = || parameters.iter().map(|(name, _)| name.as_str());
        let size = match (&self.size, oracle.is_some_and(|it| it.has("size"))) {
            (Some(text), false) => Some((
                text.get_ref().clone(),
                at(text, |it| with_names(it, names()))?,
            )),
            (None, true) => None,
            (Some(text), true) => {
                return Err(refusal(
                    text,
                    "leave this out, since the contract has a `size`",
                ));
            }
            (None, false) => {
                return Err(refusal(
                    &self.signature,
                    r#"add a `size`, as in `size = "items.len()"`, or put one in a contract.rs beside this file"#,
                ));
            }
        };
        let (name, pattern) = (signature.name.clone(), CaseTable::pattern(&self.cases)?);
        Ok(Generator {
            name,
            parameters,
            result,
            size,
            pattern,
        })
    }

    pub(super) fn can_be_recorded(&self, signature: &Signature) -> bool {
        self.size.is_some() && plain(signature).is_ok()
    }

    /// Without an `input` of its own, work is measured on that of the first table with `sizes`.
    pub(super) fn work(&self, generator: &Generator) -> TomlResult<Option<WorkBound>> {
        let Some(text) = &self.work else {
            let input = self
                .work_input
                .as_ref()
                .or(self.worst_case.first().map(|it| &it.input));
            return input.map_or(Ok(None), |it| {
                Err(refusal(it, "this has no use without `work`"))
            });
        };
        let rate = at(text, GrowthRate::read)?;
        let read = |name, duty, input| {
            at(input, |it| {
                Workload::new(name, duty, expression::list(it)?, generator)
            })
        };
        let mut workloads = vec![match (&self.work_input, &generator.pattern) {
            (Some(input), _) => read(None, Duty::Bound, input),
            (None, Some((inputs, _))) => at(text, |_| {
                Workload::new(None, Duty::Bound, inputs.clone(), generator)
            }),
            (None, None) => Err(refusal(
                text,
                "add `work-input`, which makes the arguments for a size n",
            )),
        }?];
        for table in &self.worst_case {
            let duty = if table.advice {
                Duty::Advice
            } else {
                Duty::Bound
            };
            workloads.push(read(Some(table.name.clone()), duty, &table.input)?);
        }
        Ok(Some(WorkBound { rate, workloads }))
    }

    pub(super) fn require_cases(
        &self,
        samples: &[Sample],
        work: Option<&WorkBound>,
    ) -> TomlResult<()> {
        if samples.iter().all(|it| it.is_hidden) {
            return Err(refusal(
                &self.signature,
                "there is no case for this function. Add a `[[cases]]` table, or have the contract's `cases` make some",
            ));
        }
        let usual = self.work_input.as_ref().or(self.work.as_ref());
        let texts = usual
            .into_iter()
            .chain(self.worst_case.iter().map(|it| &it.input));
        match texts
            .zip(work.into_iter().flat_map(|it| &it.workloads))
            .find(|(_, it)| !it.grows())
        {
            Some((text, _)) => Err(refusal(
                text,
                "to measure work, an input's `size` must grow with n, and depend on n alone",
            )),
            None => Ok(()),
        }
    }
}

/// The types of a function whose results can be recorded: its parameters, and its result.
fn plain(signature: &Signature) -> Result<(Vec<(String, Type)>, Type), String> {
    let needs = |what: &str| format!("{what}. Give the exercise a {CONTRACT}");
    let Some(result) = &signature.result else {
        return Err(needs("this function has no result to record"));
    };
    if signature
        .parameters
        .iter()
        .any(|it| it.passing == Passing::Mutable)
    {
        return Err(needs(
            "only a result is recorded, and not what becomes of a `&mut`",
        ));
    }
    let types = signature
        .plain_parameters()
        .and_then(|all| Ok((all, result.plain.clone()?)));
    types.map_err(|it| needs(&it))
}

/// Reads a bound, which must have a value for each of the `samples`.
pub(super) fn bound(text: &Spanned<String>, samples: &[Sample]) -> TomlResult<Bound> {
    at(text, |text| {
        let bound = Bound(expression::one(text)?);
        let mut sizes = samples.chunk_by(|a, b| a.size == b.size);
        sizes.try_for_each(|same| bound.at(same[0].size).map(drop))?;
        Ok(bound)
    })
}

pub(super) fn refusal<T>(place: &Spanned<T>, problem: &str) -> TomlError {
    TomlError(place.span(), problem.to_owned())
}

pub(super) fn known<'a>(
    entry: MistakeTable,
    names: impl Iterator<Item = &'a str>,
) -> TomlResult<Known> {
    if !text::is_slug(entry.id.get_ref()) {
        let problem = "an id has small letters, digits and `-`, as in `half-twice`";
        return Err(refusal(&entry.id, problem));
    }
    Ok(Known {
        when: at(&entry.when, |text| with_names(text, names))?,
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
