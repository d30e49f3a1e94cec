//! What the workbook knows of an exercise that is built in.

use crate::exercises::contract::{Contract, Task};
use crate::exercises::findings::Check;
use crate::exercises::mistake::MistakeKind;
use crate::program::build::harness::Driver;

pub(crate) struct BuiltIn {
    /// The name of the exercise, its package and its function.
    pub(crate) name: &'static str,
    /// The function's first line, as in the skeleton, on one line and with no brace.
    pub(crate) signature: &'static str,
    /// The [statements](Driver::statements) that run one case.
    pub(crate) driver: &'static str,
    pub(crate) imports: Dependencies,
    /// The checks that workbook.toml can give points for.
    pub(crate) checks: &'static [Check],
    /// The mistakes that it names, apart from those that any exercise can have.
    pub(crate) mistakes: &'static [&'static [MistakeKind]],
    pub(crate) contract: &'static dyn Contract,
}

/// What an answer may import.
#[derive(PartialEq)]
pub(crate) enum Dependencies {
    Hanoi,
    /// Also the student's own `move_disk`.
    MoveDisk,
}

impl BuiltIn {
    pub(crate) fn task(&self) -> Task {
        Task {
            driver: Driver::plain(self.name, self.signature, self.driver),
            contract: self.contract,
        }
    }
}
