//! Makes the cases of an exercise from the tables that describe them.

use serde::Deserialize;
use toml::Spanned;

use super::evaluate::{self, Scope};
use super::value::{Equals, Value};
use crate::program::protocol::{Case, Input};
use crate::program::syntax::expression::{self, Expression};
use crate::program::syntax::signature::Type;
use crate::system::toml_file::TomlError;

/// The most cases in one file, and the most numbers that they may come to.
pub(super) const MOST_CASES: usize = 5000;
const MOST_NUMBERS: usize = 2_000_000;

/// The processor time for one call, in milliseconds.
const TIMEOUT: u32 = 500;

/// One `[[cases]]` table. Without `sizes`, it is one case.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CaseTable {
    input: Spanned<String>,
    result: Option<Spanned<String>>,
    sizes: Option<Vec<u32>>,
    each: Option<Spanned<toml::Value>>,
    #[serde(default)]
    seed: u64,
}

/// One case.
#[derive(Clone)]
pub(super) struct Sample {
    pub(super) case: Case,
    pub(super) arguments: Vec<Value>,
    /// This may be too large for the case's `n`.
    pub(super) size: i128,
    /// The arguments that a contract makes of those, if it makes others.
    pub(super) shown: Option<Vec<String>>,
    /// The right result, if the file gives it.
    pub(super) result: Option<String>,
    pub(super) is_hidden: bool,
}

/// How arguments become a case.
pub(super) struct Generator {
    /// The name of the student's function.
    pub(super) name: String,
    /// The parameters in which a case is written.
    pub(super) parameters: Vec<(String, Type)>,
    /// The type of a result, unless a contract checks those.
    pub(super) result: Option<Type>,
    /// The size of an input, as it is written and as it is read, unless a contract works it out.
    pub(super) size: Option<(String, Expression)>,
    /// The input and the seed of the first table with `sizes`, which gives the examples.
    pub(super) pattern: Option<(Vec<Expression>, u64)>,
}

impl Sample {
    pub(super) fn resize(&mut self, size: i128) {
        (self.size, self.case.input.n) = (size, size.try_into().unwrap_or(u32::MAX));
    }
}

impl Generator {
    /// What stands for a size in a sentence.
    pub(super) fn size_name(&self) -> &str {
        self.size.as_ref().map_or("size", |(name, _)| name)
    }

    /// The cases of `tables`.
    pub(super) fn samples(&self, tables: &[CaseTable]) -> Result<Vec<Sample>, TomlError> {
        let (mut samples, mut numbers) = (Vec::new(), 0);
        for table in tables {
            let inputs = table.inputs()?;
            let complaint = |problem| TomlError(table.input.span(), problem);
            for &n in table.sizes.as_deref().unwrap_or(&[0]) {
                for k in 0..table.count(n)? {
                    let sample = self.generated(&inputs, table.seed, n, k);
                    let mut sample = sample.and_then(|it| self.sample(it)).map_err(complaint)?;
                    sample.result = self.written_result(table)?;
                    numbers += sample.case.input.numbers.len();
                    samples.push(sample);
                    if samples.len() > MOST_CASES || numbers > MOST_NUMBERS {
                        let items = MOST_NUMBERS / 2;
                        return Err(complaint(format!(
                            "a file may have {MOST_CASES} cases, with {items} items in all"
                        )));
                    }
                }
            }
        }

        Ok(samples)
    }

    /// The case of the first table's pattern for `n`, if that is its size.
    pub(super) fn example(&self, n: u32) -> Option<Sample> {
        let (inputs, seed) = self.pattern.as_ref()?;
        self.sample(self.generated(inputs, *seed, n, 0).ok()?)
            .ok()
            .filter(|it| it.size == n.into())
    }

    /// The case with the arguments that `text` spells.
    pub(super) fn typed(&self, text: &str) -> Result<Sample, String> {
        let mut scope = Scope::default();
        let values = expression::list(text)?
            .iter()
            .map(|it| scope.value(it))
            .collect::<Result<_, _>>()?;
        self.sample(values)
    }

    /// The arguments that `inputs` make. Each may use those before it, by their names.
    pub(super) fn generated(
        &self,
        inputs: &[Expression],
        seed: u64,
        n: u32,
        k: u64,
    ) -> Result<Vec<Value>, String> {
        let scope = Scope::seeded([seed, n.into(), k]);
        let mut scope = scope
            .with("n", Value::Whole(n.into()))
            .with("k", Value::Whole(k.into()));
        let mut values = Vec::new();
        for (at, input) in inputs.iter().enumerate() {
            values.push(scope.value(input)?);
            if let Some((name, _)) = self.parameters.get(at).filter(|_| at + 1 < inputs.len()) {
                scope.set(name, values[at].clone());
            }
        }
        Ok(values)
    }

