//! Tests of the real `grader` binary, with the real compiler.

mod archives;
mod assignments;
mod canvas;

mod faults;
mod gradebooks;
#[cfg(target_os = "linux")]
mod gradescope;
mod handout;
mod history;
mod home;
mod intake;
mod kept;
mod moodle;

mod outputs;
mod overrides;
mod report;
#[cfg(unix)]
mod resume;
#[cfg(target_os = "linux")]
mod sandbox;
mod sheets;
mod support;
mod terms;
#[cfg(target_os = "linux")]
mod toolchains;
mod updates;
