//! Says what went wrong in one case, and names the mistake if the exercise's file knows it.

use super::cases::Sample;
use super::evaluate;

use super::reading::{Reader, Reading};
use super::specification::{self, Specification};
use super::value::{Value, brief, excerpt};
use crate::calls::runaway;
use crate::exercises::answer::Answer;
use crate::exercises::contract::Contract;
use crate::exercises::mistake::function::{HIDDEN_CASE, WRONG_VALUE};
use crate::exercises::mistake::{Mistake, MistakeKind, Scene, ending};
use crate::exercises::promises;
use crate::program::protocol::{End, Purpose};
use crate::program::run::Run;
use crate::program::run::panic::Panic;
use crate::program::syntax::signature::Passing;

/// The explanations for one answer.
#[derive(Clone, Copy)]
pub(super) struct Diagnosis<'a> {
    pub(super) specification: &'a Specification,
    /// The same, as the engine sees it.
    pub(super) contract: &'a dyn Contract,
    pub(super) answer: &'a dyn Answer,
}

/// What a condition in the file is told about a case that fails.
pub(super) struct Facts<'a> {
    pub(super) sample: &'a Sample,
    /// One of the file's endings.
    pub(super) ending: &'static str,
    pub(super) result: Option<&'a str>,
    pub(super) branches: u64,
}

impl Diagnosis<'_> {
    /// Explains a run that did not give a right result. No smaller case has failed.
    pub(super) fn wrong(self, run: &Run, sample: &Sample) -> Mistake {
        let call = self.specification.definition.generator.call(sample);
        let result = specification::result(run);
        if sample.is_hidden {
            let what = match (ending_of(&run.end), &run.end) {
                ("wrong", _) => "returns a wrong result",
                ("endless", _) => "runs out of time or room",
                (_, end) if Panic::of(end).is_some() => "panics",
                _ => "does not return",
            };
            let scene = Scene::new(format!(
                "For one of your instructor's hidden cases, your function {what}."
            ));
            let why = "It is right for all the cases that you have. Does it work for every input that the exercise allows?";
            return sized(scene, sample).explained(&HIDDEN_CASE, why);
        }
        let scene = match result {
            Some(got) => Scene::of(
                &run.case,
                match self.specification.expected(&run.case) {
                    Some(expected) => difference(&call, got, expected),
                    None => self.complaint(&call, run),
                },
            ),
            None => ending::scene(&run.case, &run.end)
                .in_setting(&format!("The checker called `{call}`.")),
        };
        let trace = self.answer.traced(&run.case).map(|mut trace| {
            promises::mark(self.contract, &run.case, &mut trace, self.answer);
            trace
        });
        let scene = match trace.as_ref().and_then(runaway::pattern) {
            Some(pattern) => scene.and(&pattern),
            None => scene,
        };
        let (contract, answer) = (self.contract, self.answer);
        let reading = trace.as_ref().and_then(|trace| {
            Reader {
                contract,
                answer,
                run,
                trace,
            }
            .read()
        });
        let facts = Facts {
            sample,
            ending: ending_of(&run.end),
            result,
            branches: 0,
        };
        let (kind, why) = match run.end {
            End::Overdue => (
                &ending::ENDLESS_LOOP,
                "Does your code sleep, or wait for something?",
            ),
            _ => ending::reason(&run.end).unwrap_or((&WRONG_VALUE,
 "Follow your code by hand for this input. Where does it first do something that you would not?")),
};
        let Some(Reading {
            told,
            step,
            reason,
            fact,
            anatomy,
        }) = reading
        else {
            return self.named(sized(scene, sample), &facts, (kind, why));
        };
        let (scene, (kind, why)) = (sized(scene, sample), reason.unwrap_or((kind, why)));
        // A fact about a line says more than any condition on the result can.
        let mistake = match fact {
            Some(_) => scene.explained(kind, why),
            None => self.named(scene, &facts, (kind, why)),
        };
        Mistake {
            step,
            anatomy: Some(anatomy),
            fact: fact.map(|(site, fact)| (site.file, site.line, fact)),
            ..told
                .iter()
                .fold(mistake, |mistake, it| mistake.and_paragraph(it))
        }
    }

    /// What a `call` did, and what the contract finds wrong with that.
    fn complaint(self, call: &str, run: &Run) -> String {
        let signature = &self.specification.definition.signature;
        let mut values = run.values().map(excerpt);
        let result = values.next().filter(|_| signature.result.is_some());
        let changed = signature
            .parameters
            .iter()
            .filter(|it| it.passing == Passing::Mutable);
        let changes = changed
            .zip(values)
            .map(|(it, value)| format!("leaves `{}` as `{value}`", it.name));
        let deeds = Vec::from_iter(changes.chain(result.map(|it| format!("returns `{it}`"))));
        let complaint = specification::complaint(run).unwrap_or_default();
        format!("`{call}` {}. {complaint}", deeds.join(", and "))
    }

    /// Explains `scene` by the first of the file's mistakes that fits, or else by `general`.
    pub(super) fn named(
        self,
        scene: Scene,
        facts: &Facts,
        general: (&MistakeKind, &str),
    ) -> Mistake {
        let definition = &self.specification.definition;
        let answer = |arguments| {
            let run = self.answer.run_one(
                definition
                    .generator
                    .sample(arguments)?
                    .case
                    .with_short_timeout()
                    .with(|it| it.mode.purpose = Purpose::Observe),
            );
            evaluate::constant(
                run.as_ref()
                    .and_then(specification::result)
                    .ok_or("it does not return")?,
            )
        };
        let mut scope = definition
            .generator
            .scope(&facts.sample.arguments)
            .with_answer(&answer);
        scope.set("n", Value::Whole(facts.sample.size));
        scope.set("ending", Value::Text(facts.ending.to_owned()));
        scope.set("branches", Value::Whole(facts.branches.into()));
        let expected = self.specification.expected(&facts.sample.case);
        for (name, text) in [("result", facts.result), ("expected", expected)] {
            if let Some(Ok(value)) = text.map(evaluate::constant) {
                scope.set(name, value);
            }
        }
        // A condition that cannot be worked out, as one on a result that there is not, does not hold.
        let Some(known) = definition
            .mistakes
            .iter()
            .find(|it| scope.holds(&it.when) == Ok(true))
        else {
            return scene.explained(general.0, general.1);
        };
        let mistake = scene.explained(
            general.0,
            known
                .message
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        );
        Mistake {
            id: known.id.clone(),
            hint: known.hint.clone().unwrap_or(mistake.hint.clone()),
            ..mistake
        }
    }
}

