//! Finds the compiler, and notices when it changes without having to start it.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::cache::{Cache, fingerprint};
use super::linker::{self, Platform};
use crate::system::files::{OrExplain, stamp};
use crate::system::process::platform;

/// The Rust toolchain that answers are built with.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Toolchain {
    pub(crate) rustc: PathBuf,
    sysroot: PathBuf,
    /// The parts of the sysroot that the compiler needs. The rest may be all of `/usr`.
    parts: Vec<PathBuf>,
    platform: Platform,
    /// The linker that Cargo is set to use, if it is not the usual one.
    #[serde(skip)]
    pub(super) linker: Option<PathBuf>,
    /// The folder of the standard library.
    libraries: PathBuf,
    linkage: Linkage,
    pub(crate) fingerprint: u64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Linkage {
    Dynamic,
    Static,
}

impl Toolchain {
    pub(crate) fn find(workbook: &Path, cache: &Cache) -> Result<Self> {
        let rustc = on_path()?;
        let key = fingerprint(&(&rustc, stamp(&rustc), rustups_choice(workbook)));
        let known = cache.recall::<Toolchain>("toolchain", key);
        let mut toolchain = match known.filter(|known| known.fingerprint == known.stamps()) {
            Some(known) => known,
            None => ask(rustc, workbook).inspect(|it| cache.remember("toolchain", key, it))?,
        };
        toolchain.linker = linker::of_cargo(workbook, &toolchain.platform);
        Ok(toolchain)
    }

    /// Asks the compiler for its version, which is the second word of its answer.
    pub(crate) fn version(&self, workbook: &Path) -> Result<String> {
        let mut command = Command::new(&self.rustc);
        let output = command.arg("--version").current_dir(workbook).output();
        let printed = output.or_explain("start", &self.rustc)?.stdout;
        let printed = String::from_utf8_lossy(&printed);
        let version = printed.split_whitespace().nth(1).map(str::to_owned);
        version.ok_or_else(|| {
            anyhow!(
                "{} does not tell its version. Mend it, or install Rust from https://rustup.rs.",
                self.rustc.display()
            )
        })
    }

    /// The files and folders that a sandbox must let the compiler read and run.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        let linker = self.linker.iter().filter(|path| path.is_absolute());
        let all = self.parts.iter().chain([&self.rustc, &self.libraries]);
        all.chain(linker).map(PathBuf::as_path)
    }

    /// Where the dynamic standard library is, if answers are linked to it.
    pub(crate) fn dynamic_libraries(&self) -> Option<&Path> {
        (self.linkage == Linkage::Dynamic).then_some(&self.libraries)
    }

    fn stamps(&self) -> u64 {
        let paths = [&self.rustc, &compiler_in(&self.sysroot), &self.libraries];
        fingerprint(&paths.map(|path| (path, stamp(path))))
    }
}

fn on_path() -> Result<PathBuf> {
    let chosen = env::var_os("RUSTC").filter(|name| !name.is_empty());
    let name = chosen.map_or_else(|| format!("rustc{EXE_SUFFIX}").into(), PathBuf::from);
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places = env::split_paths(&path).map(|folder| folder.join(&name));
    let found = places.find(|place| place.is_file());
    let found = found.and_then(|place| std::path::absolute(place).ok());
    found.ok_or_else(|| {
        anyhow!(
            "cannot find the Rust compiler, `{}`, on PATH.\n\
             Install Rust from https://rustup.rs, then open a new terminal.",
            name.display()
        )
    })
}

/// A fingerprint of everything that rustup looks at to choose a toolchain.
fn rustups_choice(workbook: &Path) -> u64 {
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".rustup")));
    let names = ["rust-toolchain.toml", "rust-toolchain"];
    let files = workbook.ancestors();
    let files = files.flat_map(|folder| names.map(|name| folder.join(name)));
    let files = files.chain(home.map(|home| home.join("settings.toml")));
    let contents: Vec<_> = files.map(|file| fs::read(file).ok()).collect();
    fingerprint(&(workbook, env::var_os("RUSTUP_TOOLCHAIN"), contents))
}

fn ask(rustc: PathBuf, workbook: &Path) -> Result<Toolchain> {
    let output = Command::new(&rustc)
        .args(["--print", "sysroot", "--print", "target-libdir"])
        .args(["--print", "host-tuple", "--print", "cfg"])
        .current_dir(workbook)
        .stdin(Stdio::null())
        .output()
        .or_explain("start", &rustc)?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let mut lines = printed.lines();
    let (true, Some(sysroot), Some(libraries)) =
        (output.status.success(), lines.next(), lines.next())
    else {
        bail!(
            "{} does not work. Mend it, or install Rust from https://rustup.rs.\n{}",
            rustc.display(),
            String::from_utf8_lossy(&output.stderr).trim_end()
        );
    };

    let (sysroot, libraries) = (PathBuf::from(sysroot), PathBuf::from(libraries));
    let platform = Platform {
        tuple: lines.next().unwrap_or_default().to_owned(),
        cfg: lines.map(str::to_owned).collect(),
    };

    // rustup's `rustc` only starts the real one, which takes a tenth of a whole check.
    let is_rustup = rustc.with_file_name(format!("rustup{EXE_SUFFIX}")).exists();
    let real = compiler_in(&sysroot);
    let mut toolchain = Toolchain {
        rustc: if is_rustup && real.is_file() {
            real
        } else {
            rustc
        },
        linkage: linkage(&libraries),
        parts: ["bin", "lib", "lib64", "libexec"]
            .map(|part| sysroot.join(part))
            .into(),
        platform,
        linker: None,
        sysroot,
        libraries,
        fingerprint: 0,
    };
    toolchain.fingerprint = toolchain.stamps();
    Ok(toolchain)
}

fn compiler_in(sysroot: &Path) -> PathBuf {
    sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"))
}

fn linkage(libraries: &Path) -> Linkage {
    let mut files = fs::read_dir(libraries).into_iter().flatten().flatten();
    let has_dynamic = files.any(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name.starts_with("libstd-") && name.ends_with(".so")
    });
    // A list of folders has no way to spell a folder with the separator in its name.
    let can_be_listed = env::join_paths([libraries]).is_ok();
    if has_dynamic && can_be_listed && platform::LIBRARY_PATH.is_some() {
        Linkage::Dynamic
    } else {
        Linkage::Static
    }
}
