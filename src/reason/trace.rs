//! What a search did, read off the explorer's graph: the plans it tried and what stopped each.

use super::explorer::Explorer;
use super::planner::HOPELESS;
use super::proof::Score;
use crate::board::Move;

/// How many of the attacker's moves deep a failed line is followed.
const DEPTH: usize = 3;

/// A move that productions proposed.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    /// The first plan for the move, as far as it is concrete.
    pub line: Vec<Move>,
    pub by: Vec<&'static str>,
    pub fate: Fate,
    /// The reply that refutes the move, or that it has not yet overcome.
    pub obstacle: Option<Move>,
    /// What was tried against that reply.
    pub then: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Proven,
    /// No plan is left against its obstacle.
    Refuted,
    Unresolved,
    Untried,
}

impl Explorer<'_, '_> {
    /// The moves proposed at a choice, judged against `target`, which is more than `key` wins.
    pub(super) fn trace(
        &self,
        choice: usize,
        target: Score,
        key: Option<Move>,
        depth: usize,
    ) -> Vec<Attempt> {
        let choice = &self.choices[choice];
        let position = self.planner.world.position(choice.scene);
        let mut tries: Vec<_> = choice.tries.iter().collect();
        tries.sort_by_key(|attempt| (attempt.trial.is_none(), attempt.plan.doubt));
        let mut attempts: Vec<Attempt> = Vec::new();
        for attempt in tries {
            let Some(m) = attempt.plan.play() else {
                continue;
            };
            if let Some(known) = attempts.iter_mut().find(|known| known.line[0] == m) {
                known
                    .by
                    .extend((!known.by.contains(&attempt.by)).then_some(attempt.by));
                continue;
            }
            let trial = attempt.trial.map(|trial| &self.trials[trial]);
            let proof = choice.proof.as_ref().filter(|proof| proof.play == m);
            let fate = match trial {
                _ if key == Some(m) || proof.is_some_and(|proof| proof.score >= target) => {
                    Fate::Proven
                }
                Some(trial) if trial.doubt_against(target) >= HOPELESS => Fate::Refuted,
                Some(_) => Fate::Unresolved,
                None => Fate::Untried,
            };
            let obstacle = trial
                .and_then(|trial| trial.obstacle)
                .filter(|_| fate != Fate::Proven);
            let next =
                obstacle.and_then(|reply| self.known_choice(&position.after(m).after(reply)));
            let then = next
                .filter(|_| depth + 1 < DEPTH)
                .map(|next| self.trace(next, target, None, depth + 1));
            let mut line = self.planner.foreseen(&attempt.plan, position);
            line.splice(..line.len().min(1), [m]);
            let (by, then) = (vec![attempt.by], then.unwrap_or_default());
            attempts.push(Attempt {
                line,
                by,
                fate,
                obstacle,
                then,
            });
        }
        attempts.sort_by_key(|attempt| attempt.fate);
        attempts
    }
}
