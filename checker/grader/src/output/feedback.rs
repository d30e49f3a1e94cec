//! Each student's letter, in a file that the course site will take back.

use std::collections::HashSet;

use anyhow::Result;
use checker::workbook::Exercise;

use super::folder::OutputFolder;
use super::letter::letter;
use crate::files::zip;
use crate::intake::naming::as_uploaded;
use crate::intake::{Site, Submission};
use crate::marking::{Standing, Student};

pub(crate) const FOLDER: &str = "feedback";
pub(crate) const ZIP: &str = "feedback.zip";

/// Writes `feedback/`, and for a site's download `feedback.zip`, which holds only settled marks.
/// Gives the students whose file the site cannot take.
pub(crate) fn write<'a>(
    out: &mut OutputFolder,
    students: &[Student<'a>],
    exercises: &[Exercise],
) -> Result<Vec<&'a Submission>> {
    let mut taken = HashSet::new();
    let mut upload = Vec::new();
    let mut by_hand = Vec::new();
    for student in students {
        let submission = student.submission;
        let letter = letter(student, exercises);
        if let Some((name, contents)) = for_site(&submission.site, &letter)?
            .filter(|(name, _)| taken.insert(name.to_lowercase()))
        {
            out.write(&format!("{FOLDER}/{name}"), &contents)?;
            if student.standing() == Standing::Graded {
                upload.push((name, contents));
            }
        } else {
            out.write(
                &format!("{FOLDER}/{}", unused_name(submission, &mut taken)),
                letter,
            )?;
            by_hand.extend((submission.site != Site::Plain).then_some(submission));
        }
    }
    if !upload.is_empty() {
        out.write(ZIP, zip::pack(upload)?)?;
    }
    Ok(by_hand)
}

/// The name and contents under which `site` accepts `letter`, if it does.
fn for_site(site: &Site, letter: &str) -> Result<Option<(String, Vec<u8>)>> {
    match site {
        Site::Plain => Ok(None),
        Site::Moodle { prefix } => {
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
        Site::Canvas { attachments } => {
            for attachment in attachments {
                let kind = as_uploaded(attachment)
                    .rsplit_once('.')
                    .map(|(_, kind)| kind.to_lowercase());
                let contents = match kind.as_deref() {
                    Some("zip") => zip::pack([("feedback.txt", letter)])?,
                    Some("rs") => letter
                        .lines()
                        .flat_map(|line| {
                            [format!("// {line}").trim_end().to_owned(), "\n".to_owned()]
                        })
                        .collect::<String>()
                        .into(),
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

/// `NAME.txt`, numbered if another student's differs from it only in what a disk ignores.
fn unused_name(submission: &Submission, taken: &mut HashSet<String>) -> String {
    let stem = safe(&submission.to_string());
    let mut name = format!("{stem}.txt");
    let mut count = 1;
    while !taken.insert(name.to_lowercase()) {
        count += 1;
        name = format!("{stem}-{count}.txt");
    }
    name
}

/// `name` as one file name that any system allows.
fn safe(name: &str) -> String {
    const LONGEST: usize = 230;
    let mut name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    if name.len() > LONGEST {
        // The middle goes: the ids are near the start, and the kind of file is at the end.
        name.replace_range(
            name.floor_char_boundary(LONGEST - 40)..name.ceil_char_boundary(name.len() - 40),
            "",
        );
    }
    if name.starts_with('.') {
        format!("_{name}")
    } else {
        name
    }
}
