//! Settling: whether a gain that stands on the board survives the defender's forcing moves.
//!
//! This asks more than `verify` does: the defender also gets checks, and the attacker may stop
//! only when nothing is threatened.

use rustc_hash::FxHashMap;
use shakmaty::{Bitboard, Role};

use crate::board::{Material, Move, PAWN, Position, Values, Wanted};
use crate::reason::proof::Score;
use crate::rules::{Budget, Halt, World};

const LOST: Score = -crate::reason::proof::MATE;
/// The positions allowed for finding an exact score, and then for finding whether it is enough.
const EXACT_POSITIONS: u64 = 60;
const MOST_POSITIONS: u64 = 400;

#[derive(Default)]
pub(crate) struct Settler {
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
        self.settle(world, position, (material, target, ceiling), true)
    }

    /// With the attacker to move: the settled score, if it reaches `target` and the attacker can
    /// afford to do nothing.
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
        let Some(passed) = world.budget.pass(position)? else {
            return Ok(None);
        };
        match plain_threat(position, &passed, &world.values) {
            Some(threat) if material - threat >= target => Ok(Some(material - threat)),
            _ => self.settle(world, &passed, (material, target, material), false),
        }
    }

    /// Seeks the exact score, and if that takes long, only whether it reaches the target. A
    /// position in which even that takes long is too wild to call settled.
    fn settle(
        &mut self,
        world: &mut World,
        position: &Position,
        (material, target, most): (Material, Score, Score),
        may_check: bool,
    ) -> Result<Option<Score>, Halt> {
        for (most, positions) in [(most, EXACT_POSITIONS), (target, MOST_POSITIONS)] {
            self.moves.clear();
            let limit = world.budget.limit.min(world.budget.visited + positions);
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
            let outcome = search.defend(position, material, most, may_check);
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
    if let Some(from) = victim {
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
        found = found || (values.haul(m) > spare && position.exchange(m, values) > -PAWN / 2);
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
        may_check: bool,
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
            if m.keeps_material() && (may_check || position.flights_after(m).is_empty()) {
                self.moves.push(m);
            }
        });
        for index in first..self.moves.len() {
            let m = self.moves[index];
            let next = self.budget.make(position, m)?;
            let is_quiet = m.keeps_material();
            if is_quiet && !may_check && next.has_move() {
                continue;
            }
            let left = material - self.values.haul(m);
            least = least.min(self.attack(&next, left, least)?);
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
                || (restraint.checkers.is_empty() && position.exchange(m, self.values) < -PAWN / 2)
            {
                continue;
            }
            let next = self.budget.make(position, m)?;
            best = best.max(self.defend(&next, reached, most, false)?);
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