    pub(super) fn sample(&self, arguments: Vec<Value>) -> Result<Sample, String> {
        self.sample_with(arguments, Equals::Tagged)
    }

    pub(super) fn sample_with(
        &self,
        mut arguments: Vec<Value>,
        equals: Equals,
    ) -> Result<Sample, String> {
        let parameters = &self.parameters;
        if arguments.len() != parameters.len() {
            let names: Vec<&str> = parameters.iter().map(|(name, _)| name.as_str()).collect();
            return Err(format!(
                "write one value for each of `{}`, with commas between them",
                names.join(", ")
            ));
        }
        for (argument, (_, wanted)) in arguments.iter_mut().zip(parameters) {
            argument.convert(wanted, equals)?;
        }
        let size = self
            .size
            .as_ref()
            .map_or(Ok(0), |(_, it)| self.scope(&arguments).whole(it));
        let size = size.map_err(|it| format!("its `size`: {it}"))?;
        if size < 0 {
            return Err(format!("its `size` is {size}, and may not be below 0"));
        }
        let mut case = Case::of(Input::default());

        (case.budget.timeout, case.budget.pace) = (TIMEOUT, 0);
        for (argument, (_, its_type)) in arguments.iter().zip(parameters) {
            argument.put(its_type, &mut case);
        }
        let mut sample = Sample {
            case,
            arguments,
            size,
            shown: None,
            result: None,
            is_hidden: false,
        };
        sample.resize(size);
        Ok(sample)
    }

    /// A scope in which each parameter's name stands for its argument.
    pub(super) fn scope(&self, arguments: &[Value]) -> Scope<'_> {
        let named = self.parameters.iter().zip(arguments);
        named.fold(Scope::default(), |scope, ((name, _), value)| {
            scope.with(name, value.clone())
        })
    }

    /// The call that a case stands for.
    pub(super) fn call(&self, sample: &Sample) -> String {
        let written = || sample.arguments.iter().map(Value::brief).collect();
        let arguments: Vec<String> = sample.shown.clone().unwrap_or_else(written);
        format!("{}({})", self.name, arguments.join(", "))
    }

    /// The same in backticks, unless it is to stay hidden.
    pub(super) fn describe(&self, sample: &Sample) -> String {
        match sample.is_hidden {
            true => "one of your instructor's hidden cases".to_owned(),
            false => format!("`{}`", self.call(sample)),
        }
    }

    fn written_result(&self, table: &CaseTable) -> Result<Option<String>, TomlError> {
        let Some(text) = &table.result else {
            return Ok(None);
        };
        let wanted = self
            .result
            .as_ref()
            .ok_or("leave this out, since the contract's `check` decides".to_owned());
        let converted = |wanted| {
            let mut value = evaluate::constant(text.get_ref())?;
            value.convert(wanted, Equals::Tagged)?;
            Ok(Some(value.to_string()))
        };
        wanted
            .and_then(converted)
            .map_err(|problem| TomlError(text.span(), problem))
    }
}

impl CaseTable {
    /// The [pattern](Generator::pattern) among `tables`.
    pub(super) fn pattern(tables: &[Self]) -> Result<Option<(Vec<Expression>, u64)>, TomlError> {
        let first = tables.iter().find(|table| table.sizes.is_some());
        first
            .map(|table| Ok((table.inputs()?, table.seed)))
            .transpose()
    }
    fn inputs(&self) -> Result<Vec<Expression>, TomlError> {
        expression::list(self.input.get_ref())
            .map_err(|problem| TomlError(self.input.span(), problem))
    }

    /// How many cases it has for the size `n`.
    fn count(&self, n: u32) -> Result<u64, TomlError> {
        let Some(each) = &self.each else {
            return Ok(1);
        };
        let count = match each.get_ref() {
            toml::Value::Integer(count) => Ok(i128::from(*count)),
            toml::Value::String(formula) => expression::one(formula).and_then(|it| {
                Scope::default()
                    .with("n", Value::Whole(n.into()))
                    .whole(&it)
            }),
            _ => Err("`each` is a number, or a formula in quotes".to_owned()),
        };
        let count = count
            .and_then(|it| u64::try_from(it).map_err(|_| format!("there cannot be {it} cases")));
        count.map_err(|problem| TomlError(each.span(), problem))
    }
}
