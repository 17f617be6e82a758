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
        let (t, v) = (super::knobs::tsc(), world.budget.visited);
        let r = self.settle(world, target, ceiling, |search, most| {
            search.defend(position, material, most, knob(0, 1))
        });
        super::knobs::stat("leaf", t, world.budget.visited - v);
        r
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
        let (t, v) = (super::knobs::tsc(), world.budget.visited);
        let passed = world.budget.pass(position)?;
        if let Some(passed) = passed.filter(|_| knob(51, 2) > 0)
            && let Some(threat) = plain_threat(position, &passed, &world.values)
            && material - threat >= target
        {
            return Ok(Some(material - threat));
        }
        let r = match passed {
            Some(passed) => self.settle(world, target, material, |search, most| {
                search.defend(&passed, material, most, knob(1, 0))
            }),
            None if knob(43, 1) == 1 => Ok(None),
            None => self.settle(world, target, material, |search, most| {
                search.attack(position, material, most, knob(2, 1))
            }),
        };
        super::knobs::stat("stands", t, world.budget.visited - v);
        r
    }

    /// Seeks the exact score, and if that takes long, only whether it reaches the target. A
    /// position in which even that takes long is too wild to call settled.
    fn settle(
        &mut self,
        world: &mut World,
        target: Score,
        most: Score,
        run: impl Fn(&mut Search, Score) -> Result<Score, Halt>,
    ) -> Result<Option<Score>, Halt> {
        for (most, positions) in [(most, knob(44, 60)), (target, knob(45, 400))] {
            self.moves.clear();
            let limit = world
                .budget
                .limit
                .min(world.budget.visited + positions as u64);
            let mut budget = Budget {
                limit,
                ..world.budget
            };
            let mut search = Search {
                values: &world.values,
                budget: &mut budget,
                moves: &mut self.moves,
                target,
            };
            let outcome = run(&mut search, most);
            world.budget.visited = budget.visited;
            match outcome {
                Err(Halt::Budget) if limit < world.budget.limit => {}
                outcome => return outcome.map(|score| (score >= target).then_some(score)),
            }
        }
        Ok(None)
    }
}

/// What the defender threatens to win in `passed`, going by exchanges alone, when the attacker may
/// first take one man to safety. `None` if there may be a threat of mate.
fn plain_threat(position: &Position, passed: &Position, values: &Values) -> Option<Material> {
    let (restraint, mut may_mate) = (passed.restraint(), false);
    passed.each_check(&restraint, |m| {
        may_mate =
            may_mate || (passed.flights_after(m).is_empty() && passed.exchange(m, values) >= 0);
    });
    let (mut worst, mut victim, mut second) = (0, None, 0);
    passed.each_move(&restraint, forcing(passed), |m| {
        let threat = if values.haul(m) > second {
            passed.exchange(m, values)
        } else {
            0
        };
        let square = m.promotion().is_none().then(|| m.to());
        if square.is_none() || square != victim {
            second = second.max(threat.min(worst));
        }
        if threat > worst {
            (worst, victim) = (threat, square);
        }
    });
    let mut can_flee = false;
    if let Some(from) = victim.filter(|_| knob(51, 2) > 1) {
        position.each_move(
            &position.restraint(),
            Wanted {
                from: from.into(),
                to: Bitboard::FULL,
            },
            |m| {
                can_flee = can_flee || position.exchange(m, values) >= 0;
            },
        );
    }
    (!may_mate).then_some(if can_flee { second } else { worst })
}

/// Where the side to move might capture or promote.
fn forcing(position: &Position) -> Wanted {
    let side = position.turn();
    let mut to = position.men(!side) | position.en_passant_landing();
    if (position.men_of(side, Role::Pawn) & side.relative_rank(shakmaty::Rank::Seventh)).any() {
        to |= (!side).backrank();
    }
    Wanted {
        from: Bitboard::FULL,
        to,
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
        let first = self.moves.len();
        position.each_move(&position.restraint(), forcing(position), |m| {
            if !m.keeps_material() {
                self.moves.push(m);
            }
        });
        let values = self.values;
        self.moves[first..].sort_by_key(|&m| (-values.haul(m), m.role()));
    }
}
