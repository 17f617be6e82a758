//! A chess reasoner: it finds the tactic in a bare position, proves it and says why.

mod board;
mod formats;
mod reason;

pub use board::{FenError, Move, MoveError, Position};
pub use reason::{Analysis, Verdict};

mod lisp;
