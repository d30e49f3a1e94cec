//! Turns the book into pages for a browser. mdBook is a program of its own, fetched when it is first
//! needed, so that it adds nothing to the checker's build.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, anyhow};

use super::files::{OrExplain, cargo_home};

/// The book's folder, from the workbook's root.
pub(crate) const BOOK: &str = "book";

/// Where a handout has its pages, ready built.
pub const HANDED_OUT: &str = "book/html";

/// The version of mdBook that the book is written for.
const VERSION: &str = "0.5";

/// An mdBook that starts.
pub struct MdBook(PathBuf);

impl MdBook {
    /// The program that `MDBOOK` names, or a fitting one on `PATH`, or else the checker's own.
    pub fn find() -> Result<Self> {
        let version = |program: &Path| Command::new(program).arg("--version").output();
        if let Some(chosen) = env::var_os("MDBOOK")
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
        {
            version(&chosen).or_explain("start", &chosen)?;
            return Ok(MdBook(chosen));
        }
        let home = cargo_home().unwrap_or_default().join("hanoi-notes");
        let own = home.join(format!("bin/mdbook{EXE_SUFFIX}"));
        let wanted = format!("mdbook v{VERSION}.");
        let fits = |program: &PathBuf| {
            version(program).is_ok_and(|it| it.stdout.starts_with(wanted.as_bytes()))
        };
        match ["mdbook".into(), own.clone()].into_iter().find(fits) {
            Some(found) => Ok(MdBook(found)),
            None => install(&home).map(|()| MdBook(own)),
        }
    }

    /// Builds the book of the workbook at `root`, into the folder `pages`.
    pub fn build(&self, root: &Path, pages: &Path) -> Result<()> {
        let mut command = Command::new(&self.0);
        command
            .arg("build")
            .arg(root.join(BOOK))
            .arg("--dest-dir")
            .arg(pages);
        // After a failed include, mdBook only logs an error and exits with 0.
        let output = command
            .env("MDBOOK_LOG", "error")
            .output()
            .or_explain("start", &self.0)?;
        let log = String::from_utf8_lossy(&output.stderr);
        match output.status.success() && !log.contains("ERROR") {
            true => Ok(()),
            false => Err(anyhow!(
                "mdBook cannot build the notes. Mend {BOOK}/, or get a fresh copy of it.\n{}",
                log.trim_end()
            )),
        }
    }
}

fn install(home: &Path) -> Result<()> {
    let news =
        "Fetching and building mdBook. This needs the network and a minute or two, just once.";
    let _ = writeln!(io::stderr(), "{news}");
    let cargo = PathBuf::from(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    let mut command = Command::new(&cargo);
    command
        .args([
            "install",
            "mdbook",
            "--version",
            &format!("^{VERSION}"),
            "--locked",
            "--force",
        ])
        // Unoptimised, and without its server, it builds much sooner. This book is small.
        .args([
            "--debug",
            "--config=profile.dev.debug=false",
            "--no-default-features",
            "--features=search",
        ])
        .arg("--root")
        .arg(home)
        // Cargo would otherwise advise adding that folder to it.
        .env("PATH", path_with(&home.join("bin")))
        .stdout(Stdio::null());
    match command.status().or_explain("start", &cargo)?.success() {
        true => Ok(()),
        false => Err(anyhow!(
            "cannot install mdBook, for the reason above. It needs the network. Until that is mended, read the notes as text, from {BOOK}/src/index.md."
        )),
    }
}

fn path_with(folder: &Path) -> std::ffi::OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(env::split_paths(&path).chain([folder.to_owned()])).unwrap_or(path)
}
