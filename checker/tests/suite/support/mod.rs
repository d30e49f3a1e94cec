//! A scratch workbook, and the real binary to run in it.

pub mod judge;
#[cfg(unix)]
pub mod terminal;

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

/// The exercises about the tower.
pub const TOWERS: [&str; 9] = [
    "move_disk",
    "towers_iterative",
    "towers_recursive",
    "narrate",
    "count_moves",
    "nth_move",
    "any_position",
    "adjacent_only",
    "four_pegs",
];

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A copy of the workbook as it is handed out. The live exercises are never read.
pub struct Scratch {
    pub root: PathBuf,
    /// Shared between tests unless a test sets its own, so that `hanoi` is built only once.
    pub target: PathBuf,
    _folder: TempDir,
}

/// What the binary did.
#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Scratch {
    pub fn new() -> Self {
        Scratch::named("workbook")
    }

    pub fn named(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let root = folder.path().join(name);
        let from = repository();
        copy(&from.join("exercises/.skeletons"), &root.join("exercises"));
        for contract in files_under(&root).filter(|it| it.ends_with("contract.rs")) {
            fs::remove_file(contract).unwrap();
        }
        for part in [
            "exercises/.skeletons",
            "exercises/hanoi",
            "exercises/workbook.toml",
            "solutions",
        ] {
            copy(&from.join(part), &root.join(part));
        }
        Scratch {
            root,
            target: env!("CARGO_TARGET_TMPDIR").into(),
            _folder: folder,
        }
    }

    /// A workbook in which `exercise` has this answer, and `move_disk` is otherwise solved.
    pub fn answering(exercise: &str, answer: &str) -> Self {
        let scratch = Scratch::new();
        scratch.solve("move_disk").answer(exercise, answer);
        scratch
    }

    /// Gives the workbook a cache of its own, which starts with nothing but `hanoi`, if that is built.
    pub fn with_own_cache(mut self) -> Self {
        let shared = std::mem::replace(&mut self.target, self.root.join("target"));
        for entry in fs::read_dir(shared.join("checker-cache"))
            .into_iter()
            .flatten()
            .flatten()
        {
            if ["libhanoi.rlib", "checksum"]
                .iter()
                .all(|it| entry.path().join(it).exists())
            {
                copy(
                    &entry.path(),
                    &self.target.join("checker-cache").join(entry.file_name()),
                );
            }
        }
        self
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Replaces the first `old` in a file, which must be there.
    pub fn edit(&self, path: &str, old: &str, new: &str) -> &Self {
        self.write(path, replaced(&self.read(path), old, new))
    }

    pub fn answer(&self, exercise: &str, answer: impl AsRef<[u8]>) -> &Self {
        self.write(&lib_rs(exercise), answer)
    }

    pub fn solve(&self, exercise: &str) -> &Self {
        self.answer(exercise, solution(exercise))
    }

    /// The binary, as `cargo run -p checker` starts it in the workbook's folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_checker"));
        command
            .args(arguments)
            .current_dir(&self.root)
            .stdin(Stdio::null())
            .env("CARGO_PKG_NAME", "checker")
            .env("CARGO_TARGET_DIR", &self.target)
            .env("LC_ALL", "C.UTF-8")
            .env("TERM", "xterm")
            .env("WT_SESSION", "test")
            .env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        output(&mut self.command(arguments))
    }

    /// The JSON report on one exercise.
    pub fn verdict(&self, exercise: &str) -> Value {
        let output = self.run(&["check", exercise, "--format", "json"]);
        let report = output.json()["exercises"][0].clone();
        let status = if report["status"] == "passed" { 0 } else { 1 };
        assert_eq!(output.status, status, "{output:#?}");
        report
    }
}

impl Output {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}

pub fn output(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    Output {
        status: output.status.code().expect("the checker was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The folder of an exercise, such as `01_move_disk`.
pub fn folder(exercise: &str) -> String {
    let folders = fs::read_dir(repository().join("solutions")).unwrap();
    let mut names = folders.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let is_it = |name: &String| {
        name.split_once('_')
            .is_some_and(|(_, rest)| rest == exercise)
    };
    names.find(is_it).unwrap()
}

/// The student's file, from the workbook's root.
pub fn lib_rs(exercise: &str) -> String {
    format!("exercises/{}/src/lib.rs", folder(exercise))
}

pub fn solution(exercise: &str) -> String {
    let path = format!("solutions/{}/src/lib.rs", folder(exercise));
    fs::read_to_string(repository().join(path)).unwrap()
}

/// `text` with its first `old`, which must be there, replaced.
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old:?} is not in:\n{text}");
    text.replacen(old, new, 1)
}

/// The files in `folder` and below it, or else the file of that name.
pub fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    entries
        .map(|entry| entry.into_path())
        .filter(|path| path.is_file())
}

pub fn copy(from: &Path, to: &Path) {
    for file in files_under(from) {
        let inside = file.strip_prefix(from).unwrap();
        let copy: PathBuf = to.iter().chain(inside).collect();
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(&file, copy).unwrap();
    }
}

/// Tries every item on all cores, and fails with every complaint, not only the first.
pub fn try_all<T: Send>(items: Vec<T>, complaint: impl Fn(T) -> Option<String> + Sync) {
    assert!(!items.is_empty());
    let (queue, complaints) = (Mutex::new(items), Mutex::new(Vec::new()));
    let next = || queue.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some(item) = next() {
                    let found = complaint(item);
                    complaints.lock().unwrap().extend(found);
                }
            });
        }
    });
    let complaints = complaints.into_inner().unwrap();
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n\n"));
}

/// Lets Ctrl-C reach the binary even when the tests run in the background, where it is ignored.
#[cfg(unix)]
#[allow(unsafe_code, reason = "a system call")]
pub fn with_default_signals(mut command: Command) -> Command {
    use std::os::unix::process::CommandExt;
    // SAFETY: `signal` is safe to call between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    command
}
