//! Points for an answer that one small change would make pass.

use insta::assert_snapshot;

use crate::support::{Scratch, replaced, try_all};

const MANIFEST: &str = "exercises/workbook.toml";
const NAME: &str = "name = \"towers_recursive\"";

const RIGHT: &str = "use hanoi::{MoveError, Peg, Stack};
use move_disk::move_disk;

type Pegs = Stack<Peg>;

pub fn towers_recursive(n: u32, from: &mut Pegs, to: &mut Pegs, aux: &mut Pegs) -> Result<(), MoveError> {
    if n == 0 {
        return Ok(());
    }
    towers_recursive(n - 1, from, aux, to)?;
    move_disk(from, to)?;
    towers_recursive(n - 1, aux, to, from)?;
    Ok(())
}
";

fn with_percent(percent: &str, changes: &[(&str, &str)]) -> Scratch {
    let change = |text: String, &(old, new): &(&str, &str)| replaced(&text, old, new);
    let answer = changes.iter().fold(RIGHT.to_owned(), change);
    let scratch = Scratch::answering("towers_recursive", &answer);
    scratch.edit(
        MANIFEST,
        NAME,
        &format!("{NAME}\nnear-miss-percent = {percent}"),
    );
    scratch
}

const EXCHANGED: (&str, &str) = ("from, aux, to", "from, to, aux");
const NO_SEMICOLON: (&str, &str) = ("move_disk(from, to)?;", "move_disk(from, to)?");

#[test]
fn one_slip_earns_the_share_and_two_do_not() {
    let cases: Vec<(&[_], u32)> = vec![
        (&[EXCHANGED], 20),
        (&[NO_SEMICOLON], 20),
        (&[("move_disk(from, to)?;\n", "move_disk(from, to)?")], 20),
        (
            &[EXCHANGED, ("if n == 0", "let sleep = n; if sleep == 0")],
            20,
        ),
        (
            &[
                EXCHANGED,
                (
                    "type Pegs",
                    "fn nap() { std::thread::sleep(Default::default()) } type Pegs",
                ),
            ],
            20,
        ),
        (&[("    Ok(())\n}", "    Ok(());\n}")], 20),
        (&[("    Ok(())\n}", "}")], 20),
        (&[("move_disk(from, to)", "move_disk(from to)")], 20),
        (&[("move_disk(from, to)", "move_disk(form, to)")], 20),
        (&[("move_disk(from, to)?", "move_disk(from, to?")], 20),
        (&[("return Ok(());", "return Ok(()));")], 20),
        (&[("    }\n", "")], 20),
        (&[("n == 0 {", "n == 0")], 20),
        (&[("n == 0", "n = 0")], 20),
        (&[("pub fn", "fn")], 20),
        (&[("MoveError, Peg", "Peg")], 20),
        (&[("use move_disk::move_disk;", "")], 20),
        (&[EXCHANGED, NO_SEMICOLON], 0),
        (&[EXCHANGED, ("aux, to, from", "to, aux, from")], 0),
        (&[NO_SEMICOLON, ("from, aux, to)?;", "from, aux, to)?")], 0),
        (
            &[("    if n == 0 {\n", "    return Ok(()); if n == 9 {\n")],
            0,
        ),
    ];
    try_all(cases, |(changes, points)| {
        let report = with_percent("50", changes).verdict("towers_recursive");
        let is_right = report["status"] == "failed"
            && report["points"] == points
            && report["near_miss"] == (points > 0);
        (!is_right).then(|| format!("{changes:?} earns {points}, and got {report}"))
    });
}

#[test]
fn the_layout_of_lines_changes_no_points() {
    let slips = vec![
        NO_SEMICOLON,
        ("    Ok(())\n}", "}"),
        ("    }\n", ""),
        ("use move_disk::move_disk;", ""),
    ];
    try_all(slips, |slip| {
        let scratch = with_percent("50", &[]);
        let on_one_line = replaced(RIGHT, slip.0, slip.1).replace('\n', " ");
        let report = scratch
            .answer("towers_recursive", on_one_line)
            .verdict("towers_recursive");
        (report["points"] != 20).then(|| format!("{slip:?}: {report}"))
    });
}

#[test]
fn the_share_is_rounded_down_and_is_nothing_by_default() {
    for (percent, points) in [("0", 0), ("33", 13), ("99", 39)] {
        let report = with_percent(percent, &[EXCHANGED]).verdict("towers_recursive");
        assert_eq!(report["points"], points);
    }
    let scratch = Scratch::answering(
        "towers_recursive",
        &replaced(RIGHT, EXCHANGED.0, EXCHANGED.1),
    );
    assert_eq!(scratch.verdict("towers_recursive")["points"], 0);
}

#[test]
fn every_command_shows_the_same_points() {
    let scratch = with_percent("50", &[NO_SEMICOLON]);
    let text = scratch.run(&["check", "towers_recursive"]).stdout;
    assert_snapshot!(text.lines().next().unwrap(), @"✗ towers_recursive   fails, 20 of 40 points for a near miss");
    for command in ["list", "submit"] {
        let output = scratch.run(&[command]);
        assert!(output.stdout.contains("40 of 100 points"), "{output:#?}");
    }
}

#[test]
fn a_share_that_is_no_percentage_below_100_is_refused() {
    for percent in ["100", "-1", "0.5", "\"50%\""] {
        let output = with_percent(percent, &[]).run(&["check"]);
        assert_eq!(output.status, 2);
        assert!(
            output.stderr.contains("a whole number from 0 to 99"),
            "{output:#?}"
        );
    }
    let scratch = Scratch::new();
    scratch.edit(
        MANIFEST,
        "makes-moves = 10",
        "makes-moves = 10\nnear-miss-percent = 50",
    );
    assert!(
        scratch
            .run(&["check"])
            .stderr
            .contains("Move this line above")
    );
}
