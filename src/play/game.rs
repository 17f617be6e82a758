//! A position together with as much of its past as repetition needs.

use crate::board::{Move, Position};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    position: Position,
    /// The keys of the earlier positions that could still come again, oldest first.
    pub(super) earlier: Vec<u64>,
    /// The latest move, and the position before it.
    pub(super) last: Option<(Position, Move)>,
}

impl Game {
    pub fn new(position: Position) -> Game {
        Game {
            position,
            earlier: Vec::new(),
            last: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the legal move, or some reply to it, brings back an earlier position.
    pub(super) fn invites_repetition(&self, m: Move) -> bool {
        let next = self.position.after(m);
        let replied = next
            .legal_moves()
            .into_iter()
            .map(|reply| next.after(reply));
        (replied.chain([next])).any(|position| self.earlier.contains(&position.key()))
    }

    /// Makes a move, which must be legal.
    pub fn play(&mut self, m: Move) {
        self.earlier.push(self.position.key());
        self.last = Some((self.position, m));
        self.position = self.position.after(m);
        if self.position.clock() == 0 {
            self.earlier.clear();
        }
    }
}
