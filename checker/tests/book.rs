//! The book's listings are true copies of files that compile and do what the notes say.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;
use walkdir::WalkDir;

fn workbook() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The files with this extension in a folder of the workbook, and in the folders below it.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = WalkDir::new(workbook().join(folder)).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

/// The samples that must not compile, or else all the others.
fn samples(refused: bool) -> Vec<PathBuf> {
    let mut paths = files(Path::new("book/samples"), "rs");
    paths.retain(|path| path.parent().unwrap().ends_with("refused") == refused);
    assert!(!paths.is_empty(), "book/samples has lost its samples");
    paths
}

fn assert_success(what: &Path, output: &Output) {
    assert!(
        output.status.success(),
        "{}:\n{}{}",
        what.display(),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr),
    );
}

/// Compiles samples against `hanoi` and the model `move_disk`.
struct Compiler {
    folder: TempDir,
    libraries: Vec<&'static str>,
}

impl Compiler {
    fn new() -> Self {
        let mut compiler = Self {
            folder: TempDir::new().unwrap(),
            libraries: Vec::new(),
        };
        for (name, package) in [
            ("hanoi", "exercises/hanoi"),
            ("move_disk", "solutions/01_move_disk"),
        ] {
            let source = workbook().join(package).join("src/lib.rs");
            let output = compiler.compile(&source, &["--crate-type=lib", "--crate-name", name]);
            assert_success(&source, &output);
            compiler.libraries.push(name);
        }
        compiler
    }

    fn compile(&self, source: &Path, options: &[&str]) -> Output {
        Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
            .args(["--edition=2024", "--error-format=short"])
            .args(self.libraries.iter().map(|name| format!("--extern={name}")))
            .arg("-L")
            .arg(self.folder.path())
            .arg("--out-dir")
            .arg(self.folder.path())
            .args(options)
            .arg(source)
            .output()
            .unwrap()
    }
}

#[test]
fn the_samples_pass_their_own_tests() {
    let compiler = Compiler::new();
    for sample in samples(false) {
        // A listing that no test uses is dead code, and so an error.
        let options = ["--test", "--crate-name=sample", "--deny=unused"];
        assert_success(&sample, &compiler.compile(&sample, &options));
        let program = compiler.folder.path().join("sample");
        assert_success(&sample, &Command::new(program).output().unwrap());
    }
}

#[test]
fn the_refused_samples_fail_with_the_error_that_they_name() {
    let compiler = Compiler::new();
    for sample in samples(true) {
        let source = fs::read_to_string(&sample).unwrap();
        let (line, code) = (1..)
            .zip(source.lines())
            .find_map(|(line, text)| Some((line, text.split_once("// error[")?.1)))
            .expect("a refused sample names its error in a comment");

        let output = compiler.compile(&sample, &["--crate-type=lib", "--emit=metadata"]);
        let report = String::from_utf8_lossy(&output.stderr);
        let errors: Vec<_> = report.lines().filter(|it| it.contains(": error")).collect();
        assert!(
            matches!(errors[..], [only] if only.contains(&format!(".rs:{line}:")) && only.contains(code)),
            "{} should have one error, [{code} on line {line}:\n{report}",
            sample.display(),
        );
    }
}

/// The part of a file that `source` names: all of it, or `FILE:ANCHOR`, or `FILE:FIRST:[LAST]`.
fn quoted(page: &Path, source: &str) -> String {
    let mut parts = source.split(':');
    let text = fs::read_to_string(page.with_file_name(parts.next().unwrap())).unwrap();
    let (start, last) = (
        parts.next().unwrap_or("1"),
        parts.next().and_then(|it| it.parse().ok()),
    );
    let lines: Vec<&str> = match start.parse::<usize>() {
        Ok(first) => text
            .lines()
            .take(last.unwrap_or(usize::MAX))
            .skip(first - 1)
            .collect(),
        Err(_) => {
            let inside = text.split(&format!("// ANCHOR: {start}\n")).nth(1).unwrap();
            let (inside, _) = inside
                .split_once(&format!("// ANCHOR_END: {start}\n"))
                .unwrap();
            let indent = &inside[..inside.len() - inside.trim_start().len()];
            inside
                .trim_end()
                .lines()
                .map(|it| it.strip_prefix(indent).unwrap_or(it))
                .collect()
        }
    };
    lines.iter().flat_map(|it| [it.trim_end(), "\n"]).collect()
}

#[test]
fn every_listing_is_a_copy_of_its_source() {
    let (mut listings, mut stale) = (0, Vec::new());
    for page in files(Path::new("book/src"), "md") {
        let text = fs::read_to_string(&page).unwrap();
        assert!(
            !text.contains("{{#"),
            "{}: only mdBook could read this",
            page.display()
        );
        let mut parts: Vec<String> = text.split("```").map(str::to_owned).collect();
        for block in parts.iter_mut().skip(1).step_by(2) {
            let (heading, _) = block.split_once('\n').unwrap();
            if let Some((_, source)) = heading.split_once(" from=") {
                listings += 1;
                *block = format!("{heading}\n{}", quoted(&page, source));
            } else {
                let advice =
                    "nothing compiles this listing. Move it to book/samples: see book/README.md";
                assert!(!heading.starts_with("rust"), "{}: {advice}", page.display());
            }
        }
        let fresh = parts.join("```");
        if fresh != text && std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
            fs::write(&page, fresh).unwrap();
        } else if fresh != text {
            stale.push(page);
        }
    }
    assert!(listings > 0, "no listing was found");
    assert!(
        stale.is_empty(),
        "{stale:?} are out of date. Run: INSTA_UPDATE=always cargo test --test book"
    );
}
