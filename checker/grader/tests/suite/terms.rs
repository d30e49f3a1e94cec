//! Whole terms, run at random from fixed seeds, beside a model of what each mark must be.

use std::collections::BTreeSet;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use fastrand::Rng;

use crate::support::*;

const STUDENTS: usize = 4;

/// What a student may send, and what it earns. Two differ and earn the same.
fn works() -> [(String, u32); 4] {
    [
        (MOVE_DISK.to_owned(), 20),
        (format!("// Again\n{MOVE_DISK}"), 20),
        (RECURSIVE.to_owned(), 40),
        ([MOVE_DISK, appended(RECURSIVE)].concat(), 60),
    ]
}

#[derive(Clone, Default)]
struct Person {
    /// An index of [`works`], now and at the last run that finished.
    work: Option<usize>,
    seen: Option<Option<usize>>,
    rule: Option<Rule>,
    /// Their cell on the course site.
    cell: Option<u32>,
    /// The marks that the grader has put in that cell.
    entered: BTreeSet<u32>,
    /// Their mark as the instructor was last told it.
    told: Option<String>,
}

#[derive(Clone)]
struct Rule {
    row: String,
    /// The mark that it sets. Otherwise it takes 5 off.
    sets: Option<u32>,
    /// The work that it was given for, once a run has seen it.
    given_for: Option<Option<usize>>,
}

impl Person {
    /// The total, and whether it stands.
    fn mark(&self) -> (Option<u32>, bool) {
        let earned = self.work.map(|work| works()[work].1);
        match &self.rule {
            None => (earned, true),
            Some(rule) if rule.given_for != Some(self.work) => (earned, false),
            Some(rule) => {
                let mark = rule.sets.or(earned.map(|it| it - 5));
                (mark, mark.is_some())
            }
        }
    }

    fn in_words(&self) -> Option<String> {
        let (mark, stands) = self.mark();
        mark.map(|mark| format!("{mark}{}", if stands { "" } else { " (provisional)" }))
    }

    /// What a run does before it writes any result. Gives the cell that it is to write.
    fn begin_run(&mut self, has_run: bool) -> Option<u32> {
        if let Some(rule) = &mut self.rule {
            // A mark that is set for a newcomer is for no work that they can ever send.
            let is_blind = has_run && rule.sets.is_some() && self.work.is_some();
            let new = if is_blind {
                Some(usize::MAX)
            } else {
                self.work
            };
            rule.given_for.get_or_insert(self.seen.unwrap_or(new));
        }
        let is_free = self.cell.is_none_or(|old| self.entered.contains(&old));
        match self.mark() {
            (Some(mark), true) if is_free && self.cell != Some(mark) => {
                self.entered.insert(mark);
                Some(mark)
            }
            _ => self.cell,
        }
    }
}

struct Term {
    course: Course,
    people: Vec<Person>,
    has_run: bool,
}

const OPTIONS: [&str; 6] = [
    "--gradebook",
    "book.csv",
    "--column",
    "Hanoi",
    "--overrides",
    "mine.csv",
];

fn cell(mark: Option<u32>) -> String {
    mark.map(|it| it.to_string()).unwrap_or_default()
}

impl Term {
    fn export(&self) {
        let (mut book, mut rules) = (
            "Student,ID,Hanoi\n".to_owned(),
            "id,exercise,points,reason\n".to_owned(),
        );
        for (id, person) in (100..).zip(&self.people) {
            book += &format!("s{id},{id},{}\n", cell(person.cell));
            rules.extend(
                person
                    .rule
                    .iter()
                    .map(|it| format!("{id},total,{}\n", it.row)),
            );
            if let Some(work) = person.work {
                self.course
                    .file(&format!("class/s{id}_{id}_5{id}_a.rs"), &works()[work].0);
            }
        }
        self.course.file("book.csv", book).file("mine.csv", rules);
    }

