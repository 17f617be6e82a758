//! Passed pawns and the road in front of them.

use shakmaty::{Bitboard, Color, Role, Square};

use super::legal::pawn_strikes;
use super::{Man, Position};

impl Position {
    /// The pawns of `side` that no enemy pawn can block or take on their way.
    #[inline(always)]
    pub(crate) fn passed_pawns(&self, side: Color) -> Bitboard {
        let enemies = self.men_of(!side, Role::Pawn);
        let [west, east] = pawn_strikes(enemies, !side);
        let barred = ahead(enemies, !side) | west | east | ahead(west | east, !side);
        self.men_of(side, Role::Pawn) & !barred
    }
}

/// The squares on the same files in front of `squares`, as `side` sees them.
#[inline(always)]
pub(crate) fn ahead(squares: Bitboard, side: Color) -> Bitboard {
    let forward = side.fold_wb(8, -8);
    let mut filled = squares.shift(forward);
    for steps in [1, 2, 4] {
        filled |= filled.shift(steps * forward);
    }
    filled
}

pub(crate) fn promotion_square(pawn: Man) -> Square {
    Square::from_coords(pawn.square.file(), (!pawn.piece.color).backrank())
}

#[cfg(test)]
mod tests {
    use shakmaty::{Bitboard, Color, Square};

    use crate::board::Position;

    #[test]
    fn a_pawn_is_passed_once_it_is_level_with_its_neighbours() {
        let position: Position = "4k3/7p/8/Pp4P1/3p4/3P4/8/4K3 w - -".parse().expect("valid");
        assert_eq!(position.passed_pawns(Color::White), Square::A5.into());
        let black = Bitboard::from(Square::B5);
        assert_eq!(position.passed_pawns(Color::Black), black);
    }
}
