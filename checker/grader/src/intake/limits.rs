//! How large a submission may be. The instructors' manual lists the same figures.

/// One mebibyte.
pub(crate) const MIB: u64 = 1 << 20;

/// Files and folders in one submission. A workbook with its `target/` has a few thousand.
pub(crate) const ENTRIES: usize = 100_000;

/// The table of contents of one zip, which is held in memory.
pub(crate) const ZIP_INDEX: u64 = 32 * MIB;

/// Zips within zips, the student's own being the first.
pub(crate) const NESTING: usize = 4;

/// What the zips of one submission unpack to, `target/` and `.git` included.
pub(crate) const UNPACKED: u64 = 4096 * MIB;

/// One Rust file.
pub(crate) const SOURCE_FILE: u64 = MIB;

/// The path of a Rust file, in bytes.
pub(crate) const SOURCE_PATH: usize = 1024;

/// How many Rust files one submission may have.
pub(crate) const SOURCE_FILES: usize = 2000;

/// All the Rust files of one submission.
pub(crate) const SOURCES: u64 = 16 * MIB;

/// Files that are judged for one exercise, when several could be the answer.
pub(crate) const CANDIDATES: usize = 4;
