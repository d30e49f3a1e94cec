//! One case of an answer, ready to be shown: as a tree, in the terminal's player, or on a page.

pub(crate) mod moves;
pub(crate) mod page;
pub(crate) mod story;
pub(crate) mod tree;
