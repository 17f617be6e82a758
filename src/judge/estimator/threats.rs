//! What a side threatens to take, which both estimators share. It is credited to the king.

use shakmaty::{Bitboard, Color, Rank, Role};

use super::ledger::Ledger;
use super::pieces::{Cover, pawn_cover};
use super::size;
use crate::board::Position;
use crate::judge::Weight;

#[inline(always)]
pub(super) fn count(
    position: &Position,
    side: Color,
    [own, enemy]: [&Cover; 2],
    ledger: &mut impl Ledger,
) {
    let theirs = |role| position.men_of(!side, role);
    let (pawns, rooks, queens) = (theirs(Role::Pawn), theirs(Role::Rook), theirs(Role::Queen));
    let minors = theirs(Role::Knight) | theirs(Role::Bishop);
    let (pieces, by_minors) = (
        minors | rooks | queens,
        own.by(Role::Knight) | own.by(Role::Bishop),
    );
    let firm = enemy.by(Role::Pawn) | (enemy.twice & !own.twice);
    let weak = (pawns | pieces) & own.once & !firm;
    let hanging = weak & (!enemy.once | (pieces & own.twice));

    let (forward, empty) = (side.fold_wb(8, -8), !position.occupied());
    let steps = position.men_of(side, Role::Pawn).shift(forward) & empty;
    let steps = steps | (steps & side.relative_rank(Rank::Third)).shift(forward) & empty;
    let pushes = steps & !enemy.by(Role::Pawn) & (own.once | !enemy.once);

    let mut credit = |weight, squares: Bitboard| {
        ledger.credit(side, position.king(side), weight, size(squares));
    };
    credit(Weight::PawnThreat, pieces & own.by(Role::Pawn));
    credit(Weight::PawnPushThreat, pieces & pawn_cover(pushes, side));
    credit(Weight::MinorThreat, minors & by_minors);
    credit(Weight::MinorOnRook, rooks & by_minors);
    credit(Weight::MinorOnQueen, queens & by_minors);
    credit(Weight::RookThreat, minors & weak & own.by(Role::Rook));
    credit(Weight::RookOnQueen, queens & own.by(Role::Rook));
    credit(Weight::KingThreat, weak & own.by(Role::King));
    credit(Weight::WeakPawn, pawns & weak);
    credit(Weight::HangingPawn, pawns & hanging);
    credit(Weight::HangingPiece, pieces & hanging);
    credit(Weight::Contested, own.once & enemy.once & !firm);
    // The side to move can see to one threat, but seldom to two.
    if position.turn() != side {
        let prey = pieces & (hanging | own.by(Role::Pawn))
            | (rooks | queens) & by_minors
            | queens & own.by(Role::Rook);
        credit(Weight::PendingThreat, prey);
        credit(Weight::DoubleThreat, prey.without_first());
    }
}
