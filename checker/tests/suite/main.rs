//! Tests that run the real binary and the real compiler, with a module for each feature.

mod answers;
mod assignments;
mod backups;
mod calls;
mod compile_errors;
mod contracts;
mod defined;

#[cfg(unix)]
mod delays;
mod extending;
mod faults;
mod files;
mod first_look;
mod hint;
mod invocation;
mod list;
mod manifest;
mod model_variations;
mod near_misses;
mod notes;
mod optional_exercises;
mod own_file;
mod path;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod processes;

mod replay_page;
mod reset;
mod run;
mod scoring;
#[cfg(unix)]
mod screen;
mod sheet;
mod sheet_key;
mod sheet_set;
mod sheet_slips;
mod sleeps;
mod solution;
mod solve;
#[cfg(unix)]
mod steps;
mod style;
mod submit;
mod support;
#[cfg(unix)]
mod toolchain;
mod trace;
mod update;
mod verify;
#[cfg(unix)]
mod watch;
mod work;
