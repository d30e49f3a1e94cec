//! CSV files as spreadsheets save and read them, whatever their columns mean.

pub(crate) mod formula;
pub(crate) mod table;
