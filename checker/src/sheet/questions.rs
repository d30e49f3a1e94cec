//! The questions for one id. Every later release must draw the same ones, and write the same sheet.

use super::bounds::{self, Resource};
use super::equations::{Equation, Form};
use super::flaw::Flaw;
use super::id::Id;
use super::recursion::{Recursion, Shrink};
use super::set::posed::Posed;
use super::tower::Tower;
use crate::system::random::Random;

pub(crate) enum Question {
    Set(Box<Posed>),
    Stack(Tower),
    Equation(Equation),
    Bound(Recursion, Resource),
}

impl Question {
    pub(crate) fn judge(self, answer: &str) -> Result<(), Flaw> {
        match self {
            Question::Set(posed) => posed.judge(answer),
            Question::Stack(tower) => tower.judge(answer),
            Question::Equation(equation) => equation.judge(answer),
            Question::Bound(recursion, resource) => bounds::judge(recursion, resource, answer),
        }
    }
}

fn drawn(id: &Id) -> (Tower, [Recursion; 2]) {
    let random = &mut Random::seeded(id.to_string().bytes().map(u64::from));
    let tower = Tower::drawn(random);
    (
        tower,
        [Shrink::ByOne, Shrink::ByHalf].map(|it| Recursion::drawn(it, random)),
    )
}

/// Each question for `id`, in the order of their names.
pub(crate) fn of(id: &Id) -> impl Iterator<Item = Question> {
    let (tower, recursions) = drawn(id);
    let about = |recursion| {
        let forms = [
            Form::Base,
            Form::After(1),
            Form::After(2),
            Form::After(3),
            Form::AfterK,
            Form::Closed,
        ];
        let equations = forms.map(|form| Question::Equation(Equation(recursion, form)));
        let bounds = [Resource::Time, Resource::Space].map(|it| Question::Bound(recursion, it));
        equations.into_iter().chain(bounds)
    };
    [Question::Stack(tower)]
        .into_iter()
        .chain(recursions.into_iter().flat_map(about))
}

/// The sheet for `id`, with no answers.
pub(crate) fn blank_sheet(id: &Id) -> String {
    let (Tower { first, move_number }, [shrink, halve]) = drawn(id);
    let commented = |it: Recursion| it.code().replace('\n', "\n#     ");
    include_str!("sheet.toml.in")
        .replace("@CALL@", &first.to_string())
        .replace("@MOVE@", &move_number.to_string())
        .replace("@SHRINK@", &commented(shrink))
        .replace("@HALVE@", &commented(halve))
        .replace("@ID@", &id.to_string())
}

/// A question like the one of `check`, worked through with numbers that no sheet has.
pub(crate) fn worked_example(check: &str) -> &'static str {
    match check {
        "stack" => include_str!("worked/stack.txt"),
        _ if check.starts_with("halving-") => include_str!("worked/halve.txt"),
        _ => include_str!("worked/shrink.txt"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::formula::tree::Meaning;
    use crate::sheet::recursion::value;

    #[test]
    fn every_line_of_a_worked_example_is_true() {
        let examples = [
            ("time", Shrink::ByOne, 7, 5, 5),
            ("halving-time", Shrink::ByHalf, 4, 1, 16),
        ];
        for (check, shrink, calls, before, n) in examples {
            let recursion = Recursion {
                shrink,
                calls,
                base: 1,
                before,
                each: 1,
            };
            let t = &|size| recursion.cost(size);
            let meaning = Meaning {
                n: n.into(),
                k: 2.into(),
                t,
                ..Meaning::open()
            };
            let lines = worked_example(check)
                .lines()
                .filter(|it| it.starts_with(' '));
            let values = lines.map(|it| value(it.split_once('=').unwrap().1, &meaning));
            let values = Vec::from_iter(values.map(|it| it.unwrap().whole()));
            assert_eq!(values, [t(n.into()).unwrap().whole(); 8]);
        }
        let first = crate::sheet::tower::TowerCall {
            disks: 4,
            from: 'A',
            to: 'C',
        };
        let answer = worked_example("stack").rsplit('`').nth(1).unwrap();
        assert!(
            Tower {
                first,
                move_number: 10
            }
            .judge(answer)
            .is_ok()
        );
    }
}
