//! Holds the key against the code that is printed on each sheet, by compiling and running that.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::Mutex;

use checker::{CheckStatus, Job, Judge, SHEET_FILE, Sources, Workbook};

use crate::sheet::{SHEET, with_line};
use crate::support::{Scratch, output, repository, try_all};

const SEEDS: usize = 1000;
const CLASS: usize = 300;

/// It prints, for the five smallest sizes, the steps and the most calls in progress.
const MEASURE: &str = "
thread_local!(static SEEN: std::cell::Cell<[u64; 3]> = Default::default());
fn tick(m: u64) { let [steps, now, most] = SEEN.get(); SEEN.set([steps + m, now, most.max(now)]) }
struct Frame;
fn enter() -> Frame { let [steps, now, most] = SEEN.get(); SEEN.set([steps, now + 1, most]); Frame }
impl Drop for Frame {
    fn drop(&mut self) { let [steps, now, most] = SEEN.get(); SEEN.set([steps, now - 1, most]) }
}
fn measure(shrink: fn(u64), halve: fn(u64)) {
    for (function, sizes) in [(shrink, [1, 2, 3, 4, 5]), (halve, [1, 2, 4, 8, 16])] {
        for (level, n) in (1..).zip(sizes) {
            function(n);
            let [steps, _, most] = SEEN.take();
            assert_eq!(most, level);
            print!(\"{steps} \");
        }
    }
    println!();
}";

/// What `shrink` and `halve` cost on each of `sheets`.
fn measured(sheets: &[String]) -> Vec<Vec<u64>> {
    let blocks = sheets.iter().map(|sheet| {
        let code = String::from_iter(sheet.lines().filter_map(|it| it.strip_prefix("#     ")));
        let code = code.replace("u64) {", "u64) { let _frame = enter();");
        format!("{{ {code} measure(shrink, halve); }}\n")
    });
    let scratch = Scratch::new();
    scratch.write(
        "all.rs",
        format!("{MEASURE} fn main() {{ {} }}", String::from_iter(blocks)),
    );
    let built = output(
        Command::new("rustc")
            .arg("all.rs")
            .current_dir(&scratch.root),
    );
    assert_eq!(built.status, 0, "{}", built.stderr);
    let printed = output(&mut Command::new(scratch.root.join("all"))).stdout;
    let numbers = |line: &str| {
        line.split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect()
    };
    printed.lines().map(numbers).collect()
}

/// The stack at each move of a tower.
fn stacks(disks: u32, [from, to, spare]: [char; 3], outer: &str, all: &mut Vec<String>) {
    if disks > 0 {
        let stack = format!("{outer}{disks}: {from}->{to}, ");
        stacks(disks - 1, [from, spare, to], &stack, all);
        all.push(stack.clone());
        stacks(disks - 1, [spare, to, from], &stack, all);
    }
}

fn stack_asked_for(sheet: &str) -> String {
    let (_, question) = sheet.split_once("A program calls \"").unwrap();
    let [disks, _, _, from, _, _, to, ..] = Vec::from_iter(question.chars())[..] else {
        panic!("{question}")
    };
    let spare = "ABC".chars().find(|it| ![from, to].contains(it)).unwrap();
    let number = question
        .split_once("while move ")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap();
    let mut all = Vec::new();
    stacks(disks.to_digit(10).unwrap(), [from, to, spare], "", &mut all);
    all.swap_remove(number.parse::<usize>().unwrap() - 1)
}

/// Answers that come from the measured steps alone.
fn answers(sheet: &str, steps: &[u64]) -> Vec<String> {
    let (t, h) = steps.split_at(5);
    let (a, b) = ((t[2] - t[1]) / (t[1] - t[0]), t[0]);
    let (c, m) = (t[1] - a * b, (h[1] - 2 * h[0]) / 2);
    let d = c / (a - 1);
    for level in 0..5 {
        assert_eq!(t[level], (b + d) * a.pow(level as u32) - d);
        assert_eq!(h[level], (h[0] + m * level as u64) << level);
    }
    let stack = stack_asked_for(sheet);
    assert_eq!(stack.matches(':').count(), 4);
    let after = |k: usize| t[k] - a.pow(k as u32) * b;
    vec![
        format!("stack = '{stack}'"),
        format!("base-case = '{b}'"),
        format!("recurrence = '{a}T(n-1) + {c}'"),
        format!("two-steps = '{}T(n-2) + {}'", a * a, after(2)),
        format!("three-steps = '{}T(n-3) + {}'", a * a * a, after(3)),
        format!("k-steps = '{a}^k (T(n-k) + {d}) - {d}'"),
        format!("closed-form = '{} * {a}^(n-1) - {d}'", b + d),
        format!("time = 'O({a}^n)'"),
        "space = 'O(n)'".to_owned(),
        format!("halving-base-case = '{}'", h[0]),
        format!("halving-recurrence = '2T(n/2) + {m}n'"),
        format!("halving-two-steps = '4T(n/4) + {}n'", 2 * m),
        format!("halving-three-steps = '8T(n/8) + {}n'", 3 * m),
        format!("halving-k-steps = '2^k T(n/2^k) + {m}kn'"),
        format!("halving-closed-form = '{}n + {m}n log n'", h[0]),
        "halving-time = 'O(n log n)'".to_owned(),
        "halving-space = 'O(log n)'".to_owned(),
    ]
}

#[test]
fn the_key_agrees_with_the_running_code_and_classmates_differ() {
    let sheets = Mutex::new(vec![String::new(); SEEDS]);
    try_all(vec![0, 1, 2, 3], |first| {
        let scratch = Scratch::new();
        for seed in (first..SEEDS).step_by(4) {
            scratch.run(&["sheet", "--student", &format!("s{}", 20_260_000 + seed)]);
            sheets.lock().unwrap()[seed] = scratch.read(SHEET);
        }
        None
    });
    let sheets = sheets.into_inner().unwrap();
    let all = sheets.iter().zip(measured(&sheets));
    let all = Vec::from_iter(all.map(|(sheet, steps)| (sheet, answers(sheet, &steps))));
    assert_eq!(all.len(), SEEDS);
    assert_eq!(
        BTreeSet::from_iter(all[..CLASS].iter().map(|it| &it.1)).len(),
        CLASS
    );

    let workbook = Workbook::open(repository()).unwrap();
    let exercise = workbook.exercise("analysis").unwrap();
    let judge = Judge::new(&workbook, &Scratch::new().target.join("checker-cache")).unwrap();
    try_all(all, |(sheet, answers)| {
        let filled = answers
            .iter()
            .fold(sheet.clone(), |sheet, line| with_line(&sheet, line));
        let mut sources = Sources::new("sheet");
        sources.insert(SHEET_FILE, filled.as_bytes());
        let verdict = judge
            .verdict(Job {
                exercise,
                sources: &sources,
                imported: None,
            })
            .unwrap();
        let right = verdict
            .checks
            .iter()
            .filter(|it| it.status == CheckStatus::Passed);
        (right.count() != answers.len()).then(|| format!("{verdict:?}"))
    });
}
