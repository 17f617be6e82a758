//! Puts the defender's replies in order, the likeliest refutation first.

use shakmaty::{Role, attacks};

use super::knobs::knob;
use crate::board::{Material, Move, Values};
use crate::rules::Scene;

/// How often each reply has held so far in this search.
pub(super) struct Holds(Box<[[u8; 64]; 64]>);

/// What the attacker is known or planning to do next.
#[derive(Clone, Copy, Default)]
pub(super) struct Foresight {
    pub expected: Option<Move>,
    pub threat: Option<Move>,
}

impl Holds {
    pub fn new() -> Holds {
        Holds(Box::new([[0; 64]; 64]))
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
            promise += knob(7, 500) + values.haul(reply) / 8;
        }
        let in_danger = scene.en_prise(side, values);
        if in_danger.contains(reply.from()) {
            promise += position.at_stake(reply.from(), values);
        }
        let attacked = position.attacks_after(reply);
        if (attacked & in_danger).any() {
            promise += knob(8, 400);
        }
        if attacked.contains(position.king(!side)) {
            promise += knob(9, 300);
        }
        if let Some(threat) = foresight.threat {
            let path = attacks::between(threat.from(), threat.to()).with(threat.from());
            let runs = reply.from() == threat.to();
            if runs || path.contains(reply.to()) || attacked.contains(threat.to()) {
                promise += knob(10, 1000);
            } else if reply.role() == Role::King || reply.from().distance(position.king(side)) == 1
            {
                promise += knob(11, 400);
            }
        }
        if foresight
            .expected
            .is_some_and(|expected| expected.same_path(reply))
        {
            promise += knob(12, 500);
        }
        let held = self.0[reply.from() as usize][reply.to() as usize];
        promise + knob(13, 60) * Material::from(held.min(8))
    }
}
