//! `checker submit`: packs the student's sources into one zip, and says what they score.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{Context, Exit, Homework, print, verdict};
use crate::exercises::hanoi::PREREQUISITE;
use crate::judge::outlook;
use crate::judge::report::{Overall, Report};
use crate::judge::submission::{Bundle, Receipt};
use crate::judge::verdict::Status;
use crate::program::syntax::items::Items;
use crate::system::backups;
use crate::system::text::{count, decode, printable, wrap};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The zip file to write [default: submission.zip in the workbook's folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    #[command(flatten)]
    pub(super) homework: Homework,
}

pub(crate) fn run(context: &Context, args: Args) -> Result<Exit> {
    let workbook = &context.workbook;
    let out = args
        .out
        .unwrap_or_else(|| workbook.root.join("submission.zip"));
    // So that a slip of the keyboard cannot replace a source file.
    if !out
        .extension()
        .is_some_and(|kind| kind.eq_ignore_ascii_case("zip"))
    {
        bail!("give --out a name that ends in .zip.");
    }

    // The zip comes first: a student with a deadline needs it even if the checker cannot run.
    let bundle = Bundle::read(workbook)?;
    let write = |receipt| {
        backups::write(
            &workbook.root,
            &out,
            &bundle.zip(workbook.assignment.as_deref(), receipt)?,
        )
    };
    let kept = write(None)?;
    let files = count(bundle.files.len() as u64, "file")
        + &String::from_iter(workbook.assignment.iter().map(|it| format!(", for {it}")));
    print(&printable(&format!(
        "{kept}Packed {files}. Hand in {}\n\n",
        out.display()
    )))?;

    let judge = context.judge()?;
    let report = verdict::on_all(&judge);
    if Bundle::read(workbook)? != bundle {
        bail!(
            "a file was saved meanwhile, so the zip does not have your latest work. Run this again."
        );
    }
    write(Some(&Receipt::new(judge.rust_version()?, &report)))?;

    let shown = report
        .exercises
        .iter()
        .filter(|each| !each.optional || each.status != Status::NotStarted);
    let headlines: Vec<_> = shown
        .map(|each| context.writer.style.headline(each))
        .collect();
    print(&format!(
        "{}\n\n{}\n",
        headlines.join("\n"),
        wrap(&outlook(context, &report, &bundle), "")
    ))?;
    Ok(match report.status {
        Overall::Error => Exit::Fault,
        Overall::Passed | Overall::Failed => Exit::Success,
    })
}

fn outlook(context: &Context, report: &Report, bundle: &Bundle) -> String {
    let (points, check) = (
        format!("{} of {} points", report.points, report.max_points),
        context.writer.suggest(""),
    );
    let mut lines = vec![match report.status {
        Overall::Passed => format!("It scores {points}."),
        Overall::Failed => format!("It scores {points}. To see what is missing, run: {check}"),
        Overall::Error => {
            format!("The zip is good, but its score is not known. To see why, run: {check}")
        }
    }];
    lines.extend(outlook::unchosen(&context.workbook));
    if report
        .exercises
        .iter()
        .any(|each| each.status == Status::Blocked)
    {
        lines.push(format!(
            "Exercises that wait for {PREREQUISITE} are graded with a right one, so they may \
             earn more."
        ));
    }
    lines.extend(bundle.left_out.iter().map(|path| {
        format!(
            "{path} is not handed in, since only Rust files are graded. Code that includes it \
             will not compile for your instructor."
        )
    }));
    let starts_a_program = |contents: &[u8]| Items::of(&decode(contents)).starts_a_program;
    let starters = bundle.files.iter().filter(|(_, it)| starts_a_program(it));
    lines.extend(starters.map(|(path, _)| {
        format!(
            "{path} starts another program with `Command`, which the grader does not allow. Take \
             that out, and submit again."
        )
    }));
    lines.join("\n")
}
