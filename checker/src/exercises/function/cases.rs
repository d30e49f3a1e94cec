//! Makes the cases of an exercise from the tables that describe them.

use serde::Deserialize;
use toml::Spanned;

use super::evaluate::{self, Scope};
use super::value::Value;
use crate::program::protocol::{Case, Input};
use crate::program::syntax::expression::{self, Expression};
use crate::program::syntax::signature::Signature;
use crate::system::toml_file::TomlError;

/// The most cases in one file, and the most numbers that they may come to.
const MOST_CASES: usize = 5000;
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
pub(super) struct Sample {
    pub(super) case: Case,
    pub(super) arguments: Vec<Value>,
    /// This may be too large for the case's `n`.
    pub(super) size: i128,
    /// The right result, if the file gives it.
    pub(super) result: Option<String>,
    pub(super) is_hidden: bool,
}

/// How arguments become a case.
pub(super) struct Generator {
    pub(super) signature: Signature,
    /// The size of an input, as it is written and as it is read.
    pub(super) size: (String, Expression),
    /// The input and the seed of the first table with `sizes`, which gives the examples.
    pub(super) pattern: Option<(Vec<Expression>, u64)>,
}

impl Generator {
    pub(super) fn new(
        signature: Signature,
        size: (String, Expression),
        tables: &[CaseTable],
    ) -> Result<Self, TomlError> {
        let first = tables.iter().find(|table| table.sizes.is_some());
        let pattern = first.map(|table| Ok::<_, TomlError>((table.inputs()?, table.seed)));
        Ok(Generator {
            signature,
            size,
            pattern: pattern.transpose()?,
        })
    }

    /// The cases of `tables`, the smallest first.
    pub(super) fn samples(&self, tables: &[CaseTable]) -> Result<Vec<Sample>, TomlError> {
        let (mut samples, mut numbers) = (Vec::new(), 0);
        for table in tables {
            let inputs = table.inputs()?;
            let complaint = |problem| TomlError(table.input.span(), problem);
            for &n in table.sizes.as_deref().unwrap_or(&[0]) {
                for k in 0..table.count(n)? {
                    let mut sample = self
                        .generated(&inputs, table.seed, n, k)
                        .map_err(complaint)?;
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
        samples.sort_by_key(|sample| sample.size);
        Ok(samples)
    }

    /// The case of the first table's pattern for `n`, if that is its size.
    pub(super) fn example(&self, n: u32) -> Option<Sample> {
        let (inputs, seed) = self.pattern.as_ref()?;
        self.generated(inputs, *seed, n, 0)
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

    /// Each argument may use those before it, by their names.
    pub(super) fn generated(
        &self,
        inputs: &[Expression],
        seed: u64,
        n: u32,
        k: u64,
    ) -> Result<Sample, String> {
        let scope = Scope::seeded([seed, n.into(), k]);
        let mut scope = scope
            .with("n", Value::Whole(n.into()))
            .with("k", Value::Whole(k.into()));
        let mut values = Vec::new();
        for (at, input) in inputs.iter().enumerate() {
            values.push(scope.value(input)?);
            if let Some((name, _)) = self
                .signature
                .parameters
                .get(at)
                .filter(|_| at + 1 < inputs.len())
            {
                scope.set(name, values[at].clone());
            }
        }
        self.sample(values)
    }

    pub(super) fn sample(&self, values: Vec<Value>) -> Result<Sample, String> {
        let parameters = &self.signature.parameters;
        if values.len() != parameters.len() {
            let names: Vec<&str> = parameters.iter().map(|(name, _)| name.as_str()).collect();
            return Err(format!(
                "write one value for each of `{}`, with commas between them",
                names.join(", ")
            ));
        }
        let typed = values
            .into_iter()
            .zip(parameters)
            .map(|(value, (_, wanted))| value.into_type(wanted));
        let arguments: Vec<Value> = typed.collect::<Result<_, _>>()?;
        let size = self
            .scope(&arguments)
            .whole(&self.size.1)
            .map_err(|it| format!("its `size`: {it}"))?;
        if size < 0 {
            return Err(format!("its `size` is {size}, and may not be below 0"));
        }
        let mut case = Case::of(Input::default());
        case.input.n = size.try_into().unwrap_or(u32::MAX);
        (case.budget.timeout, case.budget.pace) = (TIMEOUT, 0);
        for (argument, (_, its_type)) in arguments.iter().zip(parameters) {
            argument.put(its_type, &mut case);
        }
        Ok(Sample {
            case,
            arguments,
            size,
            result: None,
            is_hidden: false,
        })
    }

    /// A scope in which each parameter's name stands for its argument.
    pub(super) fn scope(&self, arguments: &[Value]) -> Scope<'_> {
        let named = self.signature.parameters.iter().zip(arguments);
        named.fold(Scope::default(), |scope, ((name, _), value)| {
            scope.with(name, value.clone())
        })
    }

    /// The call that a case stands for.
    pub(super) fn call(&self, sample: &Sample) -> String {
        let arguments: Vec<String> = sample.arguments.iter().map(Value::brief).collect();
        format!("{}({})", self.signature.name, arguments.join(", "))
    }

    fn written_result(&self, table: &CaseTable) -> Result<Option<String>, TomlError> {
        let Some(text) = &table.result else {
            return Ok(None);
        };
        let value =
            evaluate::constant(text.get_ref()).and_then(|it| it.into_type(&self.signature.result));
        value
            .map(|it| Some(it.to_string()))
            .map_err(|problem| TomlError(text.span(), problem))
    }
}

impl CaseTable {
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
