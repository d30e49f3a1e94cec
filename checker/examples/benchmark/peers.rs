//! The same exercise as a one-file crate for `cargo test`, and as a rustlings exercise, and the
//! floor that any checker has.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::timing::{Result, command, time};
use crate::workbook::save;

/// The variable that says where dynamic libraries are.
const LIBRARY_PATH: &str = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => "PATH",
    (_, true) => "DYLD_LIBRARY_PATH",
    _ => "LD_LIBRARY_PATH",
};

const PACKAGE: &str = r#"
[package]
name = "exercises"
edition = "2024"
[[bin]]
name = "towers"
path = "exercises/towers.rs"
[workspace]
"#;

const INFO: &str = r#"
format_version = 1
[[exercises]]
name = "towers"
hint = "Divide and conquer."
"#;

/// The least that the answer needs, and a test that replays its moves for 1 to 12 disks.
const REPLAY: &str = "
#[derive(Debug)]
pub struct MoveError;
pub struct Peg;
pub struct Stack<L>(pub L, pub usize, pub std::rc::Rc<std::cell::RefCell<Vec<(usize, usize)>>>);

fn move_disk(src: &mut Stack<Peg>, dest: &mut Stack<Peg>) -> Result<(), MoveError> {
    src.2.borrow_mut().push((src.1, dest.1));
    Ok(())
}

fn main() {}

#[test]
fn replay() {
    for n in 1..=12 {
        let moves = std::rc::Rc::default();
        let [mut a, mut b, mut c] = [0, 1, 2].map(|i| Stack(Peg, i, std::rc::Rc::clone(&moves)));
        towers_recursive(n, &mut a, &mut c, &mut b).unwrap();

        let mut pegs: [Vec<u32>; 3] = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
        for &(from, to) in moves.borrow().iter() {
            let disk = pegs[from].pop().unwrap();
            assert!(pegs[to].last().is_none_or(|&below| below > disk));
            pegs[to].push(disk);
        }
        assert_eq!((pegs[2].len(), moves.borrow().len()), (n as usize, (1 << n) - 1));
    }
}
";

pub struct Peers {
    folder: PathBuf,
    exercise: String,
    /// The compiler itself, and not rustup's stand-in.
    rustc: PathBuf,
    /// The folder of the dynamic standard library.
    libraries: PathBuf,
}

impl Peers {
    pub fn new(folder: &Path, answer: &str) -> Result<Self> {
        for project in ["standalone", "course"] {
            fs::create_dir(folder.join(project))?;
            fs::write(folder.join(project).join("Cargo.toml"), PACKAGE)?;
        }
        fs::write(folder.join("course/info.toml"), INFO)?;
        let lines = answer.lines().filter(|line| !line.starts_with("use "));
        let printed = |what| -> Result<PathBuf> {
            let output = command("rustc", &["--print", what], folder).output()?;
            Ok(String::from_utf8(output.stdout)?.trim().into())
        };
        Ok(Peers {
            rustc: printed("sysroot")?.join("bin/rustc"),
            libraries: printed("target-libdir")?,
            folder: folder.into(),
            exercise: lines.collect::<Vec<_>>().join("\n") + REPLAY,
        })
    }

    pub fn install_rustlings(&self) -> Result<Duration> {
        let install = [
            "install",
            "rustlings@6.5.0",
            "--locked",
            "--force",
            "--root",
            ".",
        ];
        time(command("cargo", &install, &self.folder), 0)
    }

    pub fn rustlings_run(&self) -> Result<Duration> {
        let rustlings = self.folder.join(format!("bin/rustlings{EXE_SUFFIX}"));
        self.save_and_time("course", &rustlings, &["run", "towers"])
    }

    /// One call of the compiler for an empty program, linked as an answer is, and that program's run.
    pub fn floor(&self) -> Result<Duration> {
        save(&self.folder.join("empty.rs"), "fn main() {}\n")?;
        let flags = ["-Cprefer-dynamic", "-Ccodegen-units=1", "empty.rs"];
        let build = time(command(&self.rustc, &flags, &self.folder), 0)?;
        let mut run = command(self.folder.join("empty"), &[], &self.folder);
        run.env(LIBRARY_PATH, &self.libraries);
        Ok(build + time(run, 0)?)
    }

    pub fn cargo_test(&self) -> Result<Duration> {
        self.save_and_time("standalone", "cargo".as_ref(), &["test"])
    }

    fn save_and_time(&self, project: &str, program: &Path, arguments: &[&str]) -> Result<Duration> {
        let project = self.folder.join(project);
        save(&project.join("exercises/towers.rs"), &self.exercise)?;
        time(command(program, arguments, &project), 0)
    }
}
