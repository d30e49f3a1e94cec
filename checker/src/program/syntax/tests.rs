//! What is made of an answer's text, without a compiler.

use super::copy::{Rejection, with_probes};
use super::edits::schema::Schema;
use super::edits::{self, Edit};
use super::nesting::MOST_BRACKETS;
use super::outline::Outline;
use super::probes::{Callable, Detail, Meter, Plan, Probed, Reach};
use super::signature::Signature;
use crate::program::sources::Sources;

const FILE: &str = "answer/src/lib.rs";

const SUM: &str = "\
pub fn sum(items: &[u64]) -> u64 {
    if items.is_empty() {
        return 0;
    }
    let half = items.len() / 2;
    let add = |a: u64, b: u64| a + b;
    for _ in 0..half {}
    add(items[half], sum(&items[1..]))
}
";

fn sources(text: &str) -> Sources {
    let mut sources = Sources::new("answer");
    sources.insert("src/lib.rs", text.as_bytes());
    sources
}

fn probed(text: &str, detail: Detail) -> Result<Probed, Rejection> {
    let plan = Plan {
        provided: "hanoi",
        watched: &[],
        meter: Meter::Blocks,
        detail,
        reach: Reach::Bold,
    };
    with_probes(&sources(text), plan).unwrap()
}

fn edits_of(text: &str) -> Vec<Edit> {
    edits::find(&sources(text), &Sources::new("hanoi"))
}

#[test]
fn probes_leave_every_line_its_number_and_the_copy_parses() {
    for detail in [Detail::Counts, Detail::Values] {
        let copy = probed(SUM, detail).unwrap().sources;
        let copy = copy.root_text().unwrap();
        assert!(copy != SUM && syn::parse_file(copy).is_ok(), "{copy}");
        let half = copy.lines().position(|it| it.contains("let half"));
        assert_eq!((half, copy.lines().count()), (Some(4), SUM.lines().count()));
    }
}

#[test]
fn the_legend_has_each_function_and_closure() {
    let legend = probed(SUM, Detail::Values).unwrap().legend;
    let functions = legend.functions.iter();
    let functions = functions.map(|it| (&*it.name, it.parameters.join(" "), it.site.line, it.form));
    assert_eq!(
        Vec::from_iter(functions),
        [
            ("sum", "items".into(), 1, Callable::Item),
            ("add", "a b".into(), 6, Callable::Closure(0))
        ]
    );
}

#[test]
fn an_answer_is_rejected_past_the_limit_on_nesting_or_for_naming_a_probe() {
    let nested = |depth| {
        format!(
            "\nconst N: u8 = {}1{};",
            "(".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert!(probed(&nested(MOST_BRACKETS), Detail::Counts).is_ok());
    let too_deep = probed(&nested(MOST_BRACKETS + 1), Detail::Counts);
    assert!(matches!(too_deep, Err(Rejection::TooDeep { line: 2, .. })));
    let feigning = probed("use hanoi::observer::__probes;", Detail::Counts);
    assert!(matches!(feigning, Err(Rejection::NamesProbes)));
}

#[test]
fn an_edit_is_made_and_shown_on_its_own_line() {
    let edits = edits_of(SUM);
    let edit = edits
        .iter()
        .find(|it| it.line == 3 && it.new == "1")
        .unwrap();
    let edited = edits::apply(&sources(SUM), &[edit]);
    assert_eq!(
        edited.root_text().unwrap(),
        SUM.replace("return 0", "return 1")
    );
    assert_eq!(
        edits::difference(&sources(SUM), &[edit]),
        "-         return 0;\n+         return 1;"
    );
}

#[test]
fn a_schema_parses_and_each_edit_has_a_pick_and_a_line_of_its_own() {
    let edits = edits_of(SUM);
    let all = Vec::from_iter(0..edits.len());
    let schema = Schema::new(&sources(SUM), "hanoi", &edits, &all);
    let text = schema.sources.root_text().unwrap();
    assert!(syn::parse_file(text).is_ok(), "{text}");

    let mut picks = Vec::from_iter(all.iter().map(|&it| schema.pick(it)));
    picks.sort();
    picks.dedup();
    assert_eq!(picks.len(), all.len());
    for edit in all {
        let mut lines = 1..=text.lines().count() as u32;
        assert!(
            lines.any(|line| schema.edits_at(FILE, line) == [edit]),
            "{:?}",
            edits[edit]
        );
    }
}

#[test]
fn a_value_is_followed_back_to_the_one_line_that_decides_it() {
    let outline = Outline::of("fn f() {\nlet a = N / 2;\nlet b = a + 1;\ng(b);\ng(a + b);\n}");
    assert_eq!(
        [2, 4, 5].map(|it| outline.origin(it)),
        [Some(2), Some(2), None]
    );
}

#[test]
fn a_signature_tells_its_plain_types_from_others() {
    let read = Signature::read("pub fn f<T: Ord>(items: &mut [T], k: usize) -> Option<(T, bool)>")
        .unwrap();
    let types = read
        .plain_parameters()
        .unwrap()
        .into_iter()
        .map(|(name, it)| format!("{name}: {}", it.owned()));
    assert_eq!(
        Vec::from_iter(types),
        ["items: Vec<observer::Item>", "k: usize"]
    );
    assert_eq!(
        read.result.unwrap().plain.unwrap().to_string(),
        "Option<(observer::Item, bool)>"
    );
    assert!(
        Signature::read("fn f(tree: &Tree)")
            .unwrap()
            .plain_parameters()
            .is_err()
    );
    for refused in ["fn f<T: Hash>(it: T) -> u8", "fn f("] {
        assert!(Signature::read(refused).is_err(), "{refused}");
    }
}
