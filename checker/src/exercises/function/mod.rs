//! Every exercise that is defined by data: a function from values to a value.
//!
//! A [`definition`] says in expressions what the [`cases`] are, and what they may cost. The
//! right results are [`recorded`], so that no code which gives them is handed out.

mod cases;
mod definition;
mod evaluate;
mod examine;
pub(crate) mod files;
mod growth;
pub(crate) mod kind;
mod mistakes;
mod recorded;
mod specification;
mod value;
mod work;
