//! Judges the answers that are exact: the base case, each substitution, and the closed form.

use super::flaw::{self, Flaw, FlawKind};
use super::formula::exact::Exact;
use super::formula::grammar::{Chain, Sizes};
use super::formula::sum::EvalError;
use super::formula::tree::{Formula, Meaning};
use super::recursion::{Recursion, Shrink, value};

/// A size that shows a difference is looked for up to so many steps above the base case.
const MOST_STEPS: u32 = 12;

/// What is asked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// T(1)
    Base,
    /// T(n), after so many steps of substitution. After one, that is the recurrence.
    After(u32),
    /// T(n), after k steps.
    AfterK,
    /// T(n), with no T left.
    Closed,
}

/// A formula that a known error leads to, that error, and why.
type KnownError = (String, FlawKind, String);

#[derive(Clone, Copy)]
pub(crate) struct Equation(pub(super) Recursion, pub(super) Form);

impl Equation {
    /// The last side of the answer must have the form that is asked for, and the others be true.
    pub(super) fn judge(self, answer: &str) -> Result<(), Flaw> {
        let Chain { sides, sizes } = flaw::chain(answer)?;
        let is_subject = |it: &Formula| is_same(it, "T(n)", &self.letters());
        let (asked, unfit) = match self.1 {
            Form::Base => ("T(1)", Sizes::Larger),
            _ => ("T(n)", Sizes::One),
        };
        let is_about_another =
            matches!(&sides[..], [(it @ Formula::T(_), _), _, ..] if !is_subject(it));
        if is_about_another || sizes == unfit {
            let why = format!("The question asks for {asked}. What is that equal to?");
            return Err(Flaw::new(
                FlawKind::OtherSize,
                format!("This is about another size than that of {asked}."),
                why,
            ));
        }
        let last = sides
            .iter()
            .rposition(|(it, _)| !is_subject(it))
            .unwrap_or(0);
        for (index, (formula, bytes)) in sides.iter().enumerate() {
            if index == last || !self.is_true(formula) {
                let text = answer[bytes.clone()].trim();
                self.judge_side(formula, text)
                    .map_err(|flaw| match sides.len() {
                        1 => flaw,
                        _ => flaw.at(bytes.start),
                    })?;
            }
        }
        Ok(())
    }

    fn judge_side(self, formula: &Formula, text: &str) -> Result<(), Flaw> {
        let Equation(recursion, form) = self;
        self.require_letters(formula)?;
        formula.value(&self.letters())?;
        if is_same(formula, &self.key(), &self.letters()) {
            return Ok(());
        } else if form == Form::Base {
            let what = format!(
                "`{text}` is not the number of steps that `{}(1)` takes.",
                recursion.name()
            );
            return Err(Flaw::new(
                FlawKind::WrongFormula,
                what,
                "Which lines run when n is 1?",
            ));
        } else if self.is_true(formula) {
            let what = format!(
                "That is equal to T(n), but it is not in terms of {} alone.",
                self.cost()
            );
            return Err(Flaw::new(
                FlawKind::OtherSize,
                what,
                "Which size is left after just so many steps?",
            ));
        }
        let (kind, why) = self.reason(formula);
        Err(match self.counterexample(formula) {
            Some((n, what)) => Flaw {
                n: Some(n),
                ..Flaw::new(kind, what, why)
            },
            None => Flaw::new(kind, "The checker cannot make this equal to T(n).", why),
        })
    }

    fn require_letters(self, formula: &Formula) -> Result<(), Flaw> {
        const CHOOSE_K: &str =
            "Which k brings the size down to the base case, and what does that cost?";
        let has_k = formula.has(&|it| matches!(it, Formula::K));
        let has_t = formula.has_t();
        Err(match self.1 {
            _ if formula.has(&|it| matches!(it, Formula::C)) => Flaw::new(
                FlawKind::WrongFormula,
                "This has a c in it, which leaves a number out.",
                "The question asks for the exact count. Which number is it?",
            ),
            _ if formula.has(&|it| matches!(it, Formula::Order(..))) => Flaw::new(
                FlawKind::WrongFormula,
                "This has a bound in it, which leaves the numbers out.",
                "The question asks for the exact count. How many steps are there?",
            ),
            Form::Closed if has_t => {
                Flaw::new(FlawKind::NotClosed, "This still has a T in it.", CHOOSE_K)
            }
            Form::Closed if has_k => {
                Flaw::new(FlawKind::NotClosed, "This still has a k in it.", CHOOSE_K)
            }
            Form::Base if has_t || formula.has(&|it| matches!(it, Formula::N | Formula::K)) => {
                Flaw::new(
                    FlawKind::WrongFormula,
                    "The question asks for T(1), as a number.",
                    "Which lines run when n is 1?",
                )
            }
            Form::After(_) if has_k => Flaw::new(
                FlawKind::WrongFormula,
                "This has a k in it.",
                "The question is about a fixed number of steps. Which number stands for k here?",
            ),
            _ => return Ok(()),
        })
    }

