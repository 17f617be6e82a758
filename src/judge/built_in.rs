//! The judge that needs no set-up: our own alpha-beta search, limited by nodes alone.

use super::{Estimator, Judge, Limits, Searcher, View};
use crate::board::{Game, Move, Position};
use crate::lisp::{Cancel, Error};

pub(crate) struct BuiltIn {
    estimator: Estimator,
    searcher: Searcher,
}

impl BuiltIn {
    /// The table is cleared for each question, so it is no larger than `nodes` need.
    pub fn new(estimator: Estimator, nodes: u64) -> BuiltIn {
        let searcher = Searcher::new((nodes >> 18).min(256) as usize);
        BuiltIn {
            estimator,
            searcher,
        }
    }
}

impl Judge for BuiltIn {
    fn name(&self) -> String {
        "zwischen".into()
    }

    fn begin(&mut self) -> Result<(), Error> {
        self.searcher.clear();
        Ok(())
    }

    fn look(
        &mut self,
        game: &Game,
        among: &[Move],
        nodes: u64,
        cancel: &Cancel,
    ) -> Result<View, Error> {
        let limits = Limits {
            nodes: Some(nodes),
            stop: cancel.clone(),
            moves: among.into(),
            stops_at_mate: true,
            ..Limits::default()
        };
        let found = self.searcher.search(game, &self.estimator, &limits, |_| {});
        (found.filter(|_| !cancel.is_cancelled()).map(View::from)).ok_or_else(Error::cancelled)
    }

    fn favourite(&self, position: &Position) -> Option<Move> {
        self.searcher.favourite(position)
    }
}
