//! Estimates of who stands better. A judge never makes a claim.

mod built_in;
mod estimator;
mod search;
mod view;
mod weights;

use crate::board::{Game, Move, Position};
use crate::lisp::{Cancel, Error};

pub(crate) use built_in::BuiltIn;
pub(crate) use estimator::{Estimate, Estimator, Method};
pub(crate) use search::{Found, Limits, Searcher};
pub(crate) use view::{Score, View};
pub(crate) use weights::{Term, Weight, Weights};

/// The built-in search, or an outside engine. One serves one question at a time.
pub(crate) trait Judge: Send {
    fn name(&self) -> String;

    /// Forgets all earlier questions, so that an answer does not depend on their order.
    /// If `is_thrifty`, it may use fewer nodes than it is offered.
    fn begin(&mut self, is_thrifty: bool) -> Result<(), Error>;

    /// The best of these first moves, or of all if there are none. The game has a legal move.
    fn look(
        &mut self,
        game: &Game,
        among: &[Move],
        nodes: u64,
        cancel: &Cancel,
    ) -> Result<View, Error>;

    /// The best move of a position that it has looked at since `begin`, if it remembers one.
    fn favourite(&self, position: &Position) -> Option<Move>;
}
