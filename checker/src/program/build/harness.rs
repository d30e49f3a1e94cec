//! The code that is compiled together with an answer.

use crate::program::sources::Sources;
use crate::program::syntax::parser::without_shebang;
use crate::program::syntax::probes::{MODULE, Meter};

macro_rules! embedded {
    ($($name:literal from $path:literal),* $(,)?) => {
        &[$(($name, include_str!($path))),*]
    };
}

/// The module that takes the place of the provided crate's `observer`.
const OBSERVER: &[(&str, &str)] = embedded![
    "mod.rs" from "../../../harness/mod.rs",
    "calls.rs" from "../../../harness/calls.rs",
    "contract.rs" from "../../../harness/contract.rs",
    "counting.rs" from "../../../harness/counting.rs",
    "given.rs" from "../../../harness/given.rs",
    "heap.rs" from "../../../harness/heap.rs",
    "item.rs" from "../../../harness/item.rs",
    "log.rs" from "../../../harness/log.rs",
    "loops.rs" from "../../../harness/loops.rs",
    "pegs.rs" from "../../../harness/pegs.rs",
    "platform.rs" from "../../../harness/platform.rs",
    "random.rs" from "../../system/random.rs",
    "serve.rs" from "../../../harness/serve.rs",
    "shapes.rs" from "../../../harness/shapes.rs",
    "skipping.rs" from "../../../harness/skipping.rs",
    "sleeps.rs" from "../../../harness/sleeps.rs",
    "steps.rs" from "../../../harness/steps.rs",
    "switches.rs" from "../../../harness/switches.rs",
    "tally.rs" from "../../../harness/tally.rs",
    "threads.rs" from "../../../harness/threads.rs",
    "tracing.rs" from "../../../harness/tracing.rs",
    "trial.rs" from "../../../harness/trial.rs",
    "values.rs" from "../../../harness/values.rs",
    "watchdog.rs" from "../../../harness/watchdog.rs",
    "work.rs" from "../../../harness/work.rs",
    "protocol/mod.rs" from "../protocol/mod.rs",
    "protocol/codec.rs" from "../protocol/codec.rs",
    "protocol/notes.rs" from "../protocol/notes.rs",
    "protocol/tag.rs" from "../protocol/tag.rs",
];

/// What a workbook gives every answer to build on.
pub(crate) struct Provided {
    /// The name of the provided crate, inside which the harness runs.
    pub(crate) name: &'static str,
    /// That crate's folder, from the workbook's root.
    pub(crate) folder: &'static str,
    /// The name of the exercise that later ones may import.
    pub(crate) prerequisite: &'static str,
    /// The crate that they really get by that name. It passes each call on to the student's own,
    /// which it knows as `students_` and that name, and tells the harness.
    pub(crate) wrapper: &'static str,
}

/// The name by which an answer imports its exercise's own types, and that crate's one file.
pub(crate) const CONTRACT_CRATE: &str = "contract";
pub(crate) const CONTRACT_FILE: &str = "contract.rs";

/// How an answer is called.
#[derive(Clone, Copy)]
pub(crate) struct Driver<'a> {
    /// The name of the student's function.
    pub(crate) function: &'a str,
    /// Its first line, as in the skeleton.
    pub(crate) signature: &'a str,
    /// Its type, if that is not simply what the signature spells.
    pub(crate) pointer: Option<&'a str>,
    /// The statements that call it as `answer`. They take its arguments from the harness's `trial`,
    /// and give its result to that.
    pub(crate) statements: &'a str,
    /// The names whose calls the exercise wants to know of.
    pub(crate) watched: &'a [String],
    pub(crate) meter: Meter,
    /// The exercise's own crate, if it has one.
    pub(crate) contract: Option<&'a Sources>,
}

impl<'a> Driver<'a> {
    /// One that counts moves, and needs nothing but the provided crate.
    pub(crate) fn plain(function: &'a str, signature: &'a str, statements: &'a str) -> Self {
        Driver {
            function,
            signature,
            pointer: None,
            statements,
            watched: &[],
            meter: Meter::Moves,
            contract: None,
        }
    }
}

/// The provided crate, with the harness as its observer.
pub(super) fn observed(mut provided: Sources) -> Sources {
    provided.remove("src/observer.rs");
    for (name, text) in OBSERVER {
        provided.insert_text(&format!("src/observer/{name}"), text);
    }
    provided
}

/// `answer` as a program, which imports the crate `provided`.
///
/// With the student's `lib.rs` as its root, `crate::` paths and inner attributes keep working, and
/// adding no line above the student's keeps their line numbers.
pub(super) fn program(answer: &Sources, provided: &str, driver: &Driver) -> Sources {
    let items = format!(
        "fn drive(trial: &Trial) {{
            let answer = ANSWER;
            {}
        }}
        ::{provided}::entry_point!(drive);",
        driver.statements
    );
    extended("#![no_main] ", answer, provided, driver, &items)
}

/// `answer`, with code that compiles only if it has the driver's function.
pub(super) fn with_signature(answer: &Sources, provided: &str, driver: &Driver) -> Sources {
    extended("", answer, provided, driver, "")
}

/// `pub use` fails unless the function is public. The prelude is named, since a student may have
/// turned it off, and the module has a name that no answer may use. The last line fails if a
/// stray `#[cfg]` at the end of the answer has taken the module away.
fn extended(
    start: &str,
    answer: &Sources,
    provided: &str,
    driver: &Driver,
    items: &str,
) -> Sources {
    let Driver {
        function,
        signature,
        ..
    } = driver;
    let parameters = signature.find('(').map_or("", |start| &signature[start..]);
    let pointer = driver
        .pointer
        .map_or(format!("fn{parameters}"), str::to_owned);
    let lib_rs = without_shebang(answer.root_text().unwrap_or_default());
    let root = format!(
        "{start}{lib_rs}
        #[doc(hidden)]
        pub mod {MODULE}_driver {{
            extern crate std;
            use {{self::std::prelude::rust_2024::*, ::{provided}::{{observer::{{self, Trial}}, *}}}};
            pub use crate::{function} as public;
            const ANSWER: {pointer} = public;
            {items}
        }}
        pub use self::{MODULE}_driver::public as _;"
    );
    let mut extended = answer.clone();
    extended.insert_text("src/lib.rs", &root);
    extended
}