    /// The smallest n for which `formula` is not T(n), and a sentence with both values.
    fn counterexample(self, formula: &Formula) -> Option<(u32, String)> {
        let Equation(recursion, form) = self;
        let points = (0..=MOST_STEPS).flat_map(|steps| (0..=steps).map(move |k| (steps, k)));
        let mut points = points.filter(|&(_, k)| match form {
            Form::After(steps) => k == steps,
            Form::AfterK => k > 0,
            Form::Base | Form::Closed => k == 0,
        });
        points.find_map(|(steps, k)| {
            let n = recursion.size_above_base(steps);
            let [size, k_value] = [n, k].map(|it| Exact::from(i128::from(it)));
            let right = recursion.cost(size.clone()).ok()?.whole()?;
            let t = &|size| recursion.cost(size);
            let theirs = match formula.value(&Meaning { n: size, k: k_value, t, ..Meaning::open() }) {
                Err(EvalError::TooLarge) => "a number that is too large to work out".to_owned(),
                value => match value.ok()?.fraction() {
                    Some((whole, 1)) => (whole != right).then_some(whole)?.to_string(),
                    Some((above, below)) => format!("{above}/{below}"),
                    None => "no whole number".to_owned(),
                },
            };
            let and_k = if form == Form::AfterK { format!(" and k = {k}") } else { String::new() };
            let name = recursion.name();
            Some((n, format!("For n = {n}{and_k}, your formula gives {theirs}, but `{name}({n})` takes {right} steps.")))
        })
    }

    /// A known error, or else the part of `formula` that is wrong.
    fn reason(self, formula: &Formula) -> (FlawKind, String) {
        let (open, smaller) = (Meaning::open(), self.cost());
        let mut known_errors = self.known_errors().into_iter();
        if let Some((_, kind, why)) = known_errors.find(|(it, ..)| is_same(formula, it, &open)) {
            return (kind, why);
        }
        let is_other_size =
            |it: &Formula| matches!(it, Formula::T(_)) && !is_same(it, &smaller, &open);
        let without_t = Meaning {
            t: &|_| Ok(0.into()),
            ..Meaning::open()
        };
        let calls = formula
            .value(&open)
            .and_then(|it| it.minus(&formula.value(&without_t)?));
        let why = match self.1 {
            Form::Base | Form::Closed => "Start from your formula for k steps, choose k so that the size is 1, and simplify one line at a time. At which line does the value change?".to_owned(),
            _ if formula.has(&is_other_size) || !formula.has_t() => {
                return (FlawKind::OtherSize, format!("The question asks for T(n) in terms of {smaller}, and of no other size."));
            }
            _ if is_same(formula, &self.key(), &without_t) => {
                format!("What is added is right. How many calls cost {smaller}?")
            }
            _ if calls.is_ok_and(|it| value(&self.calls(), &open).is_ok_and(|key| key.equals(&it))) => {
                "The term with T is right, and what is added to it is not. Which ticks lie outside those calls, and how often does each run?".to_owned()
            }
            _ => format!("How many calls cost {smaller}? And which ticks lie outside those calls?"),
        };
        (FlawKind::WrongFormula, why)
    }

