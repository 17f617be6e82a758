//! Stopping one piece of work from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A signal that stops the questions that carry it, and no others. Its clones are the same signal.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Cancel {
    /// A signal that has not been given.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Gives the signal, from any thread.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// The same signal, which also goes off by itself at the deadline.
    pub(crate) fn or_at(&self, deadline: Option<Instant>) -> Cancel {
        Cancel {
            flag: self.flag(),
            deadline: self.deadline.into_iter().chain(deadline).min(),
        }
    }

    /// For a handler of Ctrl-C to raise.
    pub(crate) fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.flag)
    }
}
