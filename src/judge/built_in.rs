//! The judge that needs no set-up: our own alpha-beta search, limited by nodes alone.

use super::{Estimator, Judge, Limits, Searcher, View};
use crate::board::{Game, Move, Orientation, Position};
use crate::lisp::{Cancel, Error};

/// A shorter look is too shallow for a steady move to mean much.
const LONG_LOOK: u64 = 6_000;

pub(crate) struct BuiltIn {
    estimator: Estimator,
    searcher: Searcher,
    /// It searches the board as the first look's mover sees it, so colour and wing change nothing.
    orientation: Option<Orientation>,
    /// Whether a long look ends once its move holds steady.
    is_thrifty: bool,
}

impl BuiltIn {
    /// The table is cleared for each question, so it is no larger than `nodes` need.
    pub fn new(estimator: Estimator, nodes: u64) -> BuiltIn {
        let searcher = Searcher::new((nodes >> 18).min(256) as usize);
        BuiltIn {
            estimator,
            searcher,
            orientation: None,
            is_thrifty: false,
        }
    }
}

impl Judge for BuiltIn {
    fn name(&self) -> String {
        "zwischen".into()
    }

    fn begin(&mut self, is_thrifty: bool) -> Result<(), Error> {
        self.searcher.clear();
        (self.orientation, self.is_thrifty) = (None, is_thrifty);
        Ok(())
    }

    fn look(
        &mut self,
        game: &Game,
        among: &[Move],
        nodes: u64,
        cancel: &Cancel,
    ) -> Result<View, Error> {
        let flips = *self
            .orientation
            .get_or_insert_with(|| Orientation::of(game.position()));
        let limits = Limits {
            nodes: Some(nodes),
            stop: cancel.clone(),
            moves: among.iter().map(|&m| flips.turn(m)).collect(),
            stops_at_mate: true,
            stops_when_steady: self.is_thrifty && nodes >= LONG_LOOK,
            ..Limits::default()
        };
        let found = (self.searcher).search(&flips.game(game), &self.estimator, &limits, |_| {});
        let mut found = found
            .filter(|_| !cancel.is_cancelled())
            .ok_or_else(Error::cancelled)?;
        found.line.iter_mut().for_each(|m| *m = flips.turn(*m));
        Ok(found.into())
    }

    fn favourite(&self, position: &Position) -> Option<Move> {
        let flips = self.orientation?;
        (self.searcher.favourite(&flips.position(position))).map(|m| flips.turn(m))
    }
}
