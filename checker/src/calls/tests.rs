//! Call trees that are made from the notes of made-up recursions.

use super::forest::CallForest;
use super::profile::Profiles;
use super::recording::{Cut, MOST_DEPTH, Recorder, Trace};
use super::{recurrence, runaway};
use crate::program::protocol::notes::{Note, Repeat, Shape, Tally};
use crate::program::protocol::{Case, End, Input, Site};
use crate::program::run::Cost;
use crate::program::syntax::probes::{Callable, Function, Legend, Outlet};

/// An answer with one function, `f(n)`.
fn legend() -> Legend {
    let function = Function {
        name: "f".to_owned(),
        parameters: vec!["n".to_owned()],
        site: Site::default(),
        last_line: 0,
        form: Callable::Item,
        outlet: Outlet::Result,
    };
    Legend {
        functions: vec![function],
        ..Legend::default()
    }
}

/// The calls of `f` for sizes from 1 to 32. `step` gives a call's own work, and the size of each
/// call that it makes.
fn forest(step: fn(u64) -> (u64, Vec<u64>)) -> CallForest {
    let mut forest = CallForest::new(&legend());
    let shape = |id, function, moves, sizes: &[u64]| {
        let calls = sizes.chunk_by(u64::eq).map(|it| Repeat {
            shape: it[0],
            times: it.len() as u64,
        });
        Note::Shape {
            id,
            shape: Shape {
                function,
                moves,
                calls: calls.collect(),
            },
        }
    };
    for n in 1..=32 {
        let case = Case::of(Input {
            n: n as u32,
            ..Input::default()
        });
        let ((work, sizes), root) = (step(n), 100 + n);
        let tally = Tally {
            root,
            left_out: Vec::new(),
        };
        for note in [
            shape(n, 0, work, &sizes),
            shape(root, u32::MAX, 0, &[n]),
            Note::Tally { tally },
        ] {
            forest.see(&case, note);
        }
        forest.returned(Cost::default());
    }
    forest
}

fn twice_one_less(n: u64) -> (u64, Vec<u64>) {
    (1, if n > 1 { vec![n - 1; 2] } else { vec![] })
}

fn merge_sort(n: u64) -> (u64, Vec<u64>) {
    (
        n - 1,
        if n > 1 {
            vec![n / 2, n - n / 2]
        } else {
            vec![]
        },
    )
}

#[test]
fn a_recurrence_is_fitted_only_if_one_holds_for_every_size() {
    let formula = |step| recurrence::fit(&forest(step)).map(|it| it.formula);
    assert_eq!(
        formula(twice_one_less).unwrap(),
        "T(1) = 1, T(n) = 2T(n − 1) + 1"
    );
    let odd_at_seven = |n| (1 + u64::from(n == 7), twice_one_less(n).1);
    assert_eq!(formula(odd_at_seven), None);
    assert_eq!(formula(|n| (n, vec![])), None);
}

#[test]
fn merge_sort_has_the_known_comparisons_and_recurrence() {
    let forest = forest(merge_sort);
    let profiles = Profiles::of(&forest);
    let all = Vec::from_iter(forest.trees().iter().map(|it| profiles.of_case(it)));
    assert_eq!(
        Vec::from_iter(all[..10].iter().map(|it| it.moves)),
        [0, 1, 3, 5, 8, 11, 14, 17, 21, 25]
    );
    let eight = all[7];
    assert_eq!(
        [
            eight.calls,
            eight.depth,
            eight.branches,
            eight.starts,
            eight.own_steps
        ],
        [15, 4, 2, 1, 9]
    );
    let fitted = recurrence::fit(&forest).unwrap();
    assert_eq!(fitted.formula, "T(1) = 0, T(n) = 2T(n/2) + n − 1");
}

#[test]
fn powers_of_two_give_no_recurrence_if_they_are_the_cheapest_sizes() {
    let formula = |step| recurrence::fit(&forest(step)).map(|it| it.formula);
    let halves = |n| (1, Vec::from_iter((n > 1).then_some(n / 2)));
    assert_eq!(formula(halves).unwrap(), "T(1) = 1, T(n) = T(n/2) + 1");
    let odd_steps_down = |n| {
        (
            1,
            Vec::from_iter((n > 1).then_some(if n % 2 == 1 { n - 1 } else { n / 2 })),
        )
    };
    assert_eq!(formula(odd_steps_down), None);
}

#[test]
fn a_function_is_recursive_only_if_it_leads_to_itself() {
    assert_eq!(forest(merge_sort).recursive(), [0].into());
    assert_eq!(forest(|n| (n, vec![])).recursive(), [].into());
}

/// A chain of calls with these arguments, none of which has returned.
fn chain(legend: &Legend, arguments: impl Iterator<Item = i32>) -> Recorder<'_> {
    let mut recorder = Recorder::new(legend);
    for (call, n) in (1..).zip(arguments.take(MOST_DEPTH + 1)) {
        let (site, statement) = Default::default();
        let (parent, arguments) = (call - 1, vec![n.to_string()]);
        recorder.note(Note::Called {
            call,
            parent,
            function: 0,
            site,
            statement,
            arguments,
        });
    }
    recorder
}

#[test]
fn a_trace_has_each_call_with_its_caller_and_its_result() {
    let legend = legend();
    let mut recorder = chain(&legend, [2, 1].into_iter());
    for (call, value) in [(2, "1"), (1, "3")] {
        recorder.note(Note::Returned {
            call,
            value: value.to_owned(),
        });
    }
    let Trace { calls, .. } = recorder.finish(Some(End::Returned));
    assert_eq!(
        Vec::from_iter(calls.iter().map(|it| (it.label(), it.parent, it.result()))),
        [
            ("f(n: 2)".into(), None, Some("3")),
            ("f(n: 1)".into(), Some(0), Some("1"))
        ]
    );
}

#[test]
fn a_runaway_is_told_what_its_arguments_do() {
    let legend = legend();
    for (step, words) in [
        (0, "The calls repeat: `f(n: 3)` leads to itself."),
        (1, "The calls never shrink: `n` is 3, 4, 5 and so on."),
        (
            -2,
            "No base case has stopped the calls yet: `n` is 3, 1, -1 and so on.",
        ),
    ] {
        let trace = chain(&legend, (0..).map(|k| 3 + k * step)).finish(None);
        assert!(trace.cuts == [Cut::Depth]);
        assert_eq!(runaway::pattern(&trace).unwrap(), words);
    }
}
