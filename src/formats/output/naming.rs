//! What the writers call a finding.

use crate::formats::input::{Game, Record};
use crate::review::Finding;

impl Finding {
    pub(super) fn id(&self, record: &Record) -> String {
        match record.game().filter(|game| !game.moves.is_empty()) {
            Some(game) => format!("{}-ply{}", record.id(), self.ply(game)),
            None => record.id(),
        }
    }

    /// The last position has no turn, and comes before the half-move that was never played.
    pub(super) fn ply(&self, game: &Game) -> usize {
        (self.turn.as_ref()).map_or(game.moves.len() + 1, |turn| turn.ply)
    }
}
