//! Endings that a count of material gets wrong: those that cannot be won, and the bare king.

use shakmaty::{Bitboard, Color, File, Role, Square};

use super::ledger::Ledger;
use super::size;
use super::tables::{centre, from_edge};
use crate::board::{Material, Position};
use crate::judge::Weight;

/// Files a to c, and f to h.
const QUEEN_SIDE: Bitboard = Bitboard(0x0707_0707_0707_0707);
const KING_SIDE: Bitboard = Bitboard(0xe0e0_e0e0_e0e0_e0e0);

#[inline(always)]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) {
    let (own, other) = (force(position, side), force(position, !side));
    let pawns = |side| position.men_of(side, Role::Pawn);
    let lead = (own as i32 + size(pawns(side)) - other as i32 - size(pawns(!side))).min(3);
    let mut credit = |weight, times| ledger.credit(side, position.king(side), weight, times);
    credit(Weight::PieceUp, i32::from(own >= other + 2));
    if lead <= 0 {
        return;
    }
    let all = position.all(Role::Pawn);
    let is_rook_ending = (own, other) == (5, 5);
    for (holds, weight) in [
        (
            has_opposite_bishops(position, side),
            Weight::OppositeBishops,
        ),
        (
            !(all.intersects(QUEEN_SIDE) && all.intersects(KING_SIDE)),
            Weight::OneWing,
        ),
        (
            !pawns(side).more_than_one() && own < other + 5,
            Weight::LastPawn,
        ),
        (is_rook_ending, Weight::RookEnding),
        (own + other == 0, Weight::PawnEnding),
    ] {
        credit(weight, i32::from(holds) * lead);
    }
    if !position.men(!side).more_than_one() && own >= 5 {
        bare_king(position, side, ledger);
    }
}

/// Mating a bare king takes longer than the search sees, so it is drawn towards the edge.
fn bare_king(position: &Position, side: Color, ledger: &mut impl Ledger) {
    let (king, prey) = (position.king(side), position.king(!side));
    ledger.credit(side, king, Weight::BareKingEdge, 3 - centre(prey));
    ledger.credit(side, king, Weight::BareKingNear, 14 - walk(king, prey));
    let bishop = position.all(Role::Bishop).single_square();
    if let Some(bishop) = bishop.filter(|_| position.straight_sliders().is_empty()) {
        let corners = Bitboard::CORNERS.into_iter();
        let mating = corners.filter(|corner| corner.is_light() == bishop.is_light());
        let nearest = mating.map(|corner| walk(prey, corner)).min();
        ledger.credit(side, king, Weight::BareKingCorner, 7 - nearest.unwrap_or(7));
    }
}

/// A score for White, shrunk if the side ahead can hardly win.
#[inline(always)]
pub(super) fn scaled(position: &Position, score: Material) -> Material {
    let leader = Color::from_white(score > 0);
    let pawns = position.men_of(leader, Role::Pawn);
    let pieces = position.men(leader) & !pawns & !position.all(Role::King);
    if has_desperado(position, !leader) {
        return score / 32;
    } else if pawns.is_empty() {
        let own = force(position, leader);
        let has_two_knights = own == 6 && pieces.is_subset(position.all(Role::Knight));
        if own < 5 || has_two_knights || (own == 9 && pawn_holds_the_queen(position, leader)) {
            return score / 32;
        } else if (own.checked_sub(force(position, !leader))).is_some_and(|lead| lead <= 3) {
            return score / 8;
        }
    } else if !pieces.more_than_one() && pieces.is_subset(position.all(Role::Bishop)) {
        if holds_the_corner(position, leader, pawns, pieces) {
            return score / 32;
        } else if has_opposite_bishops(position, leader) && force(position, !leader) == 3 {
            return score / 2;
        }
    }
    score
}

/// Rook's pawns cannot drive a king from a corner that their bishop does not see.
fn holds_the_corner(position: &Position, leader: Color, pawns: Bitboard, bishop: Bitboard) -> bool {
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::from_coords(file, (!leader).backrank());
        pawns.is_subset(Bitboard::from(file))
            && position.king(!leader).distance(corner) <= 1
            && bishop
                .into_iter()
                .all(|at| at.is_light() != corner.is_light())
    })
}

/// A side whose only man that can move is a rook offers it with check for ever.
#[inline]
fn has_desperado(position: &Position, side: Color) -> bool {
    let (pawns, king) = (position.men_of(side, Role::Pawn), position.king(side));
    let piece = (position.men(side) & !pawns).without(king).single_square();
    piece.is_some_and(|piece| position.all(Role::Rook).contains(piece))
        && pawns
            .shift(side.fold_wb(8, -8))
            .is_subset(position.occupied())
        && position.flights(side).is_empty()
        && position
            .men_on(pawns)
            .all(|pawn| position.mobility(pawn).is_empty())
}

/// Whether a bishop of `side` faces a lone bishop of the other colour.
fn has_opposite_bishops(position: &Position, side: Color) -> bool {
    let bishop = |side| position.men_of(side, Role::Bishop).single_square();
    (bishop(side).zip(bishop(!side))).is_some_and(|(a, b)| a.is_light() != b.is_light())
}

/// A rook's or bishop's pawn on the seventh draws by stalemate while the enemy king is far off.
fn pawn_holds_the_queen(position: &Position, leader: Color) -> bool {
    let pawn = position.men_of(!leader, Role::Pawn).single_square();
    let Some(pawn) = pawn.filter(|_| position.occupied().count() == 4) else {
        return false;
    };
    let corner = Square::from_coords(pawn.file(), leader.backrank());
    let (king, queen) = (position.king(!leader), position.men_of(leader, Role::Queen));
    // From the square beside the corner, the king can still get to either side of its pawn.
    let is_beside = king.distance(corner) <= 1
        || (Bitboard::CORNERS.contains(king) && king.distance(corner) == 2);
    pawn.distance(corner) == 1
        && from_edge(pawn.file() as i32) % 2 == 0
        && is_beside
        && !queen.contains(corner)
        && position.king(leader).distance(pawn) > 3
}

/// The pieces of a side by the textbook's values, since what can mate does not depend on a setting.
#[inline(always)]
fn force(position: &Position, side: Color) -> usize {
    let count = |role| position.men_of(side, role).count();
    3 * (count(Role::Knight) + count(Role::Bishop)) + 5 * count(Role::Rook) + 9 * count(Role::Queen)
}

fn walk(from: Square, to: Square) -> i32 {
    (from.file().distance(to.file()) + from.rank().distance(to.rank())) as i32
}
