//! Where a command's results go. Every output is opened here, so that none damages a file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek as _, Write as _};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::batch::{is_standard_input, name_of};
use super::replace::replace;
use super::{Failure, show};
use crate::formats::output::harmless;
use crate::rules::Library;

/// A file that no other run can take while this one lives, or else standard output.
pub(super) struct Destination(Option<Claim>);

struct Claim {
    path: PathBuf,
    file: File,
    /// False for a pipe or a device, which runs may share.
    is_plain: bool,
    is_new: bool,
    is_written: bool,
}

impl Destination {
    /// Fails before the work if the output cannot be written, is being written by another run, or is,
    /// under any name, one of `inputs` (where `-` is standard input) or a file that the library
    /// loaded. A file keeps its old text until the first write.
    pub fn open(
        path: Option<&Path>,
        inputs: &[PathBuf],
        library: Option<&Library>,
    ) -> Result<Destination, String> {
        let loaded = library.map_or(&[][..], Library::files);
        refuse_overwriting(inputs.iter().chain(loaded), path)?;
        path.map(Claim::stake).transpose().map(Destination)
    }

    /// The path, if it is a file that can be read back.
    pub fn plain_path(&self) -> Option<&Path> {
        let claim = self.0.as_ref().filter(|claim| claim.is_plain)?;
        Some(&claim.path)
    }

    /// Adds text, unbuffered. The first write drops what the file held before.
    pub fn write(&mut self, text: &str) -> Result<(), Failure> {
        let Some(claim) = &mut self.0 else {
            return show(text);
        };
        if !claim.is_written {
            claim.keep(0).map_err(|fault| claim.failure(fault))?;
        }
        (claim.file.write_all(harmless(text).as_bytes())).map_err(|fault| claim.failure(fault))
    }

    /// Keeps the first `length` bytes of an earlier run's file, and writes on from there.
    pub fn keep(&mut self, length: u64) -> Result<(), Failure> {
        self.0.as_mut().map_or(Ok(()), |claim| {
            claim.keep(length).map_err(|fault| claim.failure(fault))
        })
    }

    /// Makes `text` the whole file, so that an interruption leaves either the old text or the new.
    pub fn replace(&mut self, text: &str) -> Result<(), Failure> {
        match &mut self.0 {
            Some(claim) if claim.path.symlink_metadata().is_ok_and(|at| at.is_file()) => {
                claim.file = replace(&claim.path, text).map_err(|fault| claim.failure(fault))?;
                claim.is_written = true;
                Ok(())
            }
            // Renaming would replace a link or a device itself.
            _ => self.keep(0).and_then(|()| self.write(text)),
        }
    }
}

impl Claim {
    fn stake(path: &Path) -> Result<Claim, String> {
        let cannot = |fault| cannot_write(path, &fault);
        let is_new = path.symlink_metadata().is_err();
        let mut options = File::options();
        let file = options.write(true).create(true).truncate(false).open(path);
        let file = file.map_err(cannot)?;
        let is_plain = file.metadata().map_err(cannot)?.is_file();
        // A run that replaces its file may have done so since we opened it.
        let is_there = || {
            let opened = file.try_clone().and_then(Handle::from_file).ok();
            let named = Handle::from_path(path).ok();
            named.is_none() || named == opened
        };
        if is_plain && !(lock(&file) && is_there()) {
            return Err(format!(
                "another run is writing {}: wait for it, or choose another output",
                path.display()
            ));
        }
        Ok(Claim {
            path: path.into(),
            file,
            is_plain,
            is_new,
            is_written: false,
        })
    }

    fn keep(&mut self, length: u64) -> io::Result<()> {
        self.is_written = true;
        if self.is_plain {
            self.file.set_len(length)?;
            self.file.seek(io::SeekFrom::End(0))?;
        }
        Ok(())
    }

    fn failure(&self, fault: io::Error) -> Failure {
        match fault.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => cannot_write(&self.path, &fault).into(),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if self.is_new && !self.is_written {
            fs::remove_file(&self.path).ok();
        }
    }
}

/// False if another run has the lock. A file system without locks stops nothing, and on Windows a
/// lock would keep out readers too.
pub(super) fn lock(file: &File) -> bool {
    cfg!(windows) || !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

pub(super) fn cannot_write(path: &Path, fault: &io::Error) -> String {
    format!("cannot write {}: {fault}", path.display())
}

fn refuse_overwriting<'a>(
    mut read: impl Iterator<Item = &'a PathBuf>,
    output: Option<&Path>,
) -> Result<(), String> {
    let Some(output) = plain_file(output, Handle::stdout) else {
        return Ok(());
    };
    let is_output = |path: &&PathBuf| {
        let named = (!is_standard_input(path)).then_some(path.as_path());
        plain_file(named, Handle::stdin).as_ref() == Some(&output)
    };
    read.find(is_output).map_or(Ok(()), |path| {
        Err(format!(
            "{} is an input, and cannot also be the output",
            name_of(path)
        ))
    })
}

/// A named pipe is never opened here, since that would wait for its other end.
fn plain_file(path: Option<&Path>, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    let handle = match path {
        Some(path) => path.is_file().then(|| Handle::from_path(path))?.ok()?,
        None => standard().ok()?,
    };
    let is_file = handle.as_file().metadata().ok()?.is_file();
    is_file.then_some(handle)
}
