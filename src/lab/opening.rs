//! Openings for games when the user gives none.

use crate::board::{Game, Position};

/// A few random quiet moves from the start, which leave nothing to be taken at once.
pub(crate) fn random_opening(random: &mut fastrand::Rng) -> Game {
    const PLIES: usize = 6;
    loop {
        let mut game = Game::new(Position::default());
        while game.history().len() < PLIES {
            let mut moves = game.position().legal_moves();
            moves.retain(|m| !m.is_capture() && m.role() != shakmaty::Role::King);
            match random.choice(moves) {
                Some(m) => game.play(m),
                None => break,
            }
        }
        let is_quiet = |position: Position| !position.legal_moves().iter().any(|m| m.is_capture());
        if game.position().after_pass().is_some_and(is_quiet) && is_quiet(*game.position()) {
            return game;
        }
    }
}
