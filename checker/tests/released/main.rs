//! Holds `checker` to the interface that it released in version 0.1.0.
//!
//! The lines of these modules record a release, and are only ever added to. If one stops compiling,
//! so does somebody's program: mend the library, and leave the line as it is. `macros` explains
//! the notation. The `use` lines are part of the record, since they give each item's path.

#![allow(dead_code, reason = "the record is compiled, and never run")]

#[macro_use]
mod macros;

mod diagnosis;
mod driver;
mod kinds;
mod referee;
mod report;
mod run;
mod wire;
mod workbook;
