//! `checker notes`: opens the book in a browser.

mod pages;

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, anyhow, bail};

use super::remark;
use super::{Context, Exit, print, status, verdict};
use crate::exercises::workbook::Workbook;
use crate::exercises::workbook::book::{Book, PAGES};
use crate::system::text::{printable, suggestion};

/// The program that opens a file as a double click would.
const OPENER: &str = if cfg!(windows) {
    "explorer"
} else if cfg!(target_os = "macos") {
    "open"
} else {
    "xdg-open"
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A page, such as recursion, or an exercise [default: the one to work on next]
    chapter: Option<String>,

    /// Only say where the page is
    #[arg(long)]
    no_open: bool,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let link = match &args.chapter {
        Some(name) => named(workbook, name)?,
        None => present(context).unwrap_or_else(|| "index.md".to_owned()),
    };
    let pages = pages::folder(workbook)?;
    let page = pages.join(without_anchor(&link)).with_extension("html");
    if !page.is_file() {
        bail!(
            "the built notes lack {link}. See that {PAGES}SUMMARY.md lists it, and delete {} to have them built afresh.",
            pages.display()
        );
    }
    // Without the mixed separators that Windows Explorer refuses.
    let page = std::path::PathBuf::from_iter(page.components());
    print(&printable(&format!("{}\n", page.display())))?;
    if !args.no_open {
        open(&page);
        remark("If no browser shows that file, open it in yours.");
    }
    Ok(Exit::Success)
}

/// The chapter of the exercise to work on next.
fn present(context: &Context) -> Option<String> {
    let report = verdict::on_all(&context.judge().ok()?);
    status::erase();
    report.chapter(&context.workbook).map(str::to_owned)
}

/// The chapter of the exercise `name`, or else the page with that name or path.
fn named(workbook: &Workbook, name: &str) -> Result<String> {
    if let Ok(exercise) = workbook.exercise(name) {
        return Ok(exercise.chapter.clone());
    }
    let wanted = without_anchor(name).to_lowercase().replace('\\', "/");
    let wanted = wanted
        .rsplit(PAGES)
        .next()
        .unwrap_or_default()
        .trim_end_matches(".md");
    let pages = Book::at(&workbook.root).pages();
    let paths = || pages.iter().map(|it| it.trim_end_matches(".md"));
    let found = paths()
        .find(|&it| it == wanted)
        .or_else(|| paths().find(|&it| stem(it) == wanted));
    found.map(|it| format!("{it}.md")).ok_or_else(|| {
        anyhow!(
            "there is no chapter called `{name}`. {}",
            suggestion(wanted, paths().map(stem))
        )
    })
}

fn stem(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn without_anchor(link: &str) -> &str {
    link.split('#').next().unwrap_or(link)
}

/// It does not wait, since a browser may run for days, and so cannot know of a failure.
fn open(page: &Path) {
    let browser = env::var_os("BROWSER").filter(|it| !it.is_empty());
    let mut command = Command::new(browser.unwrap_or_else(|| OPENER.into()));
    command
        .arg(page)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let _ = command.spawn();
}
