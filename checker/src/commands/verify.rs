//! `checker verify`: checks the workbook itself, for a teacher who has changed it.

use super::{Context, Exit, print};
use crate::error::Result;
use crate::report::score::Status;
use crate::report::text::wrap;
use crate::text::count;
use crate::verify;

pub(crate) fn run(context: &Context) -> Result<Exit> {
    let parts = verify::workbook(&context.judge()?)?;

    let mut text = String::new();
    for part in &parts {
        let status = match part.faults[..] {
            [] => Status::Passed,
            _ => Status::Failed,
        };
        text += &format!("{} {}\n", context.writer.style.mark(status), part.name);
        for fault in &part.faults {
            text += &format!("{}\n", wrap(fault, "  "));
        }
    }

    let (verdict, exit) = match parts.iter().map(|part| part.faults.len() as u64).sum() {
        0_u64 => ("The workbook is sound.".to_owned(), Exit::Success),
        faults => (
            format!("The workbook has {}.", count(faults, "fault")),
            Exit::Failure,
        ),
    };
    print(&format!("{text}\n{verdict}\n"))?;
    Ok(exit)
}
