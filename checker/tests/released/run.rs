//! Building an answer and running it. The interface is the same on every system.

use std::fmt::Debug;
use std::hash::Hash;
use std::io::{self, Read};
use std::mem;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use checker::build::{self, Refusal};
use checker::platform::{self, Death, Group, Limits, terminal};
use checker::run::{
    self, Access, Answer, Confine, Events, Halt, Program, Repeatability, Run, Runner, Session,
    Stage,
};
use checker::wire::{Case, End, Event, Reply, Site};

use crate::macros::{Auto, any};

// checker::build

constants! {
    build::COMPILE_TIME: Duration;
}

aliases! {
    build::Built<T> = Result<T, Refusal>;
}

enums! {
    Refusal { NoFile, Errors(String), Signature, Exhausted }
}

implements! {
    Refusal: Auto, Debug;
}

functions! {
    build::fingerprint(&T) -> u64 where T: Hash;
}

// checker::run

constants! {
    run::WALL_CLOCK: Duration;
}

structs! {
    Run { case: Case, events: Vec<Event>, end: End }
    Access<'a> { stage: Stage, reads: Vec<&'a Path>, scratch: &'a Path }
}

enums! {
    Stage { Compile = 0, Run = 1 }
    Repeatability { Repeatable = 0, Circumstantial = 1 }
}

implements! {
    dyn Answer: Answer;
    Run: Auto, Clone, Debug;
    Halt: Auto, Debug;
    Access<'a>: Auto, Debug;
    dyn Confine: Confine, Send, Sync;
    Stage: Auto, Clone, Copy, Debug, PartialEq;
    Session: Send, Unpin, Iterator<Item = checker::Result<Event>>;
    Events<T>: Send where T: Send;
    Events<T>: Sync where T: Sync;
    Events<T>: Unpin where T: Unpin;
    Events<T>: UnwindSafe where T: UnwindSafe;
    Events<T>: RefUnwindSafe where T: RefUnwindSafe;
    Events<T>: Iterator<Item = io::Result<Event>> where T: Read;
    Program: Send, Sync, Unpin;
    Runner<'a>: Send, Unpin, Answer;
    Repeatability: Auto, Clone, Copy, Debug, PartialEq;
}

functions! {
    Halt::begin() -> Halt;
    Events::new(T) -> Events<T> where T: Read;
    Runner::new(&'a Program) -> Runner<'a>;
}

methods! {
    Answer::run(&'a (dyn Answer + 'a), Vec<Case>) -> Box<dyn Iterator<Item = Run> + 'a>;
    Answer::run_one(&(dyn Answer + 'a), Case) -> Option<Run>;
    Run::reply(&Run) -> Option<Reply>;
    Confine::confine(&(dyn Confine + 'a), &mut Command, &Access) -> io::Result<()>;
    Session::death(&mut Session) -> checker::Result<Death>;
    Program::start(&Program, &[Case], Stdio) -> checker::Result<Session>;
    Program::file(&Program, Site) -> Option<&str>;
    Program::prints(&Program, &Case) -> checker::Result<String>;
    Runner::finish(Runner<'a>) -> checker::Result<Repeatability>;
}

opaque_results! {
    (run: &Run) => run.values() => impl Iterator<Item = &str> + Auto;
}

covariant!(Access, Runner);

// Dropping one of these has an effect.
const _: () = assert!(mem::needs_drop::<Halt>());
const _: () = assert!(mem::needs_drop::<Session>());

/// A third party's type. It has only the required methods, and only the supertraits.
struct Outsider<Data>(Data);

impl<Data> Answer for Outsider<Data> {
    fn run(&self, _: Vec<Case>) -> Box<dyn Iterator<Item = Run> + '_> {
        any()
    }
}

impl<Data: Send + Sync> Confine for Outsider<Data> {
    fn confine(&self, _: &mut Command, _: &Access) -> io::Result<()> {
        any()
    }
}

// checker::platform

constants! {
    platform::LIBRARY_PATH: Option<&str>;
}

structs! {
    Limits { processor: Duration, memory: u64 }
}

enums! {
    Death { Exited(i32), StackOverflow, OutOfTime, Aborted, Killed }
}

implements! {
    Limits: Auto, Clone, Copy, Debug;
    Death: Auto, Clone, Copy, Debug, PartialEq;
    Group: Auto, Debug;
}

functions! {
    terminal::take_keys() -> io::Result<()>;
    terminal::restore(&str);
    terminal::typed(Duration) -> io::Result<Vec<u8>>;
    terminal::size() -> Option<(usize, usize)>;
    terminal::suspend();
    Group::spawn(&mut Command, Option<Limits>) -> io::Result<(Child, Group)>;
    platform::on_interrupt(fn());
    platform::death(ExitStatus) -> Death;
    platform::event_channel() -> io::Result<(Box<dyn Read + Send>, Stdio)>;
    platform::terminal_has_unicode() -> bool;
    platform::enable_escapes() -> bool;
}

methods! {
    Group::end(&Group);
}

// Dropping one of these has an effect.
const _: () = assert!(mem::needs_drop::<Group>());
