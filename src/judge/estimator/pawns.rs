//! The pawns' terms, which both estimators share: passed, doubled, isolated, and the king's shelter.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};

use super::ledger::Ledger;
use crate::board::{Position, ahead, pawn_strikes};
use crate::judge::Weight;

#[inline]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) {
    let pawns = position.men_of(side, Role::Pawn);
    let doubled = pawns & ahead(pawns, !side);
    let files = pawns | ahead(pawns, side) | ahead(pawns, !side);
    let [west, east] = pawn_strikes(files, side);
    for (squares, weight) in [
        (pawns, Weight::PawnBonus),
        (doubled, Weight::Doubled),
        (pawns & !(west | east), Weight::Isolated),
    ] {
        for square in squares {
            ledger.credit(side, square, weight, 1);
        }
    }
    for square in position.passed_pawns(side) & !doubled {
        passed(position, side, square, ledger);
    }
    shelter(position, side, files, ledger);
}

#[inline]
fn passed(position: &Position, side: Color, pawn: Square, ledger: &mut impl Ledger) {
    let steps = side.relative_rank(pawn.rank()) as usize - 1;
    ledger.credit(side, pawn, Weight::Passed2.plus(steps), 1);
    let Some(stop) = pawn.offset(side.fold_wb(8, -8)) else {
        return;
    };
    // What stands near a passed pawn matters more with each step from the fourth rank on.
    let urgency = (steps as i32 - 1).max(0);
    if position.occupied().contains(stop) {
        ledger.credit(side, pawn, Weight::PassedBlocked, urgency);
    }
    let distance = |side| position.king(side).distance(stop).min(5) as i32 - 3;
    ledger.credit(side, pawn, Weight::PassedEscort, -urgency * distance(side));
    ledger.credit(side, pawn, Weight::PassedOutrun, urgency * distance(!side));
}

#[inline]
fn shelter(position: &Position, side: Color, files: Bitboard, ledger: &mut impl Ledger) {
    let (king, pawns) = (position.king(side), position.men_of(side, Role::Pawn));
    let forward = side.fold_wb(8, -8);
    // A king on the edge is sheltered by three files too.
    let middle = Square::from_coords(king.file().clamp(File::B, File::G), king.rank());
    let beside = Bitboard(0b111 << (middle as u32 - 1));
    let near = beside | beside.shift(forward);
    let count = |squares: Bitboard| squares.count() as i32;
    ledger.credit(side, king, Weight::ShelterNear, count(near & pawns));
    let far = beside.shift(2 * forward);
    ledger.credit(side, king, Weight::ShelterFar, count(far & pawns));
    ledger.credit(side, king, Weight::KingOnOpenFile, count(beside & !files));
    let is_home = side.relative_rank(king.rank()) <= Rank::Second;
    if is_home && !(File::D..=File::F).contains(&king.file()) {
        ledger.credit(side, king, Weight::KingInCorner, 1);
    }
}
