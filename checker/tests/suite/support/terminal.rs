//! A real pseudo-terminal to run the binary in, and an emulator that shows what a student would see.
#![allow(unsafe_code, reason = "system calls")]

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

/// Only keeps a broken test from hanging. It is shorter than the checker's own wall clock.
const GIVE_UP: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Child,
    /// Our end: what is written to it is typed.
    keyboard: File,
    /// The program's end, which holds the settings.
    device: File,
    usual_modes: libc::tcflag_t,
    emulator: Arc<Mutex<vt100::Parser>>,
}

impl Terminal {
    /// Starts `command` in a terminal of 80 columns and 24 rows.
    pub fn start(mut command: Command) -> Self {
        let (keyboard, device) = open();
        let usual_modes = modes(&device);
        let end = || device.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        // SAFETY: these calls are safe between fork and exec.
        unsafe {
            command.pre_exec(|| {
                for signal in [libc::SIGINT, libc::SIGHUP, libc::SIGTSTP] {
                    libc::signal(signal, libc::SIG_DFL);
                }
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            })
        };
        set_size(&keyboard, 80, 24);

        let emulator = vt100::Parser::new(positive(24), positive(80), 0);
        let emulator = Arc::new(Mutex::new(emulator));
        let (mut output, fed) = (keyboard.try_clone().unwrap(), Arc::clone(&emulator));
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                fed.lock().unwrap().process(&bytes[..length]);
            }
        });
        Terminal {
            child: command.spawn().unwrap(),
            keyboard,
            device,
            usual_modes,
            emulator,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator()
            .screen_mut()
            .set_size(positive(rows), positive(columns));
        set_size(&self.keyboard, columns, rows);
        self
    }

    /// Waits for a screen that is drawn to its end and has all of `words` on it, and gives it.
    #[track_caller]
    pub fn shows(&self, words: &[&str]) -> String {
        let mut text = String::new();
        let found = eventually(|| {
            let emulator = self.emulator();
            let screen = emulator.screen();
            let (rows, columns) = screen.size();
            let lines = screen
                .rows(0, columns.get())
                .map(|row| row.trim_end().to_owned());
            text = lines.collect::<Vec<_>>().join("\n");
            let last_row = text.lines().last().unwrap_or_default();
            let is_drawn =
                screen.cursor_position().0 == rows.get() - 1 && last_row.ends_with("quit");
            (is_drawn || !screen.alternate_screen()) && words.iter().all(|word| text.contains(word))
        });
        assert!(found, "{words:?} did not appear on:\n{text}");
        text
    }

    /// Whether anything on the screen is in colour, bold or dim.
    pub fn is_styled(&self) -> bool {
        let drawn = self.emulator().screen().contents_formatted();
        drawn.split("\x1b[").skip(1).any(|sequence| {
            let rest = sequence.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            rest.starts_with('m') && rest.len() < sequence.len()
        })
    }

    /// Checks that the terminal is, or soon will be, as it was found.
    #[track_caller]
    pub fn is_restored(&self) {
        assert!(eventually(|| {
            let emulator = self.emulator();
            let screen = emulator.screen();
            let is_usual = modes(&self.device) == self.usual_modes;
            is_usual && !screen.alternate_screen() && !screen.hide_cursor()
        }));
    }

    /// Waits for the program to end, and checks that it has left the terminal in order.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()));
        self.is_restored();
        self.child.wait().unwrap()
    }

    pub fn signal(&mut self, signal: libc::c_int) -> &mut Self {
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(self.child.id() as i32, signal) };
        self
    }

    fn emulator(&self) -> MutexGuard<'_, vt100::Parser> {
        self.emulator.lock().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Whether `condition` comes to hold.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > GIVE_UP {
            return false;
        }
        thread::sleep(Duration::from_millis(5));
    }
    true
}

fn positive(number: u16) -> NonZero<u16> {
    NonZero::new(number).unwrap()
}

/// Our end of a new terminal, and the program's.
pub fn open() -> (File, File) {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the name and the settings may be null, and on success both descriptors are ours.
    let ends = unsafe {
        let (name, settings, size) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
        assert_eq!(
            libc::openpty(&mut ours, &mut theirs, name, settings, size),
            0
        );
        (File::from_raw_fd(ours), File::from_raw_fd(theirs))
    };
    // Unlike the originals, these are not handed down to the processes of other tests.
    (ends.0.try_clone().unwrap(), ends.1.try_clone().unwrap())
}

fn modes(device: &File) -> libc::tcflag_t {
    // SAFETY: an all-zero `termios` is valid, and is a valid place to write to.
    unsafe {
        let mut settings: libc::termios = mem::zeroed();
        assert_eq!(libc::tcgetattr(device.as_raw_fd(), &mut settings), 0);
        settings.c_lflag
    }
}

fn set_size(terminal: &File, ws_col: u16, ws_row: u16) {
    let size = libc::winsize {
        ws_col,
        ws_row,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    // SAFETY: this request reads one `winsize`.
    unsafe { libc::ioctl(terminal.as_raw_fd(), libc::TIOCSWINSZ, &size) };
}
