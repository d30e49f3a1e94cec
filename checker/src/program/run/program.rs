//! A built answer, and how its process is started.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::Result;
use tempfile::TempDir;

use super::session::Session;
use crate::program::protocol::notes::{Prints, Request};
use crate::program::protocol::{self, Case, Site, codec};
use crate::program::syntax::probes::Legend;
use crate::system::files::OrExplain;
use crate::system::process::child::{Process, one_at_a_time};
use crate::system::process::{Access, Confine, Stage, platform};

pub(crate) const MOST_PRINTED_BYTES: usize = 64_000;
/// It follows the last of the prints that are kept, if there were more.
pub(crate) const CUT_OFF: &str = "[... cut off at 64 kB]";

/// A built answer. Its files are deleted when it is dropped.
pub(crate) struct Program {
    pub(crate) scratch: TempDir,
    pub(crate) executable: PathBuf,
    /// The folder of the dynamic standard library, if the program needs it.
    pub(crate) libraries: Option<PathBuf>,
    pub(crate) confine: Option<Arc<dyn Confine>>,
    /// The student's source files, and any contract.
    pub(crate) files: Vec<String>,
    /// What its probes stand for.
    pub(crate) legend: Legend,
}

impl Program {
    /// The student's file that `site` is in.
    pub(crate) fn file(&self, site: Site) -> Option<&str> {
        let mut files = self.files.iter().map(String::as_str);
        files.find(|path| protocol::file_id(path) == site.file)
    }

    /// Runs one case again, to see the start of what the answer prints in it.
    pub(crate) fn prints(&self, case: &Case) -> Result<String> {
        let (reader, writer) = one_at_a_time(io::pipe).or_explain("listen to", &self.executable)?;
        let (sender, pieces) = mpsc::channel();
        thread::spawn(move || {
            let mut reader = reader.take(MOST_PRINTED_BYTES as u64 + 1);
            let mut piece = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut piece) {
                let _ = sender.send(piece[..length].to_vec());
            }
        });
        let deadline = Instant::now() + Duration::from_secs(2);
        let session = self.start(&[case.with_short_timeout()], writer.into(), Some(deadline))?;
        session.for_each(drop);
        // A process that left the group could hold the pipe open for ever.
        let pieces = iter::from_fn(|| pieces.recv_timeout(Duration::from_millis(500)).ok());
        let mut printed: Vec<u8> = pieces.flatten().collect();
        if printed.len() > MOST_PRINTED_BYTES {
            printed.splice(MOST_PRINTED_BYTES.., format!("\n{CUT_OFF}").bytes());
        }
        Ok(String::from_utf8_lossy(&printed).into_owned())
    }

    pub(crate) fn start(
        &self,
        cases: &[Case],
        prints: Stdio,
        deadline: Option<Instant>,
    ) -> Result<Session> {
        let request = Request {
            prints: Prints::Loose,
            cases: cases.to_vec(),
        };
        self.send(&request, prints, deadline)
    }

    pub(super) fn send(
        &self,
        request: &Request,
        prints: Stdio,
        deadline: Option<Instant>,
    ) -> Result<Session> {
        let start = || {
            let (events, their_end) = one_at_a_time(platform::event_channel)?;
            let mut command = Command::new(&self.executable);
            command.current_dir(self.scratch.path());
            command
                .stdin(Stdio::piped())
                .stdout(their_end)
                .stderr(prints);
            if let (Some(variable), Some(folder)) = (platform::LIBRARY_PATH, &self.libraries) {
                command.env(variable, folder);
            }
            if let Some(sandbox) = &self.confine {
                let access = Access {
                    stage: Stage::Run,
                    reads: self.libraries.iter().map(PathBuf::as_path).collect(),
                    scratch: self.scratch.path(),
                };
                sandbox.confine(&mut command, &access)?;
            }

            let mut process = Process::spawn(command, None, deadline)?;
            let mut input = Vec::new();
            codec::encode(request, &mut input);
            if let Some(mut stdin) = process.child.stdin.take() {
                // A program that dies before it reads this is noticed by its silence.
                let _ = stdin.write_all(&input);
            }
            Ok(Session::new(process, events, &self.files, &self.legend))
        };
        start().or_explain("start", &self.executable)
    }
}
