//! Every exercise that its own files define.
//!
//! A [`definition`] says in formulas what the [`cases`] are, and what they may cost. The right
//! results are [`recorded`], so that no code which gives them is handed out. Or else the exercise
//! has a `contract.rs`, the [`oracle`] that checks each result in the answer's process.

mod calling;
mod cases;
pub(crate) mod defined;
mod definition;
mod evaluate;
mod examine;
pub(crate) mod files;
mod glue;
mod growth;
mod keys;
mod mistakes;
pub(crate) mod oracle;
mod pieces;
mod rate;
mod reading;
mod recorded;
mod specification;
mod value;
mod work;
mod workload;
