//! Endings that a count of material gets wrong: those that cannot be won, and the bare king.

use shakmaty::{Bitboard, Color, File, Role, Square};

use super::ledger::Ledger;
use super::tables::centre;
use crate::board::{Material, Position};
use crate::judge::Weight;

/// Mating a bare king takes longer than the search sees, so it is drawn towards the edge.
#[inline]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) {
    if position.men(!side).more_than_one() || force(position, side) < 5 {
        return;
    }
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
#[inline]
pub(super) fn scaled(position: &Position, score: Material) -> Material {
    let leader = Color::from_white(score > 0);
    let pawns = position.men_of(leader, Role::Pawn);
    let pieces = position.men(leader) & !pawns & !position.all(Role::King);
    if pawns.is_empty() {
        let own = force(position, leader);
        let has_two_knights = own == 6 && pieces.is_subset(position.all(Role::Knight));
        if own < 5 || has_two_knights {
            return score / 32;
        } else if own - force(position, !leader) <= 3 {
            return score / 8;
        }
    } else if !pieces.more_than_one() && pieces.is_subset(position.all(Role::Bishop)) {
        if holds_the_corner(position, leader, pawns, pieces) {
            return score / 32;
        } else if has_opposite_bishop(position, !leader, pieces) {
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

fn has_opposite_bishop(position: &Position, side: Color, bishop: Bitboard) -> bool {
    let other = position.men_of(side, Role::Bishop).first();
    let colours = bishop.first().zip(other);
    colours.is_some_and(|(a, b)| a.is_light() != b.is_light()) && force(position, side) == 3
}

/// The pieces of a side by the textbook's values, since what can mate does not depend on a setting.
fn force(position: &Position, side: Color) -> usize {
    let count = |role| position.men_of(side, role).count();
    3 * (count(Role::Knight) + count(Role::Bishop)) + 5 * count(Role::Rook) + 9 * count(Role::Queen)
}

fn walk(from: Square, to: Square) -> i32 {
    (from.file().distance(to.file()) + from.rank().distance(to.rank())) as i32
}
