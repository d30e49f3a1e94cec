//! `checker hint`.

use insta::assert_snapshot;

use crate::run::sample;
use crate::support::Scratch;

const NAME: &str = "towers_recursive";

/// The step is kept in the cache, so each test needs its own.
fn with_mistake(name: &str) -> Scratch {
    Scratch::answering(NAME, &sample(NAME, name)).with_own_cache()
}

fn heading(scratch: &Scratch, arguments: &[&str]) -> String {
    let output = scratch.run(&[&["hint"], arguments].concat());
    assert_eq!(output.status, 0, "{output:#?}");
    output.stdout.lines().next().unwrap().to_owned()
}

#[test]
fn hints_go_from_the_mistake_to_nearly_the_answer() {
    let scratch = with_mistake("first_call");
    let hints = [(); 8].map(|()| scratch.run(&["hint", NAME]).stdout);
    assert_snapshot!("first", hints[0]);
    assert_snapshot!("last", hints[6]);
    for (step, hint) in (1..=7).zip(&hints) {
        assert!(hint.starts_with(&format!("Hint {step} of 7")), "{hint}");
    }
    assert_eq!(hints[7], hints[6]);

    assert_eq!(scratch.run(&["hint", NAME, "--step", "2"]).stdout, hints[1]);
    assert_eq!(scratch.run(&["hint", NAME]).stdout, hints[2]);

    scratch.answer(NAME, sample(NAME, "second_call"));
    let hint = scratch.run(&["hint", NAME]).stdout;
    assert!(hint.contains("book/src/mistakes.md#second-call"), "{hint}");
}

#[test]
fn with_no_name_the_hint_is_for_the_next_exercise() {
    let scratch = Scratch::new().with_own_cache();
    assert_eq!(heading(&scratch, &[]), "Hint 1 of 4 for move_disk");
    assert_eq!(heading(&scratch, &[]), "Hint 2 of 4 for move_disk");
    scratch.write("target/checker-cache/hint-move_disk", [0xff, b' ']);
    assert_eq!(heading(&scratch, &[]), "Hint 1 of 4 for move_disk");

    scratch.solve(NAME);
    assert_snapshot!("blocked", scratch.run(&["hint", NAME]).stdout);
    scratch.solve("move_disk");
    assert_eq!(heading(&scratch, &[]), "Hint 1 of 4 for towers_iterative");
    assert_snapshot!("passed", scratch.run(&["hint", NAME]).stdout);
    // The hint is for the mistake that the report shows, even with an earlier exercise untouched.
    scratch.answer(NAME, sample(NAME, "first_call"));
    assert_eq!(heading(&scratch, &[]), "Hint 1 of 7 for towers_recursive");
}

#[test]
fn a_step_that_is_not_there_is_refused() {
    for step in ["0", "5"] {
        let output = Scratch::new().run(&["hint", "move_disk", "--step", step]);
        assert_eq!(output.status, 2);
        assert!(output.stderr.contains("from 1 to 4"), "{output:#?}");
    }
}

#[test]
fn an_instructor_can_keep_the_change_out_of_the_hints() {
    let scratch = with_mistake("first_call");
    scratch.edit("exercises/workbook.toml", r#"= "shown""#, r#"= "hidden""#);
    assert_eq!(
        heading(&scratch, &[NAME]),
        "Hint 1 of 6 for towers_recursive"
    );
    assert_eq!(
        scratch.verdict(NAME)["mistake"]["fault"]["evidence"],
        "repair"
    );

    scratch.edit("exercises/workbook.toml", r#"s = "hidden""#, "s = false");
    assert!(
        scratch
            .run(&["hint"])
            .stderr
            .contains(r#"is "shown" or "hidden""#)
    );

    // A file from before there was such a setting.
    scratch.edit("exercises/workbook.toml", "repair-hints = false", "");
    assert_eq!(
        heading(&scratch, &[NAME]),
        "Hint 2 of 7 for towers_recursive"
    );
}

#[test]
fn hints_stay_on_a_compile_error() {
    let scratch = with_mistake("compile_error");
    let hints = [(); 3].map(|()| scratch.run(&["hint", NAME]).stdout);
    assert!(
        hints[0].contains("mistakes.md#compile-error"),
        "{}",
        hints[0]
    );
    assert_eq!(hints[0], hints[2]);
}
