//! A made-up course in a temporary folder, and answers to put in it.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Once;

use checker::{Job, Judge, MANIFEST, Origin, Workbook};
use serde_json::Value;
use tempfile::TempDir;
use toml_edit::{DocumentMut, Table, value};
use zip::write::SimpleFileOptions;

pub const MOVE_DISK: &str =
    include_str!("../../sample/class/Ada Allright/exercises/01_move_disk/src/lib.rs");
pub const ITERATIVE: &str =
    include_str!("../../sample/class/Ada Allright/exercises/02_towers_iterative/src/lib.rs");
pub const RECURSIVE: &str =
    include_str!("../../sample/class/Ada Allright/exercises/03_towers_recursive/src/lib.rs");

/// A `move_disk` that refuses every move to an empty peg.
pub const BAD_MOVE_DISK: &str = include_str!("../../sample/class/Sam Slipup/move_disk.rs");

/// A recursive answer whose first call has its pegs in the wrong order.
pub const BAD_RECURSIVE: &str = include_str!("../../sample/class/Lou Loosefiles/part3.rs");

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
        .to_owned()
}

#[cfg(target_os = "linux")]
pub fn sysroot() -> String {
    let printed = run(Command::new("rustc").args(["--print", "sysroot"]), 0);
    printed.trim().to_owned()
}

/// The version of the compiler, such as `1.95.0`.
pub fn rust_version() -> String {
    let printed = run(Command::new("rustc").arg("--version"), 0);
    printed.split(' ').nth(1).unwrap().to_owned()
}

/// A `target` folder in which `hanoi` is built, which would otherwise take most of each run.
pub fn warm_target() -> &'static str {
    static BUILT: Once = Once::new();
    let target = env!("CARGO_TARGET_TMPDIR");
    BUILT.call_once(|| {
        let workbook = Workbook::open(&repository()).unwrap();
        let exercise = &workbook.exercises[0];
        let sources = &workbook.sources(exercise, Origin::Solutions).unwrap();
        let judge = Judge::new(&workbook, &Path::new(target).join("checker-cache")).unwrap();
        judge
            .verdict(Job {
                exercise,
                sources,
                imported: None,
            })
            .unwrap();
    });
    target
}

pub fn sample(name: &str) -> String {
    format!("{}/sample/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// A right `move_disk` that runs `statements` before each move.
pub fn move_disk_with(statements: &str) -> String {
    MOVE_DISK.replace("    match (", &format!("    {statements}\n    match ("))
}

/// `answer` without its `use` lines, to follow another in the same file.
pub fn appended(answer: &str) -> &str {
    &answer[answer.find("pub fn").unwrap()..]
}

/// `text` in UTF-16, in each order of bytes. It has a byte order mark only if `text` does.
pub fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|order| text.encode_utf16().flat_map(order).collect())
}

pub fn zip<C: AsRef<[u8]>>(files: &[(&str, C)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(contents.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn unzip(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entry = |index| {
        let mut file = archive.by_index(index).unwrap();
        let mut contents = Vec::new();
        file.read_to_end(&mut contents).unwrap();
        (file.name().unwrap().into_owned(), contents)
    };
    let count = zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len();
    (0..count).map(entry).collect()
}

/// Each file under `folder`, by its path from there.
pub fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let name = |path: &Path| {
        path.strip_prefix(folder)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/")
    };
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap()))
        .collect()
}

/// A folder in which the grader runs. Submissions go in `class`, and results come in `out`.
pub struct Course(TempDir);

