//! The king's terms, which both estimators share: its shelter, and the danger it is in.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square, attacks};

use super::ledger::Ledger;
use super::pieces::{Cover, court};
use super::size;
use crate::board::{Position, ahead};
use crate::judge::Weight;

#[inline(always)]
pub(super) fn count(
    position: &Position,
    side: Color,
    covers: [&Cover; 2],
    ledger: &mut impl Ledger,
) {
    let king = position.king(side);
    let mut credit = |weight, times| ledger.credit(side, king, weight, times);
    shelter(position, side, king, &mut credit);
    danger(position, side, king, covers, credit);
}

#[inline(always)]
fn shelter(position: &Position, side: Color, king: Square, mut credit: impl FnMut(Weight, i32)) {
    let (pawns, forward) = (position.men_of(side, Role::Pawn), side.fold_wb(8, -8));
    // A king on the edge is sheltered by three files too.
    let middle = Square::from_coords(king.file().clamp(File::B, File::G), king.rank());
    let beside = Bitboard(0b111 << (middle as u32 - 1));
    let (near, far) = (beside | beside.shift(forward), beside.shift(2 * forward));
    let files = pawns | ahead(pawns, side) | ahead(pawns, !side);
    credit(Weight::ShelterNear, size(near & pawns));
    credit(Weight::ShelterFar, size(far & pawns));
    credit(
        Weight::ShelterAhead,
        size(Bitboard::from(king).shift(forward) & pawns),
    );
    credit(Weight::KingOnOpenFile, size(beside & !files));
    let storm =
        (far | far.shift(forward)) & position.men_of(!side, Role::Pawn) & !pawns.shift(forward);
    credit(Weight::Storm, size(storm));
    let is_home = side.relative_rank(king.rank()) <= Rank::Second;
    credit(
        Weight::KingInCorner,
        i32::from(is_home && !matches!(king.file(), File::D | File::E | File::F)),
    );
    if !attacks::king_attacks(king).intersects(position.all(Role::Pawn)) {
        let steps = position
            .all(Role::Pawn)
            .into_iter()
            .map(|pawn| pawn.distance(king));
        credit(
            Weight::KingFarFromPawns,
            steps.min().map_or(0, |steps| steps as i32 - 1),
        );
    }
}

#[inline(always)]
fn danger(
    position: &Position,
    side: Color,
    king: Square,
    [own, enemy]: [&Cover; 2],
    mut credit: impl FnMut(Weight, i32),
) {
    let (ring, court) = (attacks::king_attacks(king), court(king));
    let weak = enemy.once & !own.twice & (!own.once | own.by(Role::King) | own.by(Role::Queen));
    let safe = !position.men(!side) & (!own.once | (weak & enemy.twice));
    let straight = attacks::rook_attacks(king, position.occupied());
    let diagonal = attacks::bishop_attacks(king, position.occupied());
    let checks = [
        attacks::knight_attacks(king) & enemy.by(Role::Knight),
        diagonal & enemy.by(Role::Bishop),
        straight & enemy.by(Role::Rook),
        (straight | diagonal) & enemy.by(Role::Queen) & !own.by(Role::Queen),
    ];
    let (mut kinds, mut risky) = (0, Bitboard::EMPTY);
    for (index, squares) in checks.into_iter().enumerate() {
        let count = size(squares & safe).min(2);
        credit(Weight::KnightCheck.plus(index), count);
        (kinds, risky) = (kinds + count.min(1), risky | squares);
    }
    credit(
        Weight::ContactCheck,
        i32::from((checks[3] & safe & ring).any()),
    );
    credit(
        Weight::RiskyCheck,
        size(risky & !safe & !position.men(!side)),
    );
    credit(Weight::WeakRing, size(weak & court));
    let wing = court | ahead(court, side) & !ahead(side.relative_rank(Rank::Fifth).into(), side);
    credit(
        Weight::WingCover,
        size(wing & enemy.once) - size(wing & own.once),
    );
    // Attackers are worth more together than apart, so these grow as products.
    let swarm = (enemy.raiders - 1).max(0) * (enemy.blows + size(weak & court)).min(12);
    credit(Weight::Swarm, swarm);
    credit(
        Weight::SwarmWithQueen,
        swarm * i32::from(position.men_of(!side, Role::Queen).any()),
    );
    credit(Weight::ChecksWithSwarm, kinds * enemy.blows.min(8));
    let flights = ring & !position.men(side) & !enemy.once;
    credit(
        Weight::NoFlight,
        i32::from(flights.is_empty()) * (kinds + enemy.raiders),
    );
}
