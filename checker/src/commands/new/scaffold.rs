//! Writes the files of a new exercise, and lists it wherever exercises are listed.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use toml::Spanned;

use super::transaction;
use crate::exercises::function::files::{CONTRACT, DEFINITION, RESULTS};
use crate::exercises::hanoi::PROVIDED;
use crate::exercises::workbook::{Exercise, MANIFEST, Medium, Origin, Workbook};
use crate::program::build::harness::CONTRACT_CRATE;
use crate::program::syntax::signature::Signature;
use crate::system::files::OrExplain;
use crate::system::text;

const CONTENTS: &str = "book/src/SUMMARY.md";

/// Names that Cargo, the compiler or the checker keep for themselves.
const RESERVED: [&str; 11] = [
    CONTRACT_CRATE,
    "std",
    "core",
    "alloc",
    "test",
    "proc_macro",
    "main",
    "build",
    "deps",
    "examples",
    "total",
];

/// How a new exercise tells a right result.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Template {
    Recorded,
    Contract,
}

/// The `Cargo.toml` that `exercise` started with.
pub(crate) fn package_of(workbook: &Workbook, exercise: &Exercise) -> String {
    let needed = workbook.prerequisite(exercise);
    let mut imports = import(PROVIDED.name, PROVIDED.name)
        + &String::from_iter(needed.map(|it| import(it.name(), &it.folder)));
    if workbook
        .root
        .join(exercise.path(Origin::Skeletons))
        .join("Cargo.toml")
        .exists()
    {
        imports += &contract_import(exercise.name(), &exercise.folder);
    }
    package(exercise.name(), &imports)
}

fn package(name: &str, imports: &str) -> String {
    include_str!("package.toml.in")
        .replace("@NAME@", name)
        .replace("@IMPORTS@", imports)
}

fn import(name: &str, folder: &str) -> String {
    format!("{name} = {{ path = \"../{folder}\" }}\n")
}

fn contract_import(name: &str, folder: &str) -> String {
    let path = format!("../../{}/{folder}", Origin::Skeletons.folder());
    format!("{CONTRACT_CRATE} = {{ package = \"{name}_contract\", path = \"{path}\" }}\n")
}

/// Adds the exercise `name`, and gives each file that its author is to change, after what it holds.
/// If it fails, the workbook is as it was.
pub(crate) fn add(
    workbook: &Workbook,
    name: &str,
    template: Template,
) -> Result<Vec<(&'static str, String)>> {
    workbook.require_solutions()?;
    let root = &workbook.root;
    require_free(workbook, name)?;
    let number = next_number(root)?;
    let folder = format!("{number:02}_{name}");
    let [live, skeleton, model] = [Origin::Exercises, Origin::Skeletons, Origin::Solutions]
        .map(|it| format!("{}/{folder}", it.folder()));
    let chapter = format!("beyond/{}.md", name.replace('_', "-"));
    let fill = |template: &str| {
        let text = template
            .replace("@NAME@", name)
            .replace("@FOLDER@", &folder);
        text.replace("@CHAPTER@", &chapter)
            .replace("@NUMBER@", &number.to_string())
    };

    let ([definition, solution, start], own, contract) = match template {
        Template::Recorded => (
            [
                include_str!("recorded/exercise.toml.in"),
                include_str!("recorded/solution.rs.in"),
                include_str!("recorded/skeleton.rs.in"),
            ],
            vec![(
                "",
                format!("{skeleton}/{RESULTS}"),
                include_str!("recorded/results.txt.in").to_owned(),
            )],
            String::new(),
        ),
        Template::Contract => (
            [
                include_str!("contract/exercise.toml.in"),
                include_str!("contract/solution.rs.in"),
                include_str!("contract/skeleton.rs.in"),
            ],
            vec![
                (
                    "Cases and check",
                    format!("{skeleton}/{CONTRACT}"),
                    fill(include_str!("contract/contract.rs.in")),
                ),
                (
                    "",
                    format!("{skeleton}/Cargo.toml"),
                    package(&format!("{name}_contract"), "").replace("src/lib.rs", CONTRACT),
                ),
            ],
            contract_import(name, &folder),
        ),
    };
    let imports = import(PROVIDED.name, PROVIDED.name) + &contract;
    let mut new = vec![
        (
            "Signature and bounds",
            format!("{skeleton}/{DEFINITION}"),
            fill(definition),
        ),
        (
            "The model answer",
            format!("{model}/src/lib.rs"),
            fill(solution),
        ),
        (
            "The skeleton",
            format!("{skeleton}/src/lib.rs"),
            fill(start),
        ),
        (
            "Its copy, to keep alike",
            format!("{live}/src/lib.rs"),
            fill(start),
        ),
        (
            "Its page",
            format!("book/src/{chapter}"),
            fill(include_str!("page.md.in")),
        ),
        ("", format!("{live}/Cargo.toml"), package(name, &imports)),
        (
            "",
            format!("{model}/Cargo.toml"),
            package(&format!("{name}_solution"), &contract),
        ),
    ];
    new.splice(1..1, own);
    if let Some((_, path, _)) = new.iter().find(|(_, path, _)| root.join(path).exists()) {
        bail!("{path} is already there. Move it away, or choose another name.");
    }
    let changed = [
        (
            "",
            "Cargo.toml".to_owned(),
            with_members(&read(root, "Cargo.toml")?, [&live, &model])?,
        ),
        (
            "",
            CONTENTS.to_owned(),
            with_page(&read(root, CONTENTS)?, name, &chapter),
        ),
        (
            "Task, hints and points",
            MANIFEST.to_owned(),
            read(root, MANIFEST)? + &fill(include_str!("listing.toml.in")),
        ),
    ];

    let files = Vec::from_iter(new.into_iter().chain(changed));
    transaction::write_all(
        files
            .iter()
            .map(|(_, name, text)| (root.join(name), text.as_bytes())),
    )?;
    let shown = files.into_iter().filter(|(what, ..)| !what.is_empty());
    Ok(shown.map(|(what, name, _)| (what, name)).collect())
}