impl Course {
    pub fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("cours d'été ")
                .tempdir()
                .unwrap(),
        )
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The cells of `column` in the filled gradebook.
    pub fn cells(&self, column: &str) -> Vec<String> {
        let mut table = csv::Reader::from_path(self.path("out/gradebook.csv")).unwrap();
        let at = table
            .headers()
            .unwrap()
            .iter()
            .position(|it| it == column)
            .unwrap();
        table
            .records()
            .map(|row| row.unwrap()[at].to_owned())
            .collect()
    }

    /// The last column of `book.csv` as Canvas would have it after importing the filled gradebook.
    pub fn imported(&self) -> Vec<String> {
        let upload: BTreeMap<_, _> = self.cells("ID").into_iter().zip(self.marks()).collect();
        let mut export = csv::Reader::from_path(self.path("book.csv")).unwrap();
        let id = export.headers().unwrap().iter().position(|it| it == "ID");
        let rows = export.records().map(Result::unwrap);
        rows.map(|row| match upload.get(&row[id.unwrap()]) {
            Some(mark) => mark.clone(),
            None => row[row.len() - 1].to_owned(),
        })
        .collect()
    }

    fn marks(&self) -> Vec<String> {
        let mut table = csv::Reader::from_path(self.path("out/gradebook.csv")).unwrap();
        self.cells(&table.headers().unwrap()[3])
    }

    /// Puts a copy of the toolchain in the folder `rust`.
    #[cfg(target_os = "linux")]
    pub fn copy_toolchain(&self) -> PathBuf {
        fs::create_dir(self.path("rust")).unwrap();
        let copy = "cp -al \"$0/bin\" \"$0/lib\" rust || { rm -rf rust/bin rust/lib && cp -a \"$0/bin\" \"$0/lib\" rust; }";
        run(
            Command::new("sh")
                .args(["-c", copy, &sysroot()])
                .current_dir(self.path("")),
            0,
        );
        self.path("rust")
    }

    /// Writes a program. Another process copies it: a file that this one has had open may be
    /// too busy to run.
    #[cfg(target_os = "linux")]
    pub fn script(&self, name: &str, text: &str) -> PathBuf {
        self.file(&format!("{name}.draft"), format!("#!/bin/sh\n{text}\n"));
        let mut install = Command::new("install");
        run(
            install
                .arg(self.path(&format!("{name}.draft")))
                .arg(self.path(name)),
            0,
        );
        self.path(name)
    }

    /// Puts a copy of the workbook in `workbook`, which the grader then uses. Its exercises are
    /// the skeletons: the live ones may hold a student's work.
    pub fn copy_workbook(&self) -> &Self {
        let root = repository();
        let copy = |from: &str, to: &str| {
            for (name, contents) in files_in(&root.join(from)) {
                self.file(&format!("workbook/{to}/{name}"), contents);
            }
        };
        for folder in [
            "solutions",
            "exercises/.skeletons",
            "exercises/hanoi",
            "checker/src",
            "checker/harness",
            "checker/tests/suite/snapshots",
            "book/src",
            "book/samples",
            "book/player",
            "book/widgets",
        ] {
            copy(folder, folder);
        }
        let exercises = Workbook::open(&root).unwrap().exercises;
        for exercise in &exercises {
            let [from, to] = [Origin::Skeletons, Origin::Exercises].map(|it| exercise.file(it));
            self.file(
                &format!("workbook/{to}"),
                fs::read(root.join(from)).unwrap(),
            );
        }
        let crates = exercises
            .iter()
            .filter(|it| it.is_code())
            .map(|exercise| format!("{}/Cargo.toml", exercise.path(Origin::Exercises)));
        let others = [
            MANIFEST,
            "Cargo.toml",
            "Cargo.lock",
            "checker/Cargo.toml",
            "book/book.toml",
        ];
        for name in crates.chain(others.map(str::to_owned)) {
            self.file(
                &format!("workbook/{name}"),
                fs::read(root.join(name)).unwrap(),
            );
        }
        self
    }

    /// Changes each exercise's table in the workbook.toml of [`Course::copy_workbook`].
    pub fn edit_exercises(&self, mut change: impl FnMut(&str, &mut Table)) -> &Self {
        let path = format!("workbook/{MANIFEST}");
        let mut manifest: DocumentMut = self.read(&path).parse().unwrap();
        let tables = manifest["exercise"].as_array_of_tables_mut().unwrap();
        for table in tables.iter_mut() {
            let name = table["name"].as_str().unwrap().to_owned();
            change(&name, table);
        }
        self.file(&path, manifest.to_string())
    }

    pub fn set_role(&self, role: &str, names: &[&str]) -> &Self {
        self.edit_exercises(|name, table| {
            if names.contains(&name) {
                table["role"] = value(role);
            }
        })
    }

    pub fn grader(&self, arguments: &[&str]) -> Command {
        let own = Some(self.path("workbook")).filter(|path| path.exists());
        let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
        command
            .current_dir(self.0.path())
            .arg("--workbook")
            .arg(own.unwrap_or_else(repository))
            .args(arguments);
        // What an interrupted run leaves behind goes with the course.
        fs::create_dir_all(self.path("tmp")).unwrap();
        command.env("TMPDIR", self.path("tmp"));
        command.env("CARGO_TARGET_DIR", warm_target());
        // Otherwise a handout would fetch it.
        command.env("MDBOOK", self.path("no-mdbook"));
        command
    }

    pub fn grade_command(&self, submissions: &str, options: &[&str]) -> Command {
        let mut command = self.grader(&["grade", submissions, "--out", "out"]);
        command
            .args(options)
            .args((!cfg!(target_os = "linux")).then_some("--no-sandbox"));
        command
    }

    /// Grades `submissions`, and expects that to go well.
    pub fn grade(&self, submissions: &str, options: &[&str]) -> Graded {
        self.graded(run(&mut self.grade_command(submissions, options), 0))
    }

    pub fn graded(&self, said: String) -> Graded {
        Graded {
            said,
            results: serde_json::from_str(&self.read("out/results.json")).unwrap(),
        }
    }

    /// What the grader says when it will not grade `submissions`.
    pub fn refusal(&self, submissions: &str, options: &[&str]) -> String {
        let said = run(&mut self.grade_command(submissions, options), 2);
        assert!(!self.path("out/results.json").exists());
        said
    }
}

