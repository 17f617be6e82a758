//! What the judge adds to the telling of a proof: the defence to show, and why the order matters.

use std::cell::RefCell;
use std::sync::Arc;

use super::hunt::Hunt;
use super::marks;
use crate::board::{Move, PAWN};
use crate::lisp::Error;
use crate::reason::Proof;

/// The judge's nodes for the best defence, for a later move of the line, and for a tempting move.
const DEFENCE: u64 = 1_200;
const LATER: u64 = 1_000;
const TOO_SOON: u64 = 400;

impl Hunt<'_, '_, '_, '_> {
    pub fn shown(&mut self, proof: Arc<Proof>) -> Result<Arc<Proof>, Error> {
        let has_choice = self.views.position().after(proof.play).count_moves() > 1;
        let first = match self.is_mate(&proof) {
            true => self.views.best.line.clone(),
            // A short look spent most of its nodes on other moves.
            false if has_choice && self.views.stage <= 1 => {
                self.views.glance(proof.play, DEFENCE)?.line
            }
            false => self.views.of(proof.play)?.line,
        };
        let (views, fault) = (&*self.views, RefCell::new(None));
        let adviser = |path: &[Move]| match path {
            [_] => first.strip_prefix(path).unwrap_or_default().into(),
            _ => views.glance_after(path, LATER).map_or_else(
                |error| {
                    fault.replace(Some(error));
                    Vec::new()
                },
                |view| view.line,
            ),
        };
        let shown = self.session.shown(proof, &adviser);
        fault.take().map_or(shown, Err)
    }

    /// A move that a reader would try in place of the key, if it spoils things: the line's next capture or
    /// check, or else a capture that seems to win. The reply comes with it.
    pub fn too_soon(&mut self, proof: &Proof) -> Result<Option<[Move; 2]>, Error> {
        let position = *self.views.position();
        let early = proof.line().get(2).and_then(|&m| {
            position
                .move_like(m)
                .filter(|early| early.captured() == m.captured())
        });
        let is_tempting =
            |&m: &Move| m.to() != proof.play.to() && (m.is_capture() || position.gives_check(m));
        let worth = |m: Move| position.exchange(m, &self.estimator.weights.values);
        let grab = || {
            let captures = position
                .legal_moves()
                .into_iter()
                .filter(|&m| m != proof.play && m.is_capture());
            let (m, gain) = captures
                .map(|m| (m, worth(m)))
                .max_by_key(|&(m, gain)| (gain, m.role()))?;
            (gain >= 2 * PAWN && gain >= worth(proof.play) && !self.is_mate(proof)).then_some(m)
        };
        let Some(tempting) = early.filter(is_tempting).or_else(grab) else {
            return Ok(None);
        };
        let view = self.views.glance(tempting, TOO_SOON)?;
        let fails = marks::loss(self.views.best.score, view.score) >= marks::BLUNDER;
        Ok(view
            .line
            .get(1)
            .filter(|_| fails)
            .map(|&reply| [tempting, reply]))
    }
}
