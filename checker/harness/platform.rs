//! All that differs between systems inside an answer's process.
//!
//! The harness is built without Cargo, so it declares the few system calls that it needs.

pub(super) use system::*;

#[cfg(unix)]
mod system {
    use std::ffi::{c_int, c_long};
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::time::Duration;

    unsafe extern "C" {
        safe fn clock() -> c_long;
        safe fn dup2(from: c_int, to: c_int) -> c_int;
        safe fn kill(process: c_int, signal: c_int) -> c_int;
        #[cfg(target_os = "linux")]
        fn prctl(option: c_int, ...) -> c_int;
    }

    /// Keeps standard output for events, and sends the answer's prints to standard error.
    pub fn take_standard_output() -> io::Result<File> {
        #[cfg(target_os = "linux")]
        // SAFETY: PR_SET_DUMPABLE takes one number. With it off, a crash calls no crash reporter,
        // and an ordinary user's answer cannot open its own memory under /proc.
        unsafe {
            prctl(4, c_long::from(0));
        }
        let channel = io::stdout().as_fd().try_clone_to_owned()?;
        match dup2(2, 1) {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok(channel.into()),
        }
    }

    /// Standard error, without the lock that the answer may hold.
    pub fn standard_error() -> io::Result<File> {
        Ok(io::stderr().as_fd().try_clone_to_owned()?.into())
    }

    pub fn processor_time() -> Duration {
        // POSIX fixes the unit of `clock` at a microsecond.
        Duration::from_micros(clock() as u64)
    }

    /// Changes when the checker has gone.
    pub fn parent() -> u32 {
        std::os::unix::process::parent_id()
    }

    pub fn end_with_descendants() -> ! {
        // SIGKILL, to the process group that the checker made for this process.
        kill(-(std::process::id() as c_int), 9);
        std::process::abort()
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::c_void;
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsHandle, AsRawHandle};
    use std::time::Duration;

    type Handle = *mut c_void;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetCurrentProcess() -> Handle;
        safe fn SetErrorMode(mode: u32) -> u32;
        fn SetStdHandle(which: u32, handle: Handle) -> i32;
        fn GetProcessTimes(
            process: Handle,
            created: &mut u64,
            exited: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
    }

    /// Keeps standard output for events, and sends the answer's prints to standard error.
    pub fn take_standard_output() -> io::Result<File> {
        // SEM_NOGPFAULTERRORBOX: a crash must not wait for someone to close a dialog.
        SetErrorMode(2);
        let channel = io::stdout().as_handle().try_clone_to_owned()?;
        const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;
        // SAFETY: standard error stays open for as long as the process lives.
        match unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(channel.into()),
        }
    }

    /// Standard error, without the lock that the answer may hold.
    pub fn standard_error() -> io::Result<File> {
        Ok(io::stderr().as_handle().try_clone_to_owned()?.into())
    }

    pub fn processor_time() -> Duration {
        let [mut created, mut exited, mut kernel, mut user] = [0; 4];
        let process = GetCurrentProcess();
        // SAFETY: a FILETIME has the layout of a little-endian `u64`.
        unsafe { GetProcessTimes(process, &mut created, &mut exited, &mut kernel, &mut user) };
        Duration::from_nanos((kernel + user) * 100)
    }

    /// Never changes: the checker's job object ends this process when the checker has gone.
    pub fn parent() -> u32 {
        0
    }

    /// The job object ends the descendants.
    pub fn end_with_descendants() -> ! {
        std::process::abort()
    }
}
