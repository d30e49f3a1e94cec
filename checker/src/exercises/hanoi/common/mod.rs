//! The cases, checks and mistakes that several of these exercises share.

pub(crate) mod calculation;
pub(crate) mod cases;
pub(crate) mod claims;
pub(crate) mod listing;
pub(crate) mod outcome;
pub(crate) mod solver;
pub(crate) mod symptom;
pub(crate) mod tower;
