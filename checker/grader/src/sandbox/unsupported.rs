//! The systems on which the grader cannot confine anything.

use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use checker::{Access, Confine};

/// A sandbox, of which this system has none.
pub(crate) enum Sandbox {}

impl Sandbox {
    /// Says why there is no sandbox.
    pub(crate) fn new(_secrets: &[&Path], _memory: u64) -> Result<Self> {
        bail!("the sandbox needs Linux on x86-64 or 64-bit Arm (on Windows, WSL 2 is that)")
    }

    /// Says why there is no sandbox.
    pub(crate) fn as_other_user(secrets: &[&Path], memory: u64) -> Result<Self> {
        Self::new(secrets, memory)
    }
}

impl Confine for Sandbox {
    fn confine(&self, _command: &mut Command, _access: &Access) -> io::Result<()> {
        match *self {}
    }
}
