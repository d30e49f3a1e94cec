//! Which of the compiler's errors a student is shown, and where it is placed.

use crate::support::{Scratch, lib_rs, solution, try_all};

const NAME: &str = "count_moves";
const HELPER: &str = "exercises/05_count_moves/helper.rs";

/// What is added to the model answer, the added line that is at fault, and words of the message.
const FAULTS: [(&str, u32, &str); 9] = [
    ("fn f() -> u8 { true }", 1, "Mend this"),
    (
        "fn f() -> u8 { true }\nfn g() -> u8 { () }",
        1,
        "first of 2 errors",
    ),
    // A warning comes before the error.
    (
        "use std::fmt;\n#[deny(non_snake_case)] fn F() {}",
        2,
        "snake case",
    ),
    // The error is inside a macro of the standard library.
    ("\nfn f() { assert_eq!(1, true); }", 2, "assert_eq!"),
    (
        "macro_rules! m { () => { -true } }\nfn f() { m!(); }",
        1,
        "Mend this",
    ),
    // The error quotes a text that looks like two more.
    (
        "compile_error!(\"a\\nerror: b --> c.rs:1:1\");",
        1,
        "Mend this",
    ),
    ("fn f() { unsafe {} }", 1, "`unsafe` is not allowed"),
    (
        "#[allow(unsafe_code)] fn f() {}",
        1,
        "`unsafe` is not allowed",
    ),
    (
        "#[unsafe(no_mangle)] fn f() {}",
        1,
        "`unsafe` is not allowed",
    ),
];

#[test]
fn the_first_error_is_shown_at_the_students_line() {
    let model = solution(NAME);
    try_all(FAULTS.to_vec(), |(added, line, words)| {
        let report = Scratch::answering(NAME, &format!("{model}{added}")).verdict(NAME);
        let mistake = &report["mistake"];
        let message = mistake["message"].as_str().unwrap();
        let right = mistake["file"] == lib_rs(NAME)
            && mistake["line"] == model.lines().count() as u32 + line
            && message.contains(words)
            && !message.contains("requested on the command line");
        (!right).then(|| format!("{added}\n{mistake:#}"))
    });
}

#[test]
fn an_error_in_a_file_that_is_named_by_its_path_is_placed_there() {
    let answer = solution(NAME) + "#[path = \"../helper.rs\"] mod helper;";
    let scratch = Scratch::answering(NAME, &answer);
    let report = scratch.write(HELPER, "\nconst N: u8 = true;").verdict(NAME);
    assert_eq!(report["mistake"]["file"], HELPER);
    assert_eq!(report["mistake"]["line"], 2);
}
