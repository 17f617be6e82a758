//! The terms of `reach` alone: how soon each man can attack an enemy or defend a friend.

use shakmaty::{Bitboard, Color, Role, attacks};

use super::ledger::Ledger;
use super::pieces::Guards;
use crate::board::{FARTHEST, Man, Position, Values, bars};
use crate::judge::Weight;

/// For each role, the first of its weights for attack, for defence and for the siege.
const RUNS: [(Weight, Weight, Option<Weight>); 6] = {
    use Weight::{
        HeavyAttack0, HeavyDefence0, HeavySiege0, MinorAttack0, MinorDefence0, MinorSiege0,
    };
    let minor = (MinorAttack0, MinorDefence0, Some(MinorSiege0));
    let heavy = (HeavyAttack0, HeavyDefence0, Some(HeavySiege0));
    let pawn = (Weight::PawnAttack0, Weight::PawnDefence0, None);
    let king = (Weight::KingAttack0, Weight::KingDefence0, None);
    [pawn, minor, minor, heavy, heavy, king]
};

#[inline]
pub(super) fn count(
    position: &Position,
    side: Color,
    enemy: &Guards,
    values: &Values,
    ledger: &mut impl Ledger,
) {
    let enemies = position.men(!side);
    let friends = position.men(side).without(position.king(side));
    let court = attacks::king_attacks(position.king(!side));
    for (role, (attack, defence, siege)) in Role::ALL.into_iter().zip(RUNS) {
        let barred = (Role::ALL.into_iter().zip(enemy))
            .filter(|&(guard, _)| bars(guard, role, values))
            .fold(Bitboard::EMPTY, |all, (_, &squares)| all | squares);
        for square in position.men_of(side, role) {
            let piece = role.of(side);
            let man = Man { square, piece };
            // Only a man under attack can lengthen an enemy's line by leaving.
            let reach = match barred.contains(square) {
                true => position.reach(man, values),
                false => position.reach_avoiding(man, barred),
            };
            for moves in 0..=FARTHEST {
                let count = |targets| (reach.bearing[moves] & targets).count() as i32;
                ledger.credit(side, square, attack.plus(moves), count(enemies));
                ledger.credit(side, square, defence.plus(moves), count(friends));
                if let Some(siege) = siege {
                    ledger.credit(side, square, siege.plus(moves), count(court));
                }
            }
        }
    }
}
