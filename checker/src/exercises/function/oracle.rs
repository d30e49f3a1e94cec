//! An exercise's `contract.rs`: what it has, and what it says before any answer is run.
//!
//! Whatever goes wrong in it is the instructor's to mend, so every complaint names its line.

use anyhow::{Error, Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::cases::{Generator, MOST_CASES, Sample};
use super::files::{CONTRACT, DEFINITION};
use super::value::{Value, brief, excerpt};
use super::{evaluate, glue};
use crate::exercises::mistake::ending;
use crate::program::build::harness::{CONTRACT_CRATE, Driver};
use crate::program::build::messages::Messages;
use crate::program::protocol::{Case, End, Input, file_id};
use crate::program::run::Run;
use crate::program::sources::Sources;
use crate::program::syntax::lexer;
use crate::program::syntax::probes::MODULE;
use crate::program::syntax::signature::{Signature, Type};

/// The functions that the checker looks for. Only `check` must be there.
const FUNCTIONS: [&str; 5] = ["check", "cases", "size", "allows", "arguments"];

/// Builds and runs a contract by itself.
pub(crate) trait Workshop {
    /// The responses to `cases`, as far as the first failure, or else the compiler's errors. `driver`
    /// calls no answer, and `topic` is a name for the question.
    fn ask(
        &self,
        topic: &str,
        driver: &Driver,
        cases: Vec<Case>,
    ) -> Result<Result<Vec<Response>, Messages>>;
}

/// What a contract says to one case.
#[derive(Serialize, Deserialize)]
pub(crate) struct Response {
    values: Vec<String>,
    /// How it failed to finish: the file and the line of any panic, and the gist.
    failure: Option<(u32, u32, String)>,
}

impl Response {
    pub(crate) fn of(run: &Run) -> Self {
        let failure = match &run.end {
            End::Returned => None,
            End::Panicked { site, .. } => Some((site.file, site.line, ending::gist(&run.end))),
            end => Some((0, 0, ending::gist(end))),
        };
        Response {
            values: run.values().map(str::to_owned).collect(),
            failure,
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }
}

pub(super) struct Oracle {
    /// The file, with its glue.
    pub(super) sources: Sources,
    path: String,
    /// How many of those lines are the instructor's.
    lines: u32,
    /// Those of the [`FUNCTIONS`] that it has, each with the first line that it should have.
    functions: Vec<(Signature, String)>,
    /// The parameters in which a case is written.
    pub(super) written: Vec<(String, Type)>,
}

impl Oracle {
    /// `text` is that of the file in `folder`, with its `named` checks, and `signature` that of the student's function.
    pub(super) fn read(
        folder: &str,
        text: &str,
        named: &[String],
        signature: &Signature,
        workshop: &dyn Workshop,
    ) -> Result<Self> {
        let (functions, others): (Vec<_>, Vec<_>) = Signature::all_in(text)
            .into_iter()
            .partition(|it| FUNCTIONS.contains(&&*it.name) || named.contains(&it.name));
        let expected = |it: Signature| {
            let line = glue::expected(&it.name, signature);
            (it, line)
        };
        let mut oracle = Oracle {
            sources: Sources::new(folder),
            path: format!("{folder}/{CONTRACT}"),
            lines: text.lines().count() as u32,
            functions: functions.into_iter().map(expected).collect(),
            written: Vec::new(),
        };
        let words = lexer::words(text);
        let is_used = |name: &str| {
            words
                .windows(3)
                .any(|it| it[2] == name && (it[1] != "fn" || it[0] == "pub"))
        };
        if let Some(idle) = others
            .iter()
            .find(|it| !it.parameters.is_empty() && !is_used(&it.name))
        {
            let problem = format!(
                "nothing calls `{}`. The checker looks for these: {}",
                idle.name,
                FUNCTIONS.join(", ")
            );
            return Err(oracle.fault(Some(idle.line), &problem));
        } else if !oracle.has("check") {
            // It may be there, in a file that only the compiler can say what is wrong with.
            oracle.sources.insert_text(CONTRACT, text);
            oracle.ask(workshop, "syntax", Vec::new())?;
            bail!(
                "{} has no `check`. Add one:\n\n    {}",
                oracle.path,
                glue::expected("check", signature)
            );
        }
        oracle.written = match oracle.function("arguments") {
            Some(arguments) => arguments
                .plain_parameters()
                .map_err(|it| oracle.fault(Some(arguments.line), &it))?,
            None => signature.plain_parameters().map_err(|it| {
                let advice = "Add a function `arguments`, which turns plain values into it";
                oracle.fault(None, &format!("in the signature, {it}. {advice}"))
            })?,
        };
        let glue = glue::write(signature, &oracle.written, named, |name| oracle.has(name));
        oracle
            .sources
            .insert_text(CONTRACT, &format!("{text}\n{glue}"));
        Ok(oracle)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.function(name).is_some()
    }

    /// The cases that it makes for `seed`, with no sizes yet.
    pub(super) fn cases(
        &self,
        workshop: &dyn Workshop,
        generator: &Generator,
        seed: u64,
    ) -> Result<Vec<Sample>> {
        let input = Input {
            n: glue::LIST,
            numbers: vec![seed],
            ..Input::default()
        };
        let responses = self.ask(workshop, &format!("cases-{seed}"), vec![Case::of(input)])?;
        let (line, mut samples) = (self.function("cases").map(|it| it.line), Vec::new());
        for response in responses {
            self.require_end(&response, line, "`cases` fails")?;
            if response.values.len() > MOST_CASES {
                return Err(self.fault(line, &format!("`cases` may make at most {MOST_CASES}")));
            }
            for text in response.values {
                let sample = evaluate::constant(&text).and_then(|value| match value {
                    Value::Tuple(parts) if self.written.len() != 1 => generator.sample(parts),
                    only => generator.sample(vec![only]),
                });
                let unfit = |it| {
                    self.fault(
                        line,
                        &format!("`cases` makes `{}`, which is no case: {it}", brief(&text)),
                    )
                };
                samples.push(sample.map_err(unfit)?);
            }
        }
        Ok(samples)
    }

    /// Gives each sample its size and its shown arguments, as far as the contract has a say in those.
    pub(super) fn measure(
        &self,
        workshop: &dyn Workshop,
        topic: &str,
        generator: &Generator,
        mut samples: Vec<&mut Sample>,
    ) -> Result<()> {
        samples.retain(|_| {
            ["size", "allows", "arguments"]
                .iter()
                .any(|it| self.has(it))
        });
        let cases = samples
            .iter()
            .map(|it| it.case.with(|it| it.input.n = glue::MEASURE));
        for (response, sample) in self
            .ask(workshop, topic, cases.collect())?
            .iter()
            .zip(samples)
        {
            let line = |name| self.function(name).map(|it| it.line);
            let case = || generator.describe(sample);
            if response.has_failed() {
                self.require_end(response, None, &format!("it fails on {}", case()))?;
            }
            let [size, shown @ ..] = &response.values[..] else {
                bail!("the exercise does not allow {}. {}", case(), self.rule());
            };
            if self.has("size") {
                let problem = || {
                    self.fault(
                        line("size"),
                        &format!("`size` gives {size}, which is no size"),
                    )
                };
                sample.resize(size.parse::<u64>().map_err(|_| problem())?.into());
            }
            if self.has("arguments") {
                sample.shown = Some(shown.iter().map(|it| excerpt(it)).collect());
            }
        }
        Ok(())
    }

    /// What to say of a run of `call` that ended in `check`, or in a panic on a line of this file.
    pub(super) fn breakdown(&self, run: &Run, call: &str) -> Option<Error> {
        let (line, what) = match run.end {
            _ if run.spent().is_some() => (self.function("check").map(|it| it.line), "`check`"),
            End::Panicked { site, .. } if site.file == file_id(&self.path) => (None, "it"),
            _ => return None,
        };
        self.require_end(&Response::of(run), line, &format!("{what} fails on {call}"))
            .err()
    }

    /// The comment that `allows` has, or else where to read it.
    fn rule(&self) -> String {
        let line = self.function("allows").map_or(1, |it| it.line);
        let above = (1..line)
            .rev()
            .map_while(|it| self.sources.line(&self.path, it)?.strip_prefix("///"));
        let mut comment = Vec::from_iter(above.map(str::trim));
        comment.reverse();
        match comment.is_empty() {
            true => format!(
                "Choose an input that keeps to its rules, which are at {}:{line}.",
                self.path
            ),
            false => comment.join(" "),
        }
    }

    fn function(&self, name: &str) -> Option<&Signature> {
        self.functions
            .iter()
            .map(|(it, _)| it)
            .find(|it| it.name == name)
    }

    fn ask(&self, workshop: &dyn Workshop, topic: &str, cases: Vec<Case>) -> Result<Vec<Response>> {
        let statements = &format!("::{CONTRACT_CRATE}::{MODULE}::describe(trial);");
        let driver = Driver {
            contract: Some(&self.sources),
            ..Driver::plain("describe", "fn describe()", statements)
        };
        workshop
            .ask(topic, &driver, cases)?
            .map_err(|said| self.unbuilt(&said))
    }

    /// Fails if the contract did not finish. `line` is blamed unless one of its own panicked.
    fn require_end(&self, response: &Response, line: Option<u32>, what: &str) -> Result<()> {
        let Some((file, panicked, gist)) = &response.failure else {
            return Ok(());
        };
        let is_own = *file == file_id(&self.path) && *panicked <= self.lines;
        Err(self.fault(
            is_own.then_some(*panicked).or(line),
            &format!("{what}: {gist}"),
        ))
    }

    fn unbuilt(&self, said: &Messages) -> Error {
        let own_line = |(file, line): &(String, u32)| (*file == self.path).then_some(*line);
        let errors = said
            .errors
            .iter()
            .filter_map(|it| Some((it, it.places.iter().find_map(own_line)?)));
        let Some((error, line)) = errors.min_by_key(|&(_, line)| line > self.lines) else {
            return self.fault(
                None,
                &format!("it does not compile:\n\n{}", said.beginning()),
            );
        };
        if line <= self.lines {
            return self.fault(
                Some(line),
                &format!("it does not compile:\n\n{}", error.text.trim_end()),
            );
        }
        // The compiler names the type in its first backticks.
        let name = error.summary.split('`').nth(1).unwrap_or_default();
        let text = self.sources.text(&self.path).unwrap_or_default();
        let defines = |line: &str| {
            ["struct", "enum"]
                .iter()
                .any(|it| line.contains(&format!("{it} {name}")))
        };
        let defined = (1..)
            .zip(text.lines())
            .find(|(_, it)| defines(it))
            .map(|(line, _)| line);
        if error.code.as_deref() == Some("private_interfaces") {
            return self.fault(
                defined,
                &format!("`{name}` is in the signature, so make it `pub`"),
            );
        } else if error.summary.ends_with("doesn't implement `Debug`") {
            return self.fault(
                defined,
                &format!("`{name}` has to be shown, so give it `#[derive(Debug)]`"),
            );
        }
        let glue = self.sources.line(&self.path, line).unwrap_or_default();
        let is_called = |name: &str| glue.starts_with(&format!("super::{name}("));
        // Any other line of the glue names the signature's types, or passes on what `arguments` made.
        let is_blamed = |name: &str| {
            is_called(name)
                || name == "arguments" && !glue.starts_with("super::") && !glue.contains("pub type")
        };
        match self.functions.iter().find(|(it, _)| is_blamed(&it.name)) {
            Some((Signature { name, line, .. }, expected)) => self.fault(
                Some(*line),
                &format!("`{name}` does not fit the signature: {}. It should be like this:\n\n    {expected}", error.summary),
            ),
            None => self.fault(None, &format!("it does not fit the signature in {DEFINITION}: {}", error.summary)),
        }
    }

    fn fault(&self, line: Option<u32>, problem: &str) -> Error {
        let line = String::from_iter(line.map(|it| format!(", line {it}")));
        anyhow!(
            "{}{line}: {problem}\n\nThis is a fault of the exercise, and not of any answer. Mend the file, or tell your instructor.",
            self.path
        )
    }
}
