//! A student's code: its [`sources`] are given probes by [`syntax`], and [`build`] makes a program
//! of them, which [`run`] starts and talks to in the [`protocol`].

pub(crate) mod build;
pub(crate) mod protocol;
pub(crate) mod run;
pub(crate) mod sources;
pub(crate) mod syntax;
