//! Settling: whether a gain that stands on the board survives the defender's forcing moves.
//!
//! This asks more than `verify` does: the defender also gets checks, and the attacker may stop
//! only when nothing is threatened.

use rustc_hash::FxHashMap;
use shakmaty::{Bitboard, Role};

use super::knobs::knob;
use super::proof::Score;
use crate::board::{Material, Move, Position, Values, Wanted};
use crate::rules::{Budget, Halt, World};

const LOST: Score = -super::proof::MATE;

#[derive(Default)]
pub(super) struct Settler {
    /// What counterplay has been shown to leave of a gain, by the key of the position.
    pub ceilings: FxHashMap<u64, Score>,
    moves: Vec<Move>,
}

struct Search<'a> {
    values: &'a Values,
    budget: &'a mut Budget,
    /// The moves still to try at each depth, as one stack.
    moves: &'a mut Vec<Move>,
    target: Score,
}

impl Settler {
    /// With the defender to move: the settled score, if it reaches `target` and no exchange that
    /// would undo the gain is under way.
    pub fn leaf(
        &mut self,
        world: &mut World,
        position: &Position,
        material: Material,
        target: Score,
    ) -> Result<Option<Score>, Halt> {
        let ceiling = match self.ceilings.is_empty() {
            true => material,
            false => self
                .ceilings
                .get(&position.key())
                .map_or(material, |&c| c.min(material)),
        };
        if ceiling < target || can_undo(position, material - target, &world.values) {
            return Ok(None);
        }
        let score = self
            .search(world, target)
            .defend(position, material, ceiling, knob(0, 1))?;
        Ok((score >= target).then_some(score))
    }

    /// With the attacker to move: the settled score, if it reaches `target` and the attacker can
    /// afford to do nothing, or nothing but get out of check.
    pub fn stands(
        &mut self,
        world: &mut World,
        position: &Position,
        material: Material,
        target: Score,
    ) -> Result<Option<Score>, Halt> {
        if material < target {
            return Ok(None);
        }
        let score = match world.budget.pass(position)? {
            Some(passed) => {
                self.search(world, target)
                    .defend(&passed, material, material, knob(1, 0))?
            }
            None => self
                .search(world, target)
                .attack(position, material, material, knob(2, 1))?,
        };
        Ok((score >= target).then_some(score))
    }

    fn search<'a>(&'a mut self, world: &'a mut World, target: Score) -> Search<'a> {
        self.moves.clear();
        Search {
            values: &world.values,
            budget: &mut world.budget,
            moves: &mut self.moves,
            target,
        }
    }
}

/// Whether the side to move has a sound capture that takes back more than `spare`.
fn can_undo(position: &Position, spare: Material, values: &Values) -> bool {
    let mut found = false;
    let wanted = Wanted {
        from: Bitboard::FULL,
        to: position.men(!position.turn()),
    };
    position.each_move(&position.restraint(), wanted, |m| {
        found = found || (values.haul(m) > spare && position.exchange(m, values) > -knob(3, 500));
    });
    found
}

impl Search<'_> {
    /// The least that the defender can hold the attacker to, up to `most`. Exact from the target up.
    fn defend(
        &mut self,
        position: &Position,
        material: Material,
        most: Score,
        checks: i32,
    ) -> Result<Score, Halt> {
        if !position.has_move() {
            return Ok(if position.is_check() { most } else { LOST });
        }
        let mut least = most.min(material);
        if least < self.target {
            return Ok(least);
        }
        let (first, restraint) = (self.moves.len(), position.restraint());
        self.push_captures(position);
        position.each_check(&restraint, |m| {
            if m.keeps_material() && (checks > 0 || position.flights_after(m).is_empty()) {
                self.moves.push(m);
            }
        });
        for index in first..self.moves.len() {
            let m = self.moves[index];
            let next = self.budget.make(position, m)?;
            let is_quiet = m.keeps_material();
            if is_quiet && checks <= 0 && next.has_move() {
                continue;
            }
            let left = material - self.values.haul(m);
            least = least.min(self.attack(
                &next,
                left,
                least,
                checks - knob(4, 1).max(i32::from(is_quiet)),
            )?);
            if least < self.target {
                break;
            }
        }
        self.moves.truncate(first);
        Ok(least)
    }

    /// The most that the attacker can keep, up to `most`.
    fn attack(
        &mut self,
        position: &Position,
        material: Material,
        most: Score,
        checks: i32,
    ) -> Result<Score, Halt> {
        let (first, restraint) = (self.moves.len(), position.restraint());
        let mut best = LOST;
        if restraint.checkers.any() {
            position.each_move(&restraint, Wanted::ALL, |m| self.moves.push(m));
            let values = self.values;
            self.moves[first..]
                .sort_by_cached_key(|&m| (-position.exchange(m, values), m.role() != Role::King));
        } else if !position.has_move() {
            return Ok(LOST);
        } else if material >= most {
            return Ok(most);
        } else {
            best = material;
            self.push_captures(position);
        }
        for index in first..self.moves.len() {
            let m = self.moves[index];
            let reached = material + self.values.haul(m);
            if best >= most {
                break;
            }
            let is_futile = reached < self.target || reached <= best;
            if is_futile
                || (restraint.checkers.is_empty()
                    && position.exchange(m, self.values) < -knob(5, 500))
            {
                continue;
            }
            let next = self.budget.make(position, m)?;
            best = best.max(self.defend(&next, reached, most, checks)?);
        }
        self.moves.truncate(first);
        Ok(best.min(most))
    }

    /// Pushes captures and promotions, the largest haul by the cheapest man first.
    fn push_captures(&mut self, position: &Position) {
        let (first, side) = (self.moves.len(), position.turn());
        let mut to = position.men(!side) | position.en_passant_landing();
        if (position.men_of(side, Role::Pawn) & side.relative_rank(shakmaty::Rank::Seventh)).any() {
            to |= (!side).backrank();
        }
        position.each_move(
            &position.restraint(),
            Wanted {
                from: Bitboard::FULL,
                to,
            },
            |m| {
                if !m.keeps_material() {
                    self.moves.push(m);
                }
            },
        );
        let values = self.values;
        self.moves[first..].sort_by_key(|&m| (-values.haul(m), m.role()));
    }
}
