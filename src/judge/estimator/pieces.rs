//! The pieces' terms, which both estimators share: mobility, open files and the seventh rank.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use super::ledger::Ledger;
use crate::board::{Position, pawn_strikes};
use crate::judge::Weight;

/// The squares that one side guards with each kind of man, from pawn to king.
pub(super) type Guards = [Bitboard; 6];

/// Each piece, and the number of moves that earns it neither bonus nor penalty.
pub(super) const PIECES: [(Role, i32); 4] = [
    (Role::Knight, 4),
    (Role::Bishop, 6),
    (Role::Rook, 6),
    (Role::Queen, 12),
];

#[inline]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) -> Guards {
    let pawn_guard = |side| {
        let [west, east] = pawn_strikes(position.men_of(side, Role::Pawn), side);
        west | east
    };
    let mut guards = Guards::default();
    guards[0] = pawn_guard(side);
    guards[5] = attacks::king_attacks(position.king(side));
    // A piece makes way for another, but a pawn or the king seldom does.
    let fixtures = position.men_of(side, Role::Pawn).with(position.king(side));
    let roomy = !(fixtures | pawn_guard(!side));
    for (index, (role, usual)) in PIECES.into_iter().enumerate() {
        for square in position.men_of(side, role) {
            let attacked = attacks::attacks(square, role.of(side), position.occupied());
            guards[index + 1] |= attacked;
            let moves = (attacked & roomy).count() as i32;
            ledger.credit(
                side,
                square,
                Weight::KnightMobility.plus(index),
                moves - usual,
            );
        }
    }
    for square in position.men_of(side, Role::Rook) {
        rook(position, side, square, ledger);
    }
    let bishops = position.men_of(side, Role::Bishop);
    if let Some(light) = (bishops & Bitboard::LIGHT_SQUARES).first()
        && bishops.intersects(Bitboard::DARK_SQUARES)
    {
        ledger.credit(side, light, Weight::BishopPair, 1);
    }
    guards
}

#[inline]
fn rook(position: &Position, side: Color, square: Square, ledger: &mut impl Ledger) {
    let pawns = position.all(Role::Pawn) & square.file();
    if pawns.is_empty() {
        ledger.credit(side, square, Weight::OpenFile, 1);
    } else if !pawns.intersects(position.men(side)) {
        ledger.credit(side, square, Weight::HalfOpenFile, 1);
    }
    if side.relative_rank(square.rank()) == Rank::Seventh {
        ledger.credit(side, square, Weight::SeventhRank, 1);
    }
}
