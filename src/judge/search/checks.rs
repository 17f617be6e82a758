//! Which moves give check, found once for all the moves of a position.

use shakmaty::{Bitboard, Role, attacks};

use crate::board::{Move, Position, Restraint, Wanted};

pub(super) struct Checks<'p> {
    pub position: &'p Position,
    /// Where each kind of man would give check, from pawn to king.
    direct: [Bitboard; 6],
    /// The men that stand between one of their own pieces and the king.
    screens: Bitboard,
}

impl Checks<'_> {
    #[inline]
    pub fn new(position: &Position) -> Checks<'_> {
        let (side, occupied) = (position.turn(), position.occupied());
        let king = position.king(!side);
        let (pawn, knight) = (
            attacks::pawn_attacks(!side, king),
            attacks::knight_attacks(king),
        );
        let (bishop, rook) = (
            attacks::bishop_attacks(king, occupied),
            attacks::rook_attacks(king, occupied),
        );
        Checks {
            position,
            direct: [pawn, knight, bishop, rook, bishop | rook, Bitboard::EMPTY],
            screens: position.screens(king, side) & position.men(side),
        }
    }

    #[inline]
    pub fn given_by(&self, m: Move) -> bool {
        match self.screens.contains(m.from())
            || m.promotion().is_some()
            || m.is_castling()
            || m.is_en_passant()
        {
            true => self.position.gives_check(m),
            false => self.direct[m.role() as usize - 1].contains(m.to()),
        }
    }

    /// The checks that take nothing, but for those by castling.
    #[inline]
    pub fn each_quiet(&self, restraint: &Restraint, mut visit: impl FnMut(Move)) {
        let [pawn, knight, _, _, queen, _] = self.direct;
        let empty = !self.position.occupied();
        let others = !(self.screens | self.position.all(Role::King));
        for (from, to) in [
            (others, (pawn | knight | queen) & empty),
            (self.screens, empty),
        ] {
            if from.any() {
                self.position
                    .each_move(restraint, Wanted { from, to }, |m| {
                        if m.keeps_material() && !m.is_castling() && self.given_by(m) {
                            visit(m);
                        }
                    });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Checks;
    use crate::board::random::positions;

    #[test]
    fn the_short_cuts_agree_with_making_the_move() {
        for position in positions(21, 1500) {
            let (checks, mut listed) = (Checks::new(&position), Vec::new());
            checks.each_quiet(&position.restraint(), |m| listed.push(m));
            for m in position.legal_moves() {
                let is_check = position.after(m).is_check();
                assert_eq!(checks.given_by(m), is_check, "{position:?} {m:?}");
                assert_eq!(
                    listed.contains(&m),
                    is_check && m.keeps_material() && !m.is_castling()
                );
            }
        }
    }
}
