//! The terms of `tables` alone, which look at a man's square and at nothing in its way.

use shakmaty::{Color, Role, Square};

use super::ledger::Ledger;
use super::pieces::PIECES;
use crate::board::Position;
use crate::judge::Weight;

#[inline]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) {
    for square in position.men_of(side, Role::Pawn) {
        let steps = side.relative_rank(square.rank()) as i32 - 1;
        let central = from_edge(square.file() as i32) * steps.min(2);
        ledger.credit(side, square, Weight::PawnCentre, central);
        ledger.credit(side, square, Weight::PawnAdvance, steps);
    }
    let target = position.king(!side);
    for (index, (role, _)) in PIECES.into_iter().enumerate() {
        for square in position.men_of(side, role) {
            let nearness = 5 - square.distance(target) as i32;
            ledger.credit(
                side,
                square,
                Weight::KnightCentre.plus(index),
                centre(square),
            );
            ledger.credit(side, square, Weight::KnightTropism.plus(index), nearness);
        }
    }
    let minors = position.all(Role::Knight) | position.all(Role::Bishop);
    for square in minors & position.men(side) & side.backrank() {
        ledger.credit(side, square, Weight::MinorAtHome, 1);
    }
    let king = position.king(side);
    ledger.credit(side, king, Weight::KingCentre, centre(king));
}

/// The square table: from -3 in a corner to 3 on the four middle squares.
#[inline]
pub(super) fn centre(square: Square) -> i32 {
    from_edge(square.file() as i32) + from_edge(square.rank() as i32) - 3
}

#[inline]
fn from_edge(line: i32) -> i32 {
    line.min(7 - line)
}
