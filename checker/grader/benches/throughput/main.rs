//! The grader's throughput, against a cold `cargo test` for each exercise.
//!
//! `cargo bench -p grader` grades 300 submissions; `cargo bench -p grader -- 300 3000` grades a
//! class of each size. The baseline runs before and after, on a sample with the same mix.

mod baseline;
mod class;

use std::num::NonZero;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

use class::{EXERCISES, PERIOD};

fn main() -> Result<()> {
    let sizes = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .map(|size| size.parse());
    let mut sizes = sizes
        .collect::<Result<Vec<usize>, _>>()
        .context("give the sizes of the classes as numbers")?;
    if sizes.is_empty() {
        sizes.push(300);
    }
    let workbook = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .canonicalize()?;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let baseline =
        || measure(PERIOD, || baseline::grade(&workbook, PERIOD, cores)).map(|(cost, ())| cost);

    println!("Milliseconds for each submission of three answers, on {cores} cores");
    let before = baseline()?;
    println!("cargo test, before  {before}");
    let mut runs = Vec::new();
    for size in sizes {
        let (cost, memory) = grader(&workbook, size)?;
        let memory = memory.map_or("not known".to_owned(), |kilobytes| {
            format!("{} MB", kilobytes.div_ceil(1024))
        });
        println!("grader, {size:<11} {cost}   peak memory {memory}");
        runs.push((size, cost));
    }
    let after = baseline()?;
    println!("cargo test, after   {after}");

    for (size, cost) in runs {
        print!(
            "With {size} submissions the grader has {:.1} times the throughput",
            before.wall.midpoint(after.wall) / cost.wall
        );
        match (before.processor, after.processor, cost.processor) {
            (Some(before), Some(after), Some(ours)) => println!(
                ", and {:.1} times by processor time.",
                before.midpoint(after) / ours
            ),
            _ => println!("."),
        }
    }
    Ok(())
}

/// Milliseconds for each submission. Processor time suffers less from a busy machine.
struct Cost {
    wall: f64,
    processor: Option<f64>,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "clock {:5.0}", self.wall)?;
        self.processor
            .map_or(Ok(()), |time| write!(f, "   processor {time:5.0}"))
    }
}

fn measure<T>(submissions: usize, work: impl FnOnce() -> Result<T>) -> Result<(Cost, T)> {
    let (started, used) = (Instant::now(), processor_time_of_children());
    let outcome = work()?;
    let each = |seconds: f64| seconds * 1000.0 / submissions as f64;
    let processor = processor_time_of_children()
        .zip(used)
        .map(|(now, then)| each(now - then));
    Ok((
        Cost {
            wall: each(started.elapsed().as_secs_f64()),
            processor,
        },
        outcome,
    ))
}

/// Grades a class of `size` from nothing. Gives the cost, and the grader's peak memory in kilobytes.
fn grader(workbook: &Path, size: usize) -> Result<(Cost, Option<u64>)> {
    let course = tempfile::tempdir()?;
    for student in 0..size {
        let folder = course.path().join(format!("class/student {student}"));
        fs::create_dir_all(&folder)?;
        for exercise in &EXERCISES {
            fs::write(
                folder.join(format!("{}.rs", exercise.name)),
                exercise.answer(student),
            )?;
        }
    }

    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command
        .args(["grade", "class", "--out", "out", "--workbook"])
        .arg(workbook)
        .current_dir(course.path());
    command
        .args((!cfg!(target_os = "linux")).then_some("--no-sandbox"))
        .stdout(Stdio::null());
    let measured = measure(size, || {
        let mut grader = command.spawn()?;
        let mut peak = None;
        while grader.try_wait()?.is_none() {
            peak = peak.max(peak_memory(grader.id()));
            thread::sleep(Duration::from_millis(10));
        }
        Ok(peak)
    })?;

    let grades =
        fs::read_to_string(course.path().join("out/grades.csv")).context("the grader failed")?;
    let full = grades
        .lines()
        .filter(|row| row.contains(",100,100,graded,"))
        .count();
    ensure!(
        full == size - class::failing(size),
        "the grader gave {full} of {size} students full marks"
    );
    Ok(measured)
}

/// Seconds used by the processes that have ended, on systems that have Linux's `/proc`.
fn processor_time_of_children() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let hundredths = stat
        .rsplit_once(") ")?
        .1
        .split(' ')
        .skip(13)
        .take(2)
        .map(|field| field.parse::<f64>().ok());
    Some(hundredths.sum::<Option<f64>>()? / 100.0)
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
