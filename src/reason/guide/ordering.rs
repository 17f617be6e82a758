//! Puts the defender's replies in order, the likeliest refutation first.

use shakmaty::{Role, attacks};

use crate::board::{Material, Move, Values};
use crate::rules::Scene;

// What speaks for a reply, on the scale of material.
const SOUND_CAPTURE: Material = 500;
const GUARDS_A_MAN: Material = 400;
const CHECKS: Material = 300;
const MEETS_THE_THREAT: Material = 1000;
const NEAR_THE_KING: Material = 400;
const EXPECTED: Material = 500;
const HELD_BEFORE: Material = 60;

/// How often each reply has held so far in this search.
pub(crate) struct ReplyHistory(Box<[[u8; 64]; 64]>);

/// What the attacker is known or planning to do next.
#[derive(Clone, Copy, Default)]
pub(crate) struct Foresight {
    pub expected: Option<Move>,
    pub threat: Option<Move>,
}

impl ReplyHistory {
    pub fn new() -> ReplyHistory {
        ReplyHistory(Box::new([[0; 64]; 64]))
    }

    pub fn note(&mut self, reply: Move) {
        let count = &mut self.0[reply.from() as usize][reply.to() as usize];
        *count = count.saturating_add(1);
    }

    /// Higher for a likelier defence.
    pub fn promise(
        &self,
        scene: &Scene,
        reply: Move,
        foresight: Foresight,
        values: &Values,
    ) -> Material {
        let (position, side) = (&scene.position, reply.side());
        let is_contested = !reply.keeps_material() || scene.cover(!side)[0].contains(reply.to());
        let mut promise = if is_contested {
            position.exchange(reply, values)
        } else {
            0
        };
        if reply.is_capture() && promise > -500 {
            promise += SOUND_CAPTURE + values.haul(reply) / 8;
        }
        let in_danger = scene.en_prise(side, values);
        if in_danger.contains(reply.from()) {
            promise += position.at_stake(reply.from(), values);
        }
        let attacked = position.attacks_after(reply);
        if (attacked & in_danger).any() {
            promise += GUARDS_A_MAN;
        }
        if attacked.contains(position.king(!side)) {
            promise += CHECKS;
        }
        if let Some(threat) = foresight.threat {
            let path = attacks::between(threat.from(), threat.to()).with(threat.from());
            let runs = reply.from() == threat.to();
            if runs || path.contains(reply.to()) || attacked.contains(threat.to()) {
                promise += MEETS_THE_THREAT;
            } else if reply.role() == Role::King || reply.from().distance(position.king(side)) == 1
            {
                promise += NEAR_THE_KING;
            }
        }
        if foresight
            .expected
            .is_some_and(|expected| expected.same_path(reply))
        {
            promise += EXPECTED;
        }
        let held = self.0[reply.from() as usize][reply.to() as usize];
        promise + HELD_BEFORE * Material::from(held.min(8))
    }
}
