//! The first moves that are still in the running.

use std::cmp::Reverse;

use super::explorer::Explorer;
use super::or_node::Prior;
use crate::board::Move;
use crate::reason::guide::rivals::Rivals;
use crate::reason::plan::{Doubt, HOPELESS};
use crate::reason::proof::Score;

/// A first move that is neither proven nor refuted.
#[derive(Clone, Copy)]
pub(crate) struct Contender {
    pub play: Move,
    /// The positions it has held out for.
    pub effort: u64,
    /// How many defences it has overcome.
    pub answered: usize,
    /// How unlikely it is to be the key move, for all that is known of it.
    pub doubt: Doubt,
    /// The doubt of its plan alone.
    plan: Doubt,
}

impl Explorer<'_, '_> {
    /// The first moves still in the running for `target`, the most promising first.
    pub(crate) fn contenders(&self, root: usize, target: Score) -> Vec<Contender> {
        let or_node = &self.or_nodes[root];
        let position = self.planner.world.position(or_node.scene);
        let contender = |prior: &Prior| {
            let (play, and_node) = (prior.play?, &self.and_nodes[prior.and_node? as usize]);
            let (answered, doubt) = (
                and_node.answered(target),
                self.doubt_of(prior, target, None),
            );
            // Fitted to the puzzles that end without a claim.
            let merit = 5 * answered.min(3)
                + 8 * usize::from(answered > 5)
                + 13 * usize::from(position.gives_check(play));
            (doubt < HOPELESS).then(|| Contender {
                play,
                effort: and_node.effort,
                answered,
                doubt: doubt - merit as Doubt,
                plan: prior.cost(target),
            })
        };
        let mut contenders: Vec<Contender> = or_node.priors.iter().filter_map(contender).collect();
        contenders.sort_by_key(|contender| (contender.play, contender.doubt));
        contenders.dedup_by_key(|contender| contender.play);
        contenders.sort_by_key(|contender| (contender.doubt, Reverse(contender.effort)));
        contenders
    }

    pub(crate) fn rivals(&self, root: usize, target: Score, proven: Option<Move>) -> Rivals {
        let contenders = self.contenders(root, target).into_iter();
        let (own, others): (Vec<_>, Vec<_>) = contenders.partition(|c| Some(c.play) == proven);
        Rivals {
            overcome: others.iter().map(|c| c.answered.min(3)).max().unwrap_or(0) as i32,
            best_plan: others.first().map_or(HOPELESS, |c| c.plan),
            own_effort: own.first().map_or(0, |c| c.effort),
        }
    }
}
