//! The pawns' terms, which both estimators share: weak pawns, chains, space and passed pawns.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use super::ledger::Ledger;
use super::pieces::{Cover, pawn_cover};
use super::size;
use super::tables::from_edge;
use crate::board::{Position, ahead};
use crate::judge::Weight;

/// Files c to f.
const MIDDLE_FILES: Bitboard = Bitboard(0x3c3c_3c3c_3c3c_3c3c);

#[inline(always)]
pub(super) fn count(
    position: &Position,
    side: Color,
    [own, enemy]: [&Cover; 2],
    ledger: &mut impl Ledger,
) {
    let (pawns, theirs) = (
        position.men_of(side, Role::Pawn),
        position.men_of(!side, Role::Pawn),
    );
    let (back, behind, guarded) = (side.fold_wb(-8, 8), ahead(pawns, !side), own.by(Role::Pawn));
    let doubled = pawns & behind;
    let isolated = pawns & !pawn_cover(pawns | ahead(pawns, side) | behind, side);
    let abreast = pawns & guarded.shift(back);
    // No friend can come to guard the square in front of it, and an enemy pawn stops it.
    let stopped = (enemy.by(Role::Pawn) | theirs) & !(guarded | ahead(guarded, side));
    let backward = pawns & !isolated & stopped.shift(back);
    for (men, weight) in [
        (pawns, Weight::PawnBonus),
        (doubled, Weight::Doubled),
        (isolated, Weight::Isolated),
        (pawns & guarded, Weight::Supported),
        (abreast, Weight::Abreast),
        (backward, Weight::Backward),
        (
            (isolated | backward) & !ahead(theirs, !side),
            Weight::WeakOnOpenFile,
        ),
    ] {
        ledger.credit_each(side, men, weight);
    }
    let beyond = ahead(side.relative_rank(Rank::Third).into(), side);
    for square in (pawns & guarded | abreast) & beyond {
        let steps = side.relative_rank(square.rank()) as i32 - 2;
        ledger.credit(side, square, Weight::ChainAdvance, steps * steps);
    }
    let room = size(behind & MIDDLE_FILES & !pawns & !enemy.once);
    ledger.credit(side, position.king(side), Weight::Space, room);
    let passers = position.passed_pawns(side) & !doubled;
    for square in passers {
        passed(position, side, square, passers, [own, enemy], ledger);
    }
}

#[inline(always)]
fn passed(
    position: &Position,
    side: Color,
    pawn: Square,
    passers: Bitboard,
    [own, enemy]: [&Cover; 2],
    ledger: &mut impl Ledger,
) {
    let steps = side.relative_rank(pawn.rank()) as i32 - 1;
    let mut credit = |weight, times| ledger.credit(side, pawn, weight, times);
    credit(Weight::Passed2.plus(steps as usize), 1);
    credit(Weight::PassedOutside, 3 - from_edge(pawn.file() as i32));
    let Some(stop) = pawn.offset(side.fold_wb(8, -8)) else {
        return;
    };
    let (path, occupied) = (ahead(pawn.into(), side), position.occupied());
    if position
        .men(!side)
        .is_subset(position.all(Role::Pawn) | position.all(Role::King))
    {
        let corner = Square::from_coords(pawn.file(), (!side).backrank());
        let lead =
            position.king(!side).distance(corner) as i32 - i32::from(position.turn() != side);
        credit(
            Weight::PassedUnstoppable,
            i32::from(lead > (6 - steps).min(5) && !path.intersects(occupied)),
        );
    }
    // What stands near a passed pawn matters more with each step from the fourth rank on.
    let urgency = steps - 1;
    if urgency <= 0 {
        return;
    }
    let distance = |side| position.king(side).distance(stop).min(5) as i32 - 3;
    credit(Weight::PassedEscort, -urgency * distance(side));
    credit(Weight::PassedOutrun, urgency * distance(!side));
    credit(
        Weight::PassedBlocked,
        urgency * i32::from(occupied.contains(stop)),
    );
    let rear = attacks::rook_attacks(pawn, occupied)
        & ahead(pawn.into(), !side)
        & position.straight_sliders();
    let watched = match rear.intersects(position.men(!side)) {
        true => path,
        false => path & (enemy.once | position.men(!side)),
    };
    let beside = attacks::king_attacks(pawn) & !Bitboard::from(pawn.file());
    for (holds, weight) in [
        (!(watched | occupied).contains(stop), Weight::PassedSafeStep),
        (watched.is_empty(), Weight::PassedFreePath),
        (own.once.contains(stop), Weight::PassedGuarded),
        (passers.intersects(beside), Weight::PassedPair),
        (
            rear.intersects(position.men(side)),
            Weight::PassedRookBehind,
        ),
    ] {
        credit(weight, i32::from(holds) * urgency * (urgency + 1) / 2);
    }
}
