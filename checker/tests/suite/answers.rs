//! The collection of right and wrong answers in `tests/answers/EXERCISE/`.
//!
//! A file's first line says what it must get, as in `// expect: first-call n=2`: `passed`,
//! `not-started` or a mistake's id, then any of `n=`, `move=`, `line=`, `points=` and `advice=`.
//! If it has lines that end in `// <- the fault`, no other line may be blamed.
//! One snapshot holds every message, and a file that is named after its mistake has its whole
//! output pinned as well.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Mutex;

use checker::Workbook;
use serde_json::Value;

use crate::support::judge::{Line, verdict};
use crate::support::{Scratch, repository, try_all};

pub struct Sample {
    pub exercise: String,
    pub name: String,
    pub text: String,
}

fn samples() -> Vec<Sample> {
    samples_in("checker/tests/answers")
}

pub fn samples_in(set: &str) -> Vec<Sample> {
    let mut samples = Vec::new();
    for folder in fs::read_dir(repository().join(set)).unwrap() {
        let folder = folder.unwrap();
        for file in fs::read_dir(folder.path()).unwrap() {
            let path = file.unwrap().path();
            samples.push(Sample {
                exercise: folder.file_name().into_string().unwrap(),
                name: path.file_stem().unwrap().to_str().unwrap().to_owned(),
                text: fs::read_to_string(path).unwrap(),
            });
        }
    }
    // ANSWERS=word tries only the files with that word in their folder or name.
    let word = std::env::var("ANSWERS").unwrap_or_default();
    samples.retain(|sample| sample.exercise.contains(&word) || sample.name.contains(&word));
    samples
}

impl Sample {
    fn expectation(&self) -> Vec<&str> {
        let first = self.text.lines().next().unwrap();
        first
            .strip_prefix("// expect: ")
            .unwrap()
            .split(' ')
            .collect()
    }

    /// The lines that are marked as faulty.
    pub fn labels(&self) -> Vec<u64> {
        let lines = (1..).zip(self.text.lines());
        lines
            .filter_map(|(number, line)| line.contains("// <- the fault").then_some(number))
            .collect()
    }

    fn is_showcase(&self) -> bool {
        self.name.replace('_', "-") == self.expectation()[0]
    }
}

/// `passed`, `not-started`, or the id of the mistake.
pub fn outcome(report: &Value) -> &str {
    let id = report["mistake"]["id"].as_str();
    id.or(report["status"].as_str()).unwrap()
}

fn complaint(sample: &Sample, report: &Value) -> Option<String> {
    let expected = sample.expectation();
    let mut facts = expected[1..]
        .iter()
        .map(|fact| fact.split_once('=').unwrap());
    let advice = report["advice"][0]["id"].as_str();
    let mistake = &report["mistake"];
    let blamed = match outcome(report) {
        "compile-error" => mistake["line"].as_u64(),
        _ => mistake["fault"]["line"].as_u64(),
    };
    let labels = sample.labels();
    let right = outcome(report) == expected[0]
        && (labels.is_empty() || blamed.is_none_or(|line| labels.contains(&line)))
        && (advice.is_none() || expected.iter().any(|fact| fact.starts_with("advice=")))
        && facts.all(|(key, value)| match key {
            "advice" => advice == Some(value),
            "points" => report["points"] == value.parse::<Value>().unwrap(),
            _ => report["mistake"][key] == value.parse::<Value>().unwrap(),
        });
    (!right).then(|| {
        let got = [
            &report["status"],
            &report["points"],
            &report["mistake"],
            &report["advice"],
        ];
        let got = got.map(Value::to_string).join(" ");
        format!(
            "{}/{} expects {expected:?}, and got {got}",
            sample.exercise, sample.name
        )
    })
}

