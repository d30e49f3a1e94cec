//! Colours and characters suit the terminal and the locale.

use insta::assert_snapshot;

use crate::support::{Scratch, output, replaced, solution};

#[test]
fn a_plain_locale_gets_ascii_and_a_pipe_gets_no_colour() {
    let wrong = replaced(
        &solution("towers_recursive"),
        "from, aux, to)",
        "from, to, aux)",
    );
    let scratch = Scratch::answering("towers_recursive", &wrong);
    let output = output(scratch.command(&[]).env("LC_ALL", "C"));
    assert!(output.stdout.is_ascii() && !output.stdout.contains('\x1b'));
    assert_snapshot!("ascii", output.stdout);
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    use crate::invocation::{CHECK, solved};
    use crate::support::terminal::Terminal;

    let scratch = solved(Scratch::new());
    let [coloured, plain] = ["", "1"].map(|value| {
        let mut command = scratch.command(&CHECK);
        command.env("NO_COLOR", value);
        let terminal = Terminal::start(command);
        (terminal.shows(&["Well done!"]), terminal.is_styled())
    });
    assert_eq!((coloured.1, plain.1), (true, false));
    assert_eq!(coloured.0, plain.0);
}
