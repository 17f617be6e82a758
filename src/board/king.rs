//! Where a king can run.

use shakmaty::{Bitboard, Color, File, attacks};

use super::{Move, Position};

/// The squares a king's step from any square of the set.
#[inline]
pub(crate) fn neighbours(set: Bitboard) -> Bitboard {
    let sideways =
        (set & !Bitboard::from(File::A)).shift(-1) | (set & !Bitboard::from(File::H)).shift(1);
    sideways | (sideways | set).shift(8) | (sideways | set).shift(-8)
}

impl Position {
    /// The squares that the king of `side` could step to, captures included.
    pub(crate) fn flights(&self, side: Color) -> Bitboard {
        self.flights_among(side, Bitboard::FULL)
    }

    #[inline]
    pub(super) fn flights_among(&self, side: Color, among: Bitboard) -> Bitboard {
        let king = self.king(side);
        let occupied = self.occupied().without(king);
        let steps = attacks::king_attacks(king) & !self.men(side) & among;
        let is_safe = |&square: &_| self.attackers(square, !side, occupied).is_empty();
        steps.into_iter().filter(is_safe).collect()
    }

    /// The flights of the enemy king once `m` is made, found without making it.
    pub(crate) fn flights_after(&self, m: Move) -> Bitboard {
        let side = m.side();
        let king = self.king(!side);
        let occupied = self.occupied_after(m).without(king);
        let mut moved = Bitboard::from(m.from());
        let mut covered = attacks::attacks(m.to(), m.arrived().piece, occupied);
        if let Some((from, to)) = m.rook_path() {
            moved.add(from);
            covered |= attacks::rook_attacks(to, occupied);
        }
        let own_men = self.men(!side).without(m.victim_square());
        let steps = attacks::king_attacks(king) & !own_men & !covered;
        let is_safe = |&square: &_| (self.attackers(square, side, occupied) & !moved).is_empty();
        steps.into_iter().filter(is_safe).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::board::random::positions;

    #[test]
    fn flights_after_a_move_are_those_of_the_position_it_makes() {
        for position in positions(3, 600) {
            for m in position.legal_moves() {
                let expected = position.after(m).flights(!m.side());
                assert_eq!(position.flights_after(m), expected, "{position:?} {m:?}");
            }
        }
    }
}
