//! `checker verify`: checks the workbook itself, for a teacher who has changed it.

mod sections;

use anyhow::Result;

use super::{Context, Exit, print};
use crate::judge::Judge;
use crate::judge::verdict::Status;
use crate::system::text::{count, wrap};

pub(crate) fn run(context: &Context) -> Result<Exit> {
    let sections = sections::check(&Judge::new(
        &context.workbook,
        &context.workbook.cache_folder(),
    )?)?;

    let mut text = String::new();
    for section in &sections {
        let status = match section.faults[..] {
            [] => Status::Passed,
            _ => Status::Failed,
        };
        text += &format!("{} {}\n", context.writer.style.mark(status), section.name);
        for fault in &section.faults {
            text += &format!("{}\n", wrap(fault, "  "));
        }
    }

    let (verdict, exit) = match sections
        .iter()
        .map(|section| section.faults.len() as u64)
        .sum()
    {
        0_u64 => ("The workbook is sound.".to_owned(), Exit::Success),
        faults => (
            format!("The workbook has {}.", count(faults, "fault")),
            Exit::Failure,
        ),
    };
    print(&format!("{text}\n{verdict}\n"))?;
    Ok(exit)
}