/// What an answer is told, on one line. The compiler's own words differ between its versions.
pub fn told(sample: &Sample, report: &Value) -> Option<String> {
    let mistake = [&report["mistake"], &report["advice"][0]]
        .into_iter()
        .find(|it| it.is_object())?;
    let paragraphs = mistake["message"].as_str()?.split("\n\n");
    let ours: Vec<&str> = paragraphs
        .filter(|text| !text.starts_with("    "))
        .collect();
    let mut facts = ["id", "n", "move", "line"]
        .map(|key| mistake[key].to_string())
        .to_vec();
    if let Value::Object(fault) = &mistake["fault"] {
        facts.push(format!("{}@{}", fault["evidence"].as_str()?, fault["line"]));
    }
    Some(format!(
        "{}/{} {}: {}",
        sample.exercise,
        sample.name,
        facts.join(" "),
        ours.join(" ")
    ))
}

/// The verdict from the binary, whose whole output must be as in its snapshot.
fn showcase(sample: &Sample) -> Value {
    let scratch = Scratch::answering(&sample.exercise, &sample.text);
    let mut text = scratch.run(&["check", &sample.exercise]).stdout;
    if sample.name == "compile_error" {
        let is_steady = |line: &&str| !line.starts_with("    ") || line.contains("--> ");
        text = Vec::from_iter(text.lines().filter(is_steady)).join("\n");
    }
    insta::assert_snapshot!(format!("{}-{}", sample.exercise, sample.name), text);
    scratch.verdict(&sample.exercise)
}

#[test]
fn every_answer_gets_its_verdict() {
    let messages = Mutex::new(BTreeSet::new());
    try_all(samples(), |sample| {
        let report = match sample.labels()[..] {
            _ if sample.is_showcase() => showcase(&sample),
            [] => verdict(&sample.exercise, &sample.text, Line::Skipped),
            _ => verdict(&sample.exercise, &sample.text, Line::Sought),
        };
        messages.lock().unwrap().extend(told(&sample, &report));
        complaint(&sample, &report)
    });
    if std::env::var("ANSWERS").is_err() {
        let messages = Vec::from_iter(messages.into_inner().unwrap());
        insta::assert_snapshot!("every_message", messages.join("\n"));
    }
}

/// `.ci/release` runs it.
#[test]
#[ignore = "searches for a line in every answer that marks none"]
fn the_lines_blamed_in_the_other_answers_stay_the_same() {
    let mut others = samples();
    others.retain(|it| {
        !it.is_showcase() && it.labels().is_empty() && it.expectation()[0] != "passed"
    });
    let lines = Mutex::new(BTreeSet::new());
    try_all(
        others,
        |Sample {
             exercise,
             name,
             text,
         }| {
            let fault = &verdict(&exercise, &text, Line::Sought)["mistake"]["fault"];
            let line = fault["evidence"]
                .as_str()
                .map(|it| format!("{exercise}/{name} {it}@{}", fault["line"]));
            lines.lock().unwrap().extend(line);
            None
        },
    );
    insta::assert_snapshot!(
        "other_lines",
        Vec::from_iter(lines.into_inner().unwrap()).join("\n")
    );
}

#[test]
fn every_mistake_has_an_answer_named_after_it() {
    let samples = samples();
    let showcases = samples.iter().filter(|sample| sample.is_showcase());
    let shown: BTreeSet<&str> = showcases.map(|sample| sample.expectation()[0]).collect();
    // `verify` holds this page to have a section for each mistake that the checker's code names.
    let page = fs::read_to_string(repository().join("book/src/mistakes.md")).unwrap();
    let named = page
        .split("{#")
        .skip(1)
        .filter_map(|it| it.split('}').next());
    let workbook = Workbook::open(repository()).unwrap();
    let skeletons = workbook
        .exercises
        .iter()
        .map(|it| repository().join(it.path(checker::Origin::Skeletons)));
    let in_files =
        String::from_iter(skeletons.flat_map(|it| fs::read_to_string(it.join("exercise.toml"))));
    let in_files = in_files.lines().filter_map(|it| it.strip_prefix("id = "));

    // These need a sheet or a changed workbook, or are only advice. They have tests of their own.
    let mut others = workbook.exercise("analysis").unwrap().mistake_ids();
    others.extend(["no-zero-case", "hidden-case", "slow-worst-case"]);
    let named = named.filter(|id| !others.contains(id));
    assert_eq!(
        shown,
        named
            .chain(in_files.map(|it| it.trim_matches('"')))
            .collect()
    );
}
