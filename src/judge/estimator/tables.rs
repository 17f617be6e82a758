//! The terms of `tables` alone, which look at a man's square and at nothing in its way.

use shakmaty::{Color, Role, Square};

use super::ledger::Ledger;
use super::pieces::PIECES;
use crate::board::Position;
use crate::judge::Weight;

/// A piece has a weight for each of eight ranks and four files, since the wings count alike.
const RANKS_AND_FILES: usize = 12;

#[inline(always)]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) {
    for square in position.men_of(side, Role::Pawn) {
        ledger.stand(side, Role::Pawn, square);
    }
    let target = position.king(!side);
    for (index, (role, _)) in PIECES.into_iter().enumerate() {
        let mut nearness = |square: Square| {
            ledger.stand(side, role, square);
            let steps = 5 - square.distance(target) as i32;
            ledger.credit(side, square, Weight::KnightTropism.plus(index), steps);
        };
        position
            .men_of(side, role)
            .into_iter()
            .for_each(&mut nearness);
    }
    ledger.stand(side, Role::King, position.king(side));
}

/// What a man earns by its square alone.
pub(super) fn stand(side: Color, role: Role, square: Square, ledger: &mut impl Ledger) {
    let (rank, file) = (
        side.relative_rank(square.rank()) as usize,
        from_edge(square.file() as i32),
    );
    let mut credit = |weight, times| ledger.credit(side, square, weight, times);
    if role == Role::Pawn {
        let steps = rank.clamp(1, 6) - 1;
        credit(Weight::PawnCentre, file * steps.min(2) as i32);
        credit(Weight::PawnAdvance, steps as i32);
        return credit(Weight::PawnA2.plus(4 * steps + file as usize), 1);
    }
    let index = role as usize - Role::Knight as usize;
    credit(Weight::KnightCentre.plus(index), centre(square));
    credit(Weight::KnightRank1.plus(index * RANKS_AND_FILES + rank), 1);
    credit(
        Weight::KnightFileA.plus(index * RANKS_AND_FILES + file as usize),
        1,
    );
    credit(
        Weight::MinorAtHome,
        i32::from(rank == 0 && role <= Role::Bishop),
    );
}

/// From -3 in a corner to 3 on the four middle squares.
#[inline]
pub(super) fn centre(square: Square) -> i32 {
    from_edge(square.file() as i32) + from_edge(square.rank() as i32) - 3
}

#[inline]
pub(super) fn from_edge(line: i32) -> i32 {
    line.min(7 - line)
}
