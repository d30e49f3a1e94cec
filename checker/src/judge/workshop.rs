//! Runs an exercise's contract by itself, and keeps what it says.

use anyhow::{Result, anyhow};

use super::runner::Runner;
use crate::exercises::answer::Answer;
use crate::exercises::function::oracle::{Response, Workshop};
use crate::program::build::builder::Builder;
use crate::program::build::cache::fingerprint;
use crate::program::build::harness::Driver;
use crate::program::build::messages::Messages;
use crate::program::protocol::{Case, codec};
use crate::program::sources::Sources;
use crate::program::syntax::probes::Detail;

impl Workshop for Builder {
    fn ask(
        &self,
        topic: &str,
        driver: &Driver,
        cases: Vec<Case>,
    ) -> Result<Result<Vec<Response>, Messages>> {
        let contract = driver
            .contract
            .ok_or_else(|| anyhow!("there is no contract to ask."))?;
        let mut question = Vec::new();
        codec::encode(&cases, &mut question);
        let name = format!("{topic}-{}", contract.folder().replace('/', "-"));
        let key = fingerprint(&(self.key(&[contract]), question));
        if let Some(known) = self.cache.recall(&name, key) {
            return Ok(Ok(known));
        } else if let Err(said) = self.contract(contract)? {
            return Ok(Err(said));
        }

        let mut responses = Vec::new();
        if !cases.is_empty() {
            let mut nothing = Sources::new(driver.function);
            nothing.insert_text("src/lib.rs", &format!("pub {} {{}}", driver.signature));
            let built = self.program(driver, &nothing, None, Detail::Counts)?;
            let program =
                built.map_err(|_| anyhow!("cannot link the contract in {}.", contract.folder()))?;
            let runner = Runner::new(&program);
            for run in runner.run(cases) {
                responses.push(Response::of(&run));
                if responses.last().is_some_and(Response::has_failed) {
                    return Ok(Ok(responses));
                }
            }
            runner.finish()?;
        }
        self.cache.remember(&name, key, &responses);
        Ok(Ok(responses))
    }
}
