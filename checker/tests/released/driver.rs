//! The harness's `Trial`, which the text of a [`Kind::driver`] may call. That text is compiled only
//! with an answer, so this part of the interface takes a test that runs.

use std::path::Path;
use std::sync::OnceLock;

use checker::diagnosis::MistakeKind;
use checker::findings::{Check, Examination, Findings};
use checker::judge::Judge;
use checker::kinds::Kind;
use checker::run::{Answer, Run};
use checker::sources::Sources;
use checker::wire::{Case, End, Event, Reply};
use checker::workbook::{Exercise, Role, Workbook};

/// Pins the signature of each method, and then reports what each gives.
const DRIVER: &str = r#"
    fn _signatures<L, Label: Copy, const N: usize>() {
        let _: fn(&Trial) -> u32 = Trial::n;
        let _: fn(&Trial, usize) -> u64 = Trial::number;
        let _: fn(&Trial, usize) -> &str = Trial::word;
        let _: fn(&Trial) -> Vec<Peg> = Trial::place;
        let _: fn(&Trial) -> [Stack<Peg>; 3] = Trial::pegs;
        let _: fn(&Trial, [Label; N]) -> [Stack<Label>; N] = Trial::stacks::<Label, N>;
        let _: fn(&Trial, &[Stack<L>], Result<(), MoveError>) = Trial::finish::<L>;
        let _: fn(&Trial, &dyn std::fmt::Display) = Trial::value;
    }

    trial.value(&trial.n());
    trial.value(&trial.number(1));
    trial.value(&trial.word(1));
    trial.value(&format_args!("{:?}", trial.place()));
    trial.value(&format_args!("{:?}", trial.stacks([FourPeg::B, FourPeg::C, FourPeg::D])));

    let mut pegs = trial.pegs();
    trial.value(&format_args!("{pegs:?}"));
    let result = answer(&mut pegs);
    trial.finish(&pegs, result);
"#;

/// Moves one disk, and then gives up.
const BODY: &str = "
    let disk = pegs[0].pop().unwrap();
    pegs[1].push(disk);
    Err(MoveError::EmptySource)
";

const RUNS: Check = Check("runs");

/// A third party's exercise, which keeps its one run for the test to look at.
struct Probe(OnceLock<Run>);

impl Kind for Probe {
    fn name(&self) -> &'static str {
        "probe"
    }

    fn signature(&self) -> &'static str {
        "pub fn probe(pegs: &mut [Stack<Peg>; 3]) -> Result<(), MoveError>"
    }

    fn driver(&self) -> &'static str {
        DRIVER
    }

    fn checks(&self) -> &'static [Check] {
        &[RUNS]
    }

    fn mistakes(&self) -> Vec<MistakeKind> {
        Vec::new()
    }

    fn examine(&self, answer: &dyn Answer) -> Findings {
        let case = Case {
            order: vec![2, 1, 0],
            numbers: vec![7, u64::MAX],
            words: vec!["left".to_owned(), "right".to_owned()],
            ..Case::position(vec![2, 0, 2])
        };
        let mut found = Examination::default();
        if let Some(run) = answer.run_one(case) {
            self.0.get_or_init(|| run);
            found.record(RUNS, None);
        }
        found.into()
    }
}

#[test]
fn a_driver_can_call_every_method_of_its_trial() {
    static PROBE: Probe = Probe(OnceLock::new());

    let workbook = Workbook::find(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("checker-cache");
    let judge = Judge::new(&workbook, &cache).unwrap();
    let exercise = Exercise {
        kind: &PROBE,
        folder: "10_probe".to_owned(),
        role: Role::Optional,
        task: String::new(),
        chapter: String::new(),
        hints: Vec::new(),
        points: vec![(RUNS, 1)],
    };
    let mut answer = Sources::new("exercises/10_probe");
    let code = format!("use hanoi::*; {} {{ {BODY} }}", PROBE.signature());
    answer.insert("src/lib.rs", code.as_bytes());

    let report = judge.judge(&exercise, &answer, None).unwrap();
    // A driver that no longer compiles shows here as the mistake `wrong-signature`.
    assert_eq!(report.points, 1, "{report:#?}");

    let run = PROBE.0.get().unwrap();
    assert_eq!(run.end, End::Returned);
    assert_eq!(
        run.values().collect::<Vec<_>>(),
        [
            "3",
            "18446744073709551615",
            "right",
            "[C, A, C]",
            "[D [3, 1], C [], B [2]]",
            "[C [3, 1], B [], A [2]]",
        ]
    );
    let handed_back = run.events.iter().filter_map(|event| match event {
        Event::HandedBack { stack, disks } => Some((stack.peg, disks.clone())),
        _ => None,
    });
    assert_eq!(
        handed_back.collect::<Vec<_>>(),
        [(2, vec![3]), (1, vec![1]), (0, vec![2])]
    );
    assert_eq!(run.reply(), Some(Reply::EmptySource));
}