/// Runs `command`, expects the exit status `status`, and gives all that it printed.
#[track_caller]
pub fn run(command: &mut Command, status: i32) -> String {
    let Output {
        status: actual,
        stdout,
        stderr,
    } = command.output().unwrap();
    let said = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
    assert_eq!(actual.code(), Some(status), "{said}");
    said
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// A finished run.
pub struct Graded {
    pub said: String,
    pub results: Value,
}

impl Graded {
    pub fn students(&self) -> &[Value] {
        self.results["students"].as_array().unwrap()
    }

    #[track_caller]
    pub fn student(&self, id: &str) -> &Value {
        let found = self.students().iter().find(|student| student["id"] == id);
        found.unwrap_or_else(|| panic!("no student {id:?}:\n{}", self.said))
    }

    #[track_caller]
    pub fn passes(&self, id: &str, points: u32) {
        let student = self.student(id);
        assert!(
            student["status"] == "graded" && student["points"] == points,
            "{student}"
        );
    }

    /// Expects the student to need review, for a reason that has each of `parts` in it.
    #[track_caller]
    pub fn flags(&self, id: &str, points: Option<u32>, parts: &[&str]) {
        let student = self.student(id);
        assert!(
            student["status"] == "needs-review" && student["points"] == Value::from(points),
            "{student}"
        );
        parts
            .iter()
            .for_each(|part| assert_has(&student["review"].to_string(), part));
    }
}

/// Makes the kernel deny to `command` that it has Landlock.
#[cfg(target_os = "linux")]
pub fn without_landlock(command: &mut Command) -> &mut Command {
    use std::os::unix::process::CommandExt;

    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (missing, machine) = (
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter: BpfProgram = SeccompFilter::new(rules, SeccompAction::Allow, missing, machine)
        .unwrap()
        .try_into()
        .unwrap();
    #[allow(unsafe_code)]
    // SAFETY: applying a ready-made filter only makes system calls.
    unsafe {
        command.pre_exec(move || {
            seccompiler::apply_filter(&filter).map_err(|_| std::io::Error::last_os_error())
        })
    }
}

/// Makes the kernel tell `command` that its Landlock is of the first version, as Linux 5.15's is.
#[cfg(target_os = "linux")]
pub fn with_old_landlock<'a>(course: &Course, command: &'a mut Command) -> &'a mut Command {
    let shim = "#define _GNU_SOURCE
        #include <dlfcn.h>
        long syscall(long call, long a, long b, long c, long d, long e, long f) {
            if (call == 444 && a == 0 && (int) c == 1) return 1;
            return ((long (*)(long, ...)) dlsym(RTLD_NEXT, \"syscall\"))(call, a, b, c, d, e, f);
        }";
    course.file("shim.c", shim);
    // The loader splits its list at spaces, which the course's folder has.
    let library = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))
        .unwrap()
        .keep()
        .join("shim.so");
    let mut cc = Command::new("cc");
    run(
        cc.args(["-shared", "-fPIC", "-o"])
            .arg(&library)
            .arg(course.path("shim.c"))
            .arg("-ldl"),
        0,
    );
    command.env("LD_PRELOAD", library)
}
