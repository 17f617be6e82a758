//! Replacing a file so that an interruption leaves either the old text or the new.

use std::io::{self, Write as _};
use std::path::Path;

/// A link or a device is written through, since renaming would replace it.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.symlink_metadata().is_ok_and(|file| !file.is_file()) {
        return std::fs::write(path, text);
    }
    let mut builder = tempfile::Builder::new();
    // A temporary file is private, and this one is to be like any other that the user makes.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(text.as_bytes())?;
    draft.persist(path).map(drop).map_err(|fault| fault.error)
}