fn require_free(workbook: &Workbook, name: &str) -> Result<()> {
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name
            .chars()
            .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
    if !is_plain
        || name.len() > 64
        || name == "gen"
        || Signature::read(&format!("fn {name}() -> u8")).is_err()
    {
        bail!(
            "`{name}` cannot be an exercise's name. Choose one for a Rust function, in up to 64 small letters, digits and `_`."
        );
    }
    // The lock file names every package, and workbook.toml the exercises that are left out too.
    let listed =
        [MANIFEST, "Cargo.lock"].map(|file| read(&workbook.root, file).unwrap_or_default());
    let is_listed = listed
        .iter()
        .any(|it| it.replace('-', "_").contains(&format!("name = \"{name}\"")));
    let mut kinds = Medium::built_in().chain(workbook.exercises.iter().map(|it| it.medium));
    if is_listed || RESERVED.contains(&name) || kinds.any(|it| it.name() == name) {
        bail!("the name `{name}` is taken. Choose another.");
    }
    Ok(())
}

/// One more than the highest number that a skeleton's folder starts with.
fn next_number(root: &Path) -> Result<u32> {
    let folder = root.join(Origin::Skeletons.folder());
    let entries = fs::read_dir(&folder).or_explain("read", &folder)?.flatten();
    let numbers = entries.filter_map(|it| {
        it.file_name()
            .to_str()?
            .split('_')
            .next()?
            .parse::<u16>()
            .ok()
    });
    Ok(numbers.max().map_or(1, |highest| u32::from(highest) + 1))
}

fn read(root: &Path, name: &str) -> Result<String> {
    let path = root.join(name);
    Ok(text::decode(&fs::read(&path).or_explain("read", &path)?))
}

/// The workspace's manifest with more members after its last.
fn with_members(manifest: &str, folders: [&str; 2]) -> Result<String> {
    #[derive(Deserialize)]
    struct CargoManifest {
        workspace: Workspace,
    }
    #[derive(Deserialize)]
    struct Workspace {
        members: Vec<Spanned<String>>,
    }
    let read = toml::from_str::<CargoManifest>(manifest).ok();
    let last = read.and_then(|mut it| it.workspace.members.pop());
    let last = last.ok_or_else(|| {
        anyhow!("Cargo.toml lists no members of a workspace. Mend it, or get a fresh copy.")
    })?;
    let (before, after) = manifest.split_at(last.span().end);
    Ok(format!(
        "{before}{}{after}",
        folders.map(|it| format!(",\n    \"{it}\"")).concat()
    ))
}

/// The book's contents with a page after the last of its folder, or else at the end.
fn with_page(contents: &str, name: &str, chapter: &str) -> String {
    let mut lines: Vec<&str> = contents.lines().collect();
    let last = lines.iter().rposition(|line| line.contains("](beyond/"));
    let indent = last.map_or("", |at| {
        &lines[at][..lines[at].len() - lines[at].trim_start().len()]
    });
    let line = format!("{indent}- [`{name}`]({chapter})");
    lines.insert(last.map_or(lines.len(), |at| at + 1), &line);
    lines.join("\n") + "\n"
}
