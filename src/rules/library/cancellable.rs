//! Loading that another thread can stop, since a file may hold a loop that never ends.

use std::path::Path;

use super::Library;
use crate::board::Position;
use crate::lisp::{Cancel, Error};

impl Library {
    /// As [`Library::load`], until the signal is given.
    pub fn load_until(&mut self, paths: &[impl AsRef<Path>], cancel: &Cancel) -> Result<(), Error> {
        self.load_listing(paths, cancel).map(drop)
    }

    /// As [`Library::load_text`], until the signal is given.
    pub fn load_text_until(
        &mut self,
        name: &str,
        text: &str,
        cancel: &Cancel,
    ) -> Result<(), Error> {
        let mut position = Position::default();
        self.evaluate(&mut position, cancel, |lisp, world| {
            lisp.run(name, text, world)
        })
        .map(drop)
    }
}
