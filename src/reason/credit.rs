//! Credits productions with the plans that a search took up and with the proof that it claimed.

use rustc_hash::FxHashSet;

use super::choice::{Choice, Try};
use super::explorer::Explorer;
use super::proof::Proof;
use crate::board::Position;

impl Explorer<'_, '_> {
    /// Does nothing unless the world has a meter. `proof` starts at `position`.
    pub(super) fn give_credit(&mut self, position: &Position, proof: Option<&Proof>) {
        let Some(mut meter) = self.planner.world.meter.take() else {
            return;
        };
        for choice in &self.choices {
            for attempt in leading(choice) {
                (self.authors(attempt)).for_each(|author| meter.accounts[author].tried += 1);
            }
        }
        let (mut due, mut seen) = (Vec::new(), FxHashSet::default());
        due.extend(proof.map(|proof| (*position, proof)));
        while let Some((position, proof)) = due.pop() {
            let choice = self.known_choice(&position).map(|id| &self.choices[id]);
            let tries = choice.into_iter().flat_map(leading);
            let taken = tries.filter(|attempt| attempt.plan.play() == Some(proof.play));
            for author in taken.flat_map(|attempt| self.authors(attempt)) {
                meter.accounts[author].proofs = 1;
            }
            let after = position.after(proof.play);
            for (reply, proven) in proof.answers() {
                let answer = proven.proof.as_deref();
                let answer = answer.filter(|&answer| seen.insert(std::ptr::from_ref(answer)));
                due.extend(answer.map(|answer| (after.after(*reply), answer)));
            }
        }
        self.planner.world.meter = Some(meter);
    }

    /// The production that proposed the move, and the one whose goal that served.
    fn authors(&self, attempt: &Try) -> impl Iterator<Item = usize> {
        let rows = [attempt.plan.row, attempt.plan.origin];
        let [author, origin] = rows.map(|row| self.planner.action(row).production);
        std::iter::once(author).chain((origin != author).then_some(origin))
    }
}

/// For each move that was tried, the least doubtful of the plans for it: the others only followed.
fn leading(choice: &Choice) -> Vec<&Try> {
    let mut tries: Vec<_> = choice.tries.iter().filter(|t| t.trial.is_some()).collect();
    tries.sort_by_key(|attempt| (attempt.trial, attempt.plan.doubt));
    tries.dedup_by_key(|attempt| attempt.trial);
    tries
}