/// `scene` at the size of `sample`, unless a report has no room for that.
pub(super) fn sized(mut scene: Scene, sample: &Sample) -> Scene {
    scene.0.n = sample.size.try_into().ok();
    scene
}

fn difference(call: &str, got: &str, expected: &str) -> String {
    let (ours, theirs) = (brief(expected), brief(got));
    if ours != theirs {
        return format!("`{call}` returns `{theirs}`, and it should return `{ours}`.");
    }
    let pairs = got.split(", ").zip(expected.split(", "));
    match pairs
        .enumerate()
        .find(|(_, (got, expected))| got != expected)
    {
        Some((at, (got, expected))) => {
            format!(
                "`{call}` returns `{theirs}`, with `{}` at index {at}, where `{}` should be.",
                brief(got),
                brief(expected)
            )
        }
        None => format!("`{call}` returns `{theirs}`, which is wrong in the middle."),
    }
}

fn ending_of(end: &End) -> &'static str {
    match (end, Panic::of(end)) {
        (End::Returned, _) => "wrong",
        (End::StackOverflow | End::Stalled | End::OutOfMemory, _) => "endless",
        (_, Some(Panic::Underflow)) => "underflow",
        (_, Some(Panic::Overflow)) => "overflow",
        (_, Some(Panic::Index)) => "index",
        _ => "panic",
    }
}
