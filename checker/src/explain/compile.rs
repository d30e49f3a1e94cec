//! Mistakes that keep an answer from being built.

use super::pitfalls;
use crate::exercises::mistake::{Mistake, Scene, mistakes};
use crate::program::build::builder::BuildFailure;
use crate::program::build::messages::{CompileError, Messages};
use crate::program::build::rustc::COMPILE_TIME;
use crate::program::sources::Sources;
use crate::program::syntax::copy::{LONGEST_FILE, Rejection};
use crate::program::syntax::nesting::{LONGEST_CHAIN, MOST_BRACKETS};
use crate::program::syntax::probes::MODULE;
use crate::program::syntax::signature::{BOUNDS, Signature};
use crate::system::text::message::Message;

mistakes! {
    COMPILE_ERROR: "compile-error",
        "Read the compiler's message from the top. The arrow gives the file and the line, and a \
         line that starts with `help` often shows the cure.";
    WRONG_SIGNATURE: "wrong-signature",
        "Compare your function's first line with the expected one, a word at a time. If you need \
         other parameters, put them on a helper function and call that.";
}

const MAX_ERROR_LINES: usize = 30;

/// Whether this is a mistake for which the answer never ran.
pub(crate) fn is_unbuilt(mistake: &Mistake) -> bool {
    KINDS.iter().any(|kind| kind.id == mistake.id)
}

/// Explains why `answer`, which should define `signature`, could not be built.
pub(crate) fn diagnose(failure: &BuildFailure, answer: &Sources, signature: &str) -> Mistake {
    match failure {
        BuildFailure::Errors(messages) => compiler_error(messages, answer),
        BuildFailure::Signature => extra_bound(answer, signature).unwrap_or_else(|| {
            Scene::new("Your code compiles, but the checker cannot call it. It looks for this:")
                .showing(one_parameter_a_line(signature))
                .explained(
                    &WRONG_SIGNATURE,
                    "Is the function there, with `pub` in front, this very name, and these types?",
                )
        }),
        BuildFailure::NoFile => Scene::new(format!("The file {} is missing.", answer.root_path()))
            .explained(
                &COMPILE_ERROR,
                "Was it moved or renamed? Put it back, or reset the exercise.",
            ),
        BuildFailure::Exhausted => Scene::new(format!(
            "The compiler could not finish your code within {} seconds, or ran out of memory.",
            COMPILE_TIME.as_secs()
        ))
        .explained(
            &COMPILE_ERROR,
            "Is there a `const` or a macro that never stops working?",
        ),
        BuildFailure::Rejection(Rejection::TooDeep { file, line }) => Mistake {
            file: Some(file.clone()),
            line: Some(*line),
            ..Scene::new(format!(
                "Line {line} is nested too deeply. The checker reads up to {MOST_BRACKETS} open \
                 brackets, and up to {LONGEST_CHAIN} words and signs in one expression."
            ))
            .explained(&COMPILE_ERROR, "Give its parts names, with `let` or `fn`.")
        },
        BuildFailure::Rejection(Rejection::TooLong { file }) => Scene::new(format!(
            "{file} has more than {LONGEST_FILE} kB of code, which is more than the checker reads."
        ))
        .explained(
            &COMPILE_ERROR,
            "Could your code work out what it now lists?",
        ),
        BuildFailure::Rejection(Rejection::NamesProbes) => Scene::new(format!(
            "Your code has the word `{MODULE}` in it, which the checker keeps for itself."
        ))
        .explained(&COMPILE_ERROR, "Take it out, or choose another name."),
    }
}

/// Names a bound that the answer's function asks of its generic type, and that the exercise's lacks.
fn extra_bound(answer: &Sources, signature: &str) -> Option<Mistake> {
    let wanted = Signature::read(signature).ok()?;
    let own = Signature::all_in(answer.root_text()?)
        .into_iter()
        .find(|it| it.name == wanted.name)?;
    let bound = own
        .bounds
        .iter()
        .find(|it| !BOUNDS.contains(&it.as_str()))?;
    let what = format!(
        "Your function asks for `{bound}`, which the checker's items do not have. It looks for this:"
    );
    let why = format!(
        "Your code has to work for every type that has just those bounds. Where does it use `{bound}`, and could it borrow or `clone` there instead?"
    );
    let mistake = Scene::new(what)
        .showing(one_parameter_a_line(signature))
        .explained(&WRONG_SIGNATURE, why);
    Some(Mistake {
        file: Some(answer.root_path()),
        line: Some(own.line),
        ..mistake
    })
}

/// Shows the first error alone. The later ones often only follow from it.
fn compiler_error(messages: &Messages, answer: &Sources) -> Mistake {
    let first = messages.errors.first();
    let text = first.map_or(&messages.text, |error| &error.text);
    let lines = text.lines().take_while(|line| !line.is_empty());
    // The command line is ours, and would mean nothing to the student.
    let lines = lines.filter(|line| !line.contains("requested on the command line"));
    let shown: Vec<&str> = lines.take(MAX_ERROR_LINES).collect();

    // The compiler's closing count is an error too, but points at nothing.
    let in_code = messages.errors.iter().filter(|it| !it.places.is_empty());
    let why = match in_code.count() {
        _ if first.is_some_and(is_about_unsafe) => {
            "`unsafe` is not allowed in this workbook, and no exercise needs it. \
             What were you trying to do that safe Rust would not let you?"
                .to_owned()
        }
        0 | 1 => "Mend this, save, and check again.".to_owned(),
        count => format!("This is the first of {count} errors. Mend it, and others may go too."),
    };

    let mut places = first.into_iter().flat_map(|error| &error.places);
    let place = places.find(|(file, _)| answer.files().any(|(own, _)| own == file));
    let code = place.and_then(|(file, line)| answer.line(file, *line));
    let pitfall = first
        .zip(code)
        .and_then(|(error, code)| pitfalls::explain(error, code));
    let (file, line) = place.cloned().unzip();
    let what =
        Message::from("Your code does not compile. The compiler says:").listing(shown.join("\n"));
    let scene = Scene::new(pitfall.into_iter().fold(what, Message::paragraph));
    Mistake {
        file,
        line,
        ..scene.explained(&COMPILE_ERROR, why)
    }
}

/// Whether the code uses what the lint `unsafe_code` forbids, or tries to lift that lint.
fn is_about_unsafe(error: &CompileError) -> bool {
    match error.code.as_deref() {
        Some("E0453") => error.text.contains("unsafe_code"),
        code => code == Some("unsafe_code"),
    }
}

fn one_parameter_a_line(signature: &str) -> String {
    match signature.split_once('(').zip(signature.split_once(") ->")) {
        Some(((name, _), (head, result))) if signature.len() > 72 => {
            let parameters = head[name.len() + 1..].replace(", ", ",\n    ");
            format!("{name}(\n    {parameters},\n) ->{result}")
        }
        _ => signature.to_owned(),
    }
}
