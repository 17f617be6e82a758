//! The count of positions made, and the signal that stops work when it runs out.

use crate::board::{Move, Position};
use crate::lisp::{Error, Signal};

/// Why work stopped short.
#[derive(Debug)]
pub(crate) enum Halt {
    Budget,
    Fault(Error),
}

/// A spent budget keeps its meaning when it crosses the interpreter, in either direction.
impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        match error.is(Signal::OutOfBudget) {
            true => Halt::Budget,
            false => Halt::Fault(error),
        }
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Error {
        match halt {
            Halt::Budget => {
                Error::new("the budget of positions ran out").signalling(Some(Signal::OutOfBudget))
            }
            Halt::Fault(error) => error,
        }
    }
}

/// The positions made so far, and the most that may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub visited: u64,
    pub limit: u64,
}

impl Budget {
    /// Makes a move and charges for the position. All search and look-ahead comes through here.
    #[inline]
    pub fn make(&mut self, position: &Position, m: Move) -> Result<Position, Halt> {
        self.charge().map(|()| position.after(m))
    }

    /// Passes and charges for the position. `None` in check.
    pub fn pass(&mut self, position: &Position) -> Result<Option<Position>, Halt> {
        let passed = position.after_pass();
        passed.map(|p| self.charge().map(|()| p)).transpose()
    }

    /// Charges for work that made no position.
    #[inline]
    pub fn spend(&mut self, positions: u64) -> Result<(), Halt> {
        let left = self.left();
        self.visited += positions.min(left);
        if positions > left {
            Err(Halt::Budget)
        } else {
            Ok(())
        }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.visited)
    }

    #[inline]
    fn charge(&mut self) -> Result<(), Halt> {
        if self.visited >= self.limit {
            return Err(Halt::Budget);
        }
        self.visited += 1;
        Ok(())
    }
}
