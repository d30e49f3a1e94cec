//! How an answer to such an exercise is called.

use super::definition::Interface;
use super::glue;
use crate::program::build::harness::{CONTRACT_CRATE, Driver};
use crate::program::sources::Sources;
use crate::program::syntax::probes::{Detail, MODULE, Meter};

pub(super) struct Calling {
    function: String,
    signature: String,
    forbidden: Vec<String>,
    meter: Meter,
    /// The call by itself, if the results are recorded.
    plain: Option<Invocation>,
    /// The call through the contract, if there is one.
    checked: Option<Invocation>,
}

struct Invocation {
    /// The function's type.
    pointer: String,
    statements: String,
    contract: Option<Sources>,
}

impl Calling {
    pub(super) fn new(
        Interface {
            file,
            signature,
            oracle,
            generator,
        }: Interface,
    ) -> Self {
        let plain = generator.result.as_ref().map(|result| {
            let types = Vec::from_iter(generator.parameters.iter().map(|(_, it)| it.to_string()));
            let names = Vec::from_iter((0..types.len()).map(|at| format!("argument_{at}")));
            let taking =
                String::from_iter(names.iter().map(|it| format!("let {it} = given.take(); ")));
            let call = format!(
                "trial.result(&[&{}(answer({}))]);",
                glue::shifting(&signature),
                names.join(", ")
            );
            Invocation {
                pointer: format!("fn({}) -> {result}", types.join(", ")),
                statements: format!("let mut given = trial.given(); {taking}trial.start(); {call}"),
                contract: None,
            }
        });
        let checked = oracle.map(|oracle| Invocation {
            pointer: format!("::{CONTRACT_CRATE}::{MODULE}::Answer"),
            statements: format!("::{CONTRACT_CRATE}::{MODULE}::run(trial, answer);"),
            contract: Some(oracle.sources),
        });
        Calling {
            function: generator.name,
            signature: file.signature.into_inner(),
            forbidden: file.forbidden,
            meter: if file.work.is_some() {
                Meter::Blocks
            } else {
                Meter::Calls
            },
            plain,
            checked,
        }
    }

    /// A verdict rests on any recorded results. A trace prefers the contract, which can judge any call.
    pub(super) fn driver(&self, detail: Detail) -> Driver<'_> {
        let (plain, checked) = (self.plain.as_ref(), self.checked.as_ref());
        let call = match detail {
            Detail::Counts => plain.or(checked),
            Detail::Values => checked.or(plain),
        };
        let call = call.expect("results are recorded, or checked");
        Driver {
            function: &self.function,
            signature: &self.signature,
            pointer: Some(&call.pointer),
            statements: &call.statements,
            watched: &self.forbidden,
            meter: self.meter,
            contract: call.contract.as_ref(),
        }
    }
}
