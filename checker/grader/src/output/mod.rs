//! What a run writes.

pub(crate) mod feedback;
pub(crate) mod folder;
pub(crate) mod report;
pub(crate) mod tables;
