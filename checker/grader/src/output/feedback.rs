//! Each student's letter, in a file that the course site will take back.

use std::ptr;

use anyhow::Result;

use super::folder::OutputFolder;
use super::letter::letter;
use super::names::{Taken, safe};
use super::results::Results;
use crate::files::zip;
use crate::intake::naming::as_uploaded;
use crate::intake::{CourseSite, Provenance, Submission};
use crate::marking::Standing;

pub(crate) const FOLDER: &str = "feedback";
pub(crate) const ZIP: &str = "feedback.zip";

/// Writes `feedback/`, and for a site's download `feedback.zip`, which holds only marks that stand.
/// Gives the students whose file the site cannot take.
pub(crate) fn write<'a>(
    out: &mut OutputFolder,
    results: &Results<'a>,
) -> Result<Vec<&'a Submission>> {
    let contradicted = results.entries.map_or(&[][..], |it| &it.contradicted);
    let mut taken = Taken::default();
    let mut upload = Vec::new();
    let mut by_hand = Vec::new();
    for student in results.students {
        let submission = student.submission;
        let letter = letter(student, &results.workbook.exercises);
        if let Some((name, contents)) =
            for_site(&submission.site, &letter)?.filter(|(name, _)| taken.take(name))
        {
            out.write(&format!("{FOLDER}/{name}"), &contents)?;
            if contradicted.iter().any(|it| ptr::eq(*it, submission)) {
                by_hand.push(submission);
            } else if student.standing() == Standing::Graded {
                upload.push((name, contents));
            }
        } else {
            let name = taken.unused(&submission.to_string(), ".txt");
            out.write(&format!("{FOLDER}/{name}"), letter)?;
            let has_site =
                submission.site != CourseSite::Plain || submission.source != Provenance::Download;
            by_hand.extend(has_site.then_some(submission));
        }
    }
    if !upload.is_empty() {
        out.write(ZIP, zip::pack(upload, "")?)?;
    }
    Ok(by_hand)
}

/// The name and contents under which `site` accepts `letter`, if it does.
fn for_site(site: &CourseSite, letter: &str) -> Result<Option<(String, Vec<u8>)>> {
    match site {
        CourseSite::Plain => Ok(None),
        CourseSite::Moodle { prefix } => {
            // The default group has no id, and Moodle ignores feedback without one.
            let name = prefix.contains('_').then(|| {
                format!(
                    "{}/feedback.txt",
                    safe(&format!("{prefix}_assignsubmission_file"))
                )
            });
            Ok(name.map(|name| (name, letter.into())))
        }
        // Canvas shows the file under the name of the upload that it answers, so it must be of that kind.
        CourseSite::Canvas { attachments } => {
            for attachment in attachments {
                let kind = as_uploaded(attachment)
                    .rsplit_once('.')
                    .map(|(_, kind)| kind.to_lowercase());
                let contents = match kind.as_deref() {
                    Some("zip") => zip::pack([("feedback.txt", letter)], "")?,
                    Some("rs") => commented("//", letter),
                    Some("toml") => commented("#", letter),
                    Some("txt" | "md") => letter.into(),
                    _ => continue,
                };
                // Canvas takes a name whose last part starts with `link` for a link, and skips it.
                return Ok(Some((
                    safe(&attachment.replace("_link", "_feedback-link")),
                    contents,
                )));
            }
            Ok(None)
        }
    }
}

fn commented(mark: &str, letter: &str) -> Vec<u8> {
    let lines = letter
        .lines()
        .map(|line| format!("{mark} {line}").trim_end().to_owned() + "\n");
    String::from_iter(lines).into()
}
