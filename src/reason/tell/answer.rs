//! One question from start to finish: search, verdict and words.

use crate::board::{Values, side_name};
use crate::reason::decide::claim::{Reservation, SERIOUS_EFFORT};
use crate::reason::decide::inquiry::Inquiry;
use crate::reason::decide::{Analysis, Question};
use crate::reason::proof::Verdict;
use crate::reason::search::deepen::Finding;
use crate::rules::Halt;

impl Inquiry<'_, '_> {
    pub fn answer(mut self, question: &Question) -> Result<Analysis, Halt> {
        let values = self.explorer.planner.world.values;
        let mut analysis = Analysis::empty(
            self.position,
            (values != Values::default()).then(|| values.listed()),
        );
        let side = side_name(self.position.turn());
        if !self.position.has_move() {
            let state = if self.position.is_check() {
                "checkmated"
            } else {
                "stalemated"
            };
            analysis.explanation = format!("{side} is {state}.");
            return Ok(analysis);
        }
        let (finding, reservation) = self.search(question)?;
        match finding.proof.clone().filter(|_| reservation.is_none()) {
            Some(proof) => {
                let proof = if question.only_move.is_none() {
                    self.prefer_winnable(proof)?
                } else {
                    proof
                };
                self.report(&proof, &mut analysis)?;
                if question.only_move.is_none() {
                    analysis.alternatives = self.alternatives(&proof, question.all)?;
                }
            }
            None => self.report_no_claim(&finding, reservation, question, &mut analysis)?,
        }
        if question.checks_plans && question.only_move.is_none() {
            analysis.plans = self.check_plans(analysis.proof.as_ref())?;
        }
        if question.traces {
            let key = analysis.line.first().copied();
            analysis.trace = self.explorer.trace(self.root, finding.target, key, 0);
        }
        (self.explorer).give_credit(&self.position, analysis.proof.as_deref());
        analysis.nodes = self.explorer.planner.nodes;
        analysis.visited = self.explorer.planner.world.budget.visited;
        Ok(analysis)
    }

    fn report_no_claim(
        &mut self,
        finding: &Finding,
        reservation: Option<Reservation>,
        question: &Question,
        analysis: &mut Analysis,
    ) -> Result<(), Halt> {
        let mut contenders = self.explorer.contenders(self.root, finding.target);
        let withheld = finding.proof.as_deref().zip(reservation);
        contenders.retain(|other| withheld.is_none_or(|(proof, _)| proof.play != other.play));
        // A move that holds out this long has not failed, although the search gave up on it.
        let holds_out = contenders.iter().any(|other| other.effort > SERIOUS_EFFORT);
        analysis.is_undecided = finding.is_cut_short || withheld.is_some();
        let is_open = analysis.is_undecided || holds_out;
        if is_open {
            analysis.verdict = Verdict::Unknown;
        }
        if let Some(m) = question.only_move {
            analysis.explanation = self.why_not(m, is_open)?;
            return Ok(());
        }
        analysis.candidate = match withheld {
            // With the counterplay unresolved, the move is not proven to keep what it wins.
            Some((proof, Reservation::Counterplay)) => Some(proof.play),
            _ => (contenders.first().filter(|_| is_open)).map(|best| best.play),
        };
        analysis.explanation = self.tell_no_claim(is_open, withheld, analysis.candidate)?;
        Ok(())
    }
}
