//! What the judge adds to the telling of a proof: the defence to show, and why the order matters.

use std::sync::Arc;

use super::hunt::Hunt;
use super::marks;
use crate::board::Move;
use crate::lisp::Error;
use crate::reason::Proof;

/// The judge's nodes for the best defence, and for a move that is played too soon.
const DEFENCE: u64 = 2_500;
const TOO_SOON: u64 = 400;

impl Hunt<'_, '_, '_, '_> {
    pub fn shown(&mut self, proof: Arc<Proof>) -> Result<Arc<Proof>, Error> {
        let has_choice = self.views.position().after(proof.play).count_moves() > 1;
        let advice = match self.is_mate(&proof) {
            true => self.views.best.line.clone(),
            // The first look spent most of its nodes on other moves.
            false if has_choice && self.views.stage == 0 => {
                self.views.glance(proof.play, DEFENCE)?.line
            }
            false => self.views.of(proof.play)?.line,
        };
        let is_about_it = advice.first() == Some(&proof.play);
        self.session
            .shown(proof, if is_about_it { &advice } else { &[] })
    }

    /// The line's next capture or check, if it could be played at once and would then spoil things.
    /// The reply comes with it.
    pub fn too_soon(&mut self, proof: &Proof) -> Result<Option<[Move; 2]>, Error> {
        let position = *self.views.position();
        let early = proof.line().get(2).and_then(|&m| {
            position
                .move_like(m)
                .filter(|early| early.captured() == m.captured())
        });
        let is_tempting =
            |&m: &Move| m.to() != proof.play.to() && (m.is_capture() || position.gives_check(m));
        let Some(early) = early.filter(is_tempting) else {
            return Ok(None);
        };
        let view = self.views.glance(early, TOO_SOON)?;
        let fails = marks::loss(self.views.best.score, view.score) >= marks::BLUNDER;
        Ok(view
            .line
            .get(1)
            .filter(|_| fails)
            .map(|&reply| [early, reply]))
    }
}