    /// Runs the grader, holds it to the model, and gives the cells that it wrote.
    fn grade(&mut self) -> Vec<Option<u32>> {
        self.export();
        let graded = self.course.grade("class", &OPTIONS);
        let cells: Vec<_> = self
            .people
            .iter_mut()
            .map(|it| it.begin_run(self.has_run))
            .collect();
        assert_eq!(
            self.course.imported(),
            Vec::from_iter(cells.iter().map(|it| cell(*it))),
            "{}",
            graded.said
        );
        for ((id, person), new) in (100..).zip(&mut self.people).zip(&cells) {
            let (label, now) = (format!("s{id} ({id})"), person.in_words());
            let is_in_class = person.work.is_some() || person.rule.is_some();
            if is_in_class {
                let (student, (mark, stands)) = (graded.student(&id.to_string()), person.mark());
                assert_eq!(student["points"], serde_json::json!(mark), "{student}");
                assert_eq!(student["status"] == "graded", stands, "{student}");
                if stands && *new != mark {
                    assert_has(
                        &graded.said,
                        &format!("{label}: has {}, and earns {}", cell(*new), cell(mark)),
                    );
                }
            }
            if self.has_run && now != person.told {
                let [old, now] = [&person.told, &now].map(|it| it.as_deref().unwrap_or("no mark"));
                assert_has(&graded.said, &format!("{label}: from {old} to {now}"));
            }
            if let Some(old) = person.cell.filter(|_| person.cell != *new) {
                assert_has(
                    &graded.said,
                    &format!("{label}: from {old} to {}", cell(*new)),
                );
            }
            (person.told, person.seen) = (now, is_in_class.then_some(person.work));
        }
        self.has_run = true;
        cells
    }

    /// A run that fails when it has written some results, and gives the cells if it got to them.
    fn stop_midway(&mut self, blocked: &str) -> Option<Vec<Option<u32>>> {
        self.export();
        let path = self.course.path("out").join(blocked);
        let _ = fs::remove_file(&path);
        fs::create_dir_all(&path).unwrap();
        run(&mut self.course.grade_command("class", &OPTIONS), 2);
        fs::remove_dir(path).unwrap();
        let cells = self
            .people
            .iter_mut()
            .map(|it| it.begin_run(self.has_run))
            .collect();
        (blocked == "report.html").then_some(cells)
    }

    /// A run that is killed at any moment. It has nothing new to tell, so the model is unmoved.
    fn kill_a_repeat(&mut self, after: Duration) {
        self.grade();
        let mut command = self.course.grade_command("class", &OPTIONS);
        let mut child = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        thread::sleep(after);
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn no_mark_is_lost_or_changed_unlisted() {
    for seed in 0..2 {
        let mut rng = Rng::with_seed(seed);
        let mut term = Term {
            course: Course::new(),
            people: vec![Person::default(); STUDENTS],
            has_run: false,
        };
        // The first student is always graded, so that every run writes every file.
        term.people[0].work = Some(0);
        for step in 0..70 {
            let person = &mut term.people[rng.usize(1..STUDENTS)];
            let mut cells = None;
            match rng.u8(..12) {
                0..3 => person.work = Some(rng.usize(..works().len())),
                3..5 => {
                    let sets = rng.bool().then(|| rng.u32(..5) * 20);
                    let points = sets.map_or("-5".to_owned(), |it| it.to_string());
                    let row = format!("{points},Reason {step}");
                    person.rule = Some(Rule {
                        row,
                        sets,
                        given_for: None,
                    });
                }
                5 => person.rule = None,
                6 => person.cell = rng.choice([None, Some(0), Some(20), Some(85)]).unwrap(),
                7 => cells = term.stop_midway(rng.choice(["report.html", "feedback.zip"]).unwrap()),
                8 => term.kill_a_repeat(Duration::from_millis(rng.u64(..120))),
                _ => cells = Some(term.grade()),
            }
            // The instructor does not upload every time.
            for (person, cell) in term
                .people
                .iter_mut()
                .zip(cells.filter(|_| rng.bool()).unwrap_or_default())
            {
                person.cell = cell;
            }
        }
        term.grade();
    }
}