    fn known_errors(self) -> Vec<KnownError> {
        let Equation(recursion, form) = self;
        let (steps, cost, added) = (self.steps(), self.cost(), recursion.added());
        let adding = |added: String| recursion.unrolled(&steps, &cost, &added);
        let if_so =
            |flaw: &str, question: &str| format!("That is what comes out if {flaw}. {question}");
        if form == Form::After(1) {
            let once = format!(
                "{}{}",
                recursion.before + recursion.each,
                recursion.either("", "n")
            );
            let why = if_so(
                "the `tick` in the loop is counted once",
                "How often does it run?",
            );
            return vec![(adding(once), FlawKind::NotMultiplied, why)];
        }

        let unmultiplied = if_so(
            "an added term is not multiplied",
            "When you put the recurrence in place of a T, what does the number in front of that T multiply?",
        );
        let so_far = recursion.added_in(&format!("{steps} - 1"));
        let mut known_errors = match recursion.shrink {
            Shrink::ByOne => vec![
                (
                    adding(format!("{added}({steps})")),
                    FlawKind::NotMultiplied,
                    unmultiplied.clone(),
                ),
                (
                    adding(format!("{so_far} + {added}")),
                    FlawKind::NotMultiplied,
                    unmultiplied,
                ),
            ],
            Shrink::ByHalf => vec![
                (
                    adding(format!("{added}n(2 - 2/2^({steps}))")),
                    FlawKind::NotMultiplied,
                    unmultiplied.clone(),
                ),
                (
                    adding(format!("{so_far} + {added}n * 2/2^({steps})")),
                    FlawKind::NotMultiplied,
                    unmultiplied,
                ),
                (
                    adding(format!("{added}n(2^({steps}) - 1)")),
                    FlawKind::NotHalved,
                    if_so(
                        "each smaller call adds as much as the first",
                        "When you write the recurrence for a smaller size, what becomes of every n in it?",
                    ),
                ),
            ],
        };
        if recursion.shrink == Shrink::ByOne && !matches!(form, Form::After(_)) {
            let calls = recursion.calls;
            let flaw =
                format!("the k lowest powers of {calls} are taken to add up to {calls}^k - 1");
            let why = if_so(
                &flaw,
                "That holds for powers of two only. Try it for k = 2.",
            );
            known_errors.push((
                adding(format!("{added}({calls}^({steps}) - 1)")),
                FlawKind::WrongFormula,
                why,
            ));
        }
        let question = match form {
            Form::AfterK => "Put in k = 1. Do you get the recurrence back?",
            Form::Closed => "Which k makes the size exactly 1?",
            Form::Base | Form::After(_) => return known_errors,
        };
        let near = ["- 1", "+ 0", "+ 1"].map(|shift| format!("{steps} {shift}"));
        for (calls, terms) in near.iter().flat_map(|a| near.iter().map(move |b| (a, b))) {
            let why = if_so(
                "k is off by one, in the power or in the number of added terms",
                question,
            );
            known_errors.push((
                recursion.unrolled(calls, &cost, &recursion.added_in(terms)),
                FlawKind::KOffByOne,
                why,
            ));
        }
        for base in [0, 1, added].into_iter().filter(|_| form == Form::Closed) {
            let why = if_so(
                &format!("T(1) is taken to be {base}"),
                "What does the base case cost?",
            );
            let formula =
                recursion.unrolled(&steps, &base.to_string(), &recursion.added_in(&steps));
            known_errors.push((formula, FlawKind::BaseCaseForgotten, why));
        }
        known_errors
    }

    fn key(self) -> String {
        format!("{} + {}", self.calls(), self.0.added_in(&self.steps()))
    }

    /// The part of the key that the calls at the bottom cost.
    fn calls(self) -> String {
        self.0.unrolled(&self.steps(), &self.cost(), "0")
    }

    fn steps(self) -> String {
        match self.1 {
            Form::After(steps) => steps.to_string(),
            Form::AfterK => "k".to_owned(),
            Form::Base | Form::Closed => self.0.steps_to_base().to_owned(),
        }
    }

    /// What one call costs after those steps.
    fn cost(self) -> String {
        match self.1 {
            Form::After(_) | Form::AfterK => self.0.smaller(&self.steps()),
            Form::Base | Form::Closed => self.0.base.to_string(),
        }
    }

    /// T stands for itself, and so does n, except in the base case.
    fn letters(self) -> Meaning<'static> {
        match self.1 {
            Form::Base => Meaning {
                n: 1.into(),
                ..Meaning::open()
            },
            _ => Meaning::open(),
        }
    }

    /// Whether `formula` is T(n), once it is known what T is.
    fn is_true(self, formula: &Formula) -> bool {
        let t = &|size| self.0.cost(size);
        is_same(
            formula,
            "T(n)",
            &Meaning {
                t,
                ..self.letters()
            },
        )
    }
}

fn is_same(formula: &Formula, ours: &str, meaning: &Meaning) -> bool {
    let both = formula.value(meaning).ok().zip(value(ours, meaning).ok());
    both.is_some_and(|(theirs, ours)| theirs.equals(&ours))
}
