//! Replacing a file so that an interruption leaves either the old text or the new.

use std::fs::File;
use std::io::{self, Write as _};
use std::path::Path;

use super::destination::lock;

/// Gives the new file, locked. A link or a device is written through, since renaming would replace
/// it. This is for what lies beside an output: the output itself is a `Destination`.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<File> {
    if path.symlink_metadata().is_ok_and(|file| !file.is_file()) {
        let mut file = File::create(path)?;
        return file.write_all(text.as_bytes()).map(|()| file);
    }
    let mut builder = tempfile::Builder::new();
    // A temporary file is private, and this one is to be like any other that the user makes.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(text.as_bytes())?;
    lock(draft.as_file());
    draft.persist(path).map_err(|fault| fault.error)
}
