//! Counts what a program keeps alive, and frees long chains without deep recursion.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::{Error, limits};

thread_local! {
    static LIVE_CELLS: Cell<isize> = const { Cell::new(0) };
    static DROP_DEPTH: Cell<usize> = const { Cell::new(0) };
    static POSTPONED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

const MAX_DROP_DEPTH: usize = 32;
/// Shorter strings are bounded well enough by the cells that hold them.
const TRACKED_STRING_BYTES: usize = 64;

/// The memory that one evaluation has taken since it began.
pub struct Meter {
    cells_at_start: isize,
    strings: Vec<Arc<str>>,
    string_bytes: usize,
    next_sweep: usize,
}

impl Meter {
    pub fn start() -> Meter {
        Meter {
            cells_at_start: LIVE_CELLS.get(),
            strings: Vec::new(),
            string_bytes: 0,
            next_sweep: limits::STRING_BYTES,
        }
    }

    /// Fails unless there is room for this many more cells.
    pub fn reserve(&self, cells: usize) -> Result<(), Error> {
        let taken = usize::try_from(LIVE_CELLS.get() - self.cells_at_start).unwrap_or(0);
        if taken.saturating_add(cells) > limits::CELLS {
            let message = format!("out of memory: more than {} list cells", limits::CELLS);
            return Err(Error::new(message));
        }
        Ok(())
    }

    /// Takes note of a string that has just been made.
    pub fn track(&mut self, string: &Arc<str>) -> Result<(), Error> {
        check_string_length(string.len())?;
        if string.len() < TRACKED_STRING_BYTES {
            return Ok(());
        }
        self.strings.push(string.clone());
        self.string_bytes += string.len();
        if self.string_bytes > self.next_sweep {
            self.strings.retain(|kept| Arc::strong_count(kept) > 1);
            self.string_bytes = self.strings.iter().map(|kept| kept.len()).sum();
            self.next_sweep = self.string_bytes + limits::STRING_BYTES;
            if self.string_bytes > limits::ALL_STRING_BYTES {
                let limit = limits::ALL_STRING_BYTES >> 20;
                return Err(Error::new(format!(
                    "out of memory: more than {limit} MiB of strings"
                )));
            }
        }
        Ok(())
    }
}

pub fn check_string_length(bytes: usize) -> Result<(), Error> {
    if bytes > limits::STRING_BYTES {
        let limit = limits::STRING_BYTES >> 20;
        return Err(Error::new(format!(
            "out of memory: a string longer than {limit} MiB"
        )));
    }
    Ok(())
}

/// Counts working space as cells for as long as it lives. A built-in that calls back into Lisp
/// needs this, or a recursion through it could take any amount of memory unseen.
pub struct Scratch(isize);

impl Scratch {
    pub fn new(cells: usize) -> Scratch {
        LIVE_CELLS.set(LIVE_CELLS.get() + cells.cast_signed());
        Scratch(cells.cast_signed())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        LIVE_CELLS.set(LIVE_CELLS.get() - self.0);
    }
}

/// Counts a new cell or variable, whose `Drop` must call [`release`].
pub fn acquire() {
    LIVE_CELLS.set(LIVE_CELLS.get() + 1);
}

/// Drops the contents of a cell or variable. What lies too deep is left to the outermost call.
pub fn release(contents: impl Any) {
    LIVE_CELLS.set(LIVE_CELLS.get() - 1);
    let depth = DROP_DEPTH.get();
    if depth >= MAX_DROP_DEPTH {
        // This fails only as the thread ends, and then the contents are dropped on the spot.
        let _ = POSTPONED.try_with(|queue| queue.borrow_mut().push(Box::new(contents)));
        return;
    }
    DROP_DEPTH.set(depth + 1);
    drop(contents);
    if depth == 0 {
        while let Ok(Some(postponed)) = POSTPONED.try_with(|queue| queue.borrow_mut().pop()) {
            drop(postponed);
        }
    }
    DROP_DEPTH.set(depth);
}
