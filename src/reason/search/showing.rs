//! Makes a proof fit to be shown: its main line follows the defence that a judge would choose, and
//! the replies that a reader asks about are answered in the natural way. The claim stays as it is.

use std::sync::Arc;

use super::defence::Ending;
use super::explorer::Explorer;
use crate::board::{Material, Move, PAWN, Position};
use crate::reason::guide::margins::LEAST_GAIN;
use crate::reason::plan::Doubt;
use crate::reason::proof::tree::FEW_REPLIES;
use crate::reason::proof::{MATE, Proof, Proven, is_mate};
use crate::rules::{Halt, SceneId};

/// The doubt and the positions allowed for one better answer, and for meeting every reply to a key
/// move that settles the gain by itself.
const ONE_ANSWER: (Doubt, u64) = (150, 300);
const EVERY_REPLY: (Doubt, u64) = (150, 600);
/// Taking the man just moved is shown unless it loses this much more than the judge's defence.
const AS_INSTRUCTIVE: Material = 2 * PAWN;
const MUCH_MORE: Material = 2 * PAWN;
/// With no more replies than this, each may be named.
const FEW_IN_ALL: usize = 6;

impl Explorer<'_, '_> {
    /// `advice` is the judge's line from the key move on, and may be empty.
    pub(crate) fn shown(
        &mut self,
        scene: SceneId,
        proof: &Arc<Proof>,
        advice: &[Move],
    ) -> Result<Arc<Proof>, Halt> {
        let next = self.planner.world.after(scene, proof.play)?;
        let position = *self.planner.world.position(next);
        let is_followed_up = goes_on(&position, advice.get(1..).unwrap_or_default());
        let mut opened = proof.clone();
        if proof.replies.is_none() && is_followed_up {
            let material = self
                .planner
                .world
                .values
                .balance(&position, !position.turn());
            let id = self
                .graph
                .and_node_at(&self.planner.world, next, material, false);
            let meet = |this: &mut Self| this.meet_replies(id, proof.score, EVERY_REPLY.0);
            if let Some(Some(Ending::Answers(answers))) = self.within(EVERY_REPLY.1, meet)? {
                opened = proof.with_answers(answers, None);
            }
        }
        let shown = self.along(scene, &opened, advice, true)?;
        Ok(
            if shown.main_defence().is_none() && proof.replies.is_none() {
                proof.clone()
            } else {
                shown
            },
        )
    }

    fn along(
        &mut self,
        scene: SceneId,
        proof: &Arc<Proof>,
        advice: &[Move],
        is_key: bool,
    ) -> Result<Arc<Proof>, Halt> {
        if proof.answers().is_empty() {
            return Ok(proof.clone());
        }
        let next = self.planner.world.after(scene, proof.play)?;
        let position = *self.planner.world.position(next);
        let advice = advice.strip_prefix(&[proof.play]).unwrap_or_default();
        let wanted = advice
            .first()
            .copied()
            .or_else(|| self.planner.favourite(next));
        let (groups, mut answers) = (proof.groups(), proof.answers().to_vec());
        // A line that goes on at all should go on with the best defence.
        let is_continued = goes_on(&position, advice) || proof.main_defence().is_some();
        let is_named = |reply: &Move| {
            let is_rare =
                |group: &(Vec<Move>, _)| group.0.len() <= FEW_REPLIES && group.0.contains(reply);
            proof.answers().len() <= FEW_IN_ALL
                || reply.is_capture()
                || position.gives_check(*reply)
                || groups.iter().any(is_rare)
        };
        for (reply, proven) in answers.iter_mut().filter(|_| !is_mate(proof.score)) {
            if Some(*reply) == wanted || is_key && proven.proof.is_some() && is_named(reply) {
                let is_advised = advice.first() == Some(reply)
                    && (proven.proof.is_some() || is_key && is_continued);
                let advised = advice.get(1).copied().filter(|_| is_advised);
                self.answer_naturally(next, *reply, advised, proven)?;
                if is_advised {
                    self.win_as_advised(next, advice, proven)?;
                }
            }
        }
        // Nobody would choose a defence that is mated sooner than need be.
        let is_stubborn = |(reply, proven): &&(Move, Proven)| {
            Some(*reply) == wanted
                && proven.proof.is_some()
                && (!is_mate(proven.score) || proven.score <= proof.score + 1)
        };
        let judged = answers.iter().find(is_stubborn);
        // A reader asks first what happens if the man is taken.
        let accepts = |(reply, proven): &&(Move, Proven)| {
            let is_as_good = judged.is_some_and(|(wanted, own)| {
                wanted.to() != reply.to() && proven.score <= own.score + AS_INSTRUCTIVE
            });
            reply.to() == proof.play.to()
                && proven.proof.is_some()
                && !is_mate(proven.score)
                && is_as_good
        };
        let chosen = answers
            .iter()
            .find(accepts)
            .or(judged)
            .map(|(reply, _)| *reply);
        let shown = proof.with_answers(answers.clone(), chosen);
        let Some((reply, answer)) = shown.main_defence() else {
            return Ok(shown);
        };
        let reached = self.planner.world.after(next, reply)?;
        let answer = self.along(
            reached,
            answer,
            advice.strip_prefix(&[reply]).unwrap_or_default(),
            false,
        )?;
        for (_, proven) in answers.iter_mut().filter(|(known, _)| *known == reply) {
            proven.proof = Some(answer.clone());
        }
        Ok(proof.with_answers(answers, Some(reply)))
    }

    /// Puts a mate in one, or a capture that plainly wins more, in the place of an answer. Where there
    /// is none, the `advised` move takes it if it is proven to do as well.
    fn answer_naturally(
        &mut self,
        scene: SceneId,
        reply: Move,
        advised: Option<Move>,
        proven: &mut Proven,
    ) -> Result<(), Halt> {
        if proven.score == MATE - 1 {
            return Ok(());
        }
        let reached = self.planner.world.after(scene, reply)?;
        let (position, values) = (
            *self.planner.world.position(reached),
            self.planner.world.values,
        );
        let material = values.balance(&position, position.turn());
        let (natural, target) = match self.best_capture(&position) {
            _ if position.has_mate_in_one() => (None, MATE - 1),
            Some((m, gain)) if material + gain >= proven.score.saturating_add(PAWN) => {
                (Some(m), proven.score + LEAST_GAIN)
            }
            Some((m, LEAST_GAIN..)) if proven.proof.is_none() => (Some(m), proven.score),
            _ if advised.is_some() => (advised, proven.score),
            _ => return Ok(()),
        };
        if proven
            .proof
            .as_ref()
            .is_none_or(|answer| Some(answer.play) != natural)
        {
            let (id, allowed) = (self.or_node_at(reached, material), |m| {
                natural.is_none_or(|natural| natural == m)
            });
            let lacks_one = proven.proof.is_none() && advised.is_some();
            let better = self.within(ONE_ANSWER.1, |this| {
                match this.prove(id, target, ONE_ANSWER.0, Some(&allowed))? {
                    None if lacks_one => this.prove(id, proven.score, ONE_ANSWER.0, None),
                    found => Ok(found),
                }
            })?;
            better
                .flatten()
                .into_iter()
                .for_each(|better| *proven = better.into());
        }
        Ok(())
    }

    /// The search was content once this reply gave as much as the others. If the judge's `line`, which
    /// starts with it, wins much more, the reader should see that.
    fn win_as_advised(
        &mut self,
        scene: SceneId,
        line: &[Move],
        proven: &mut Proven,
    ) -> Result<(), Halt> {
        let (start, values) = (
            *self.planner.world.position(scene),
            self.planner.world.values,
        );
        let after = |plies: usize| values.balance(&start.after_line(&line[..plies]), !start.turn());
        // The line may stop in the middle of an exchange.
        let hope = after(line.len()).min(after(line.len() - 1));
        if line.len() < 2 || hope < proven.score.saturating_add(MUCH_MORE) {
            return Ok(());
        }
        let reached = self.planner.world.after(scene, line[0])?;
        let (id, allowed) = (self.or_node_at(reached, after(1)), |m| m == line[1]);
        for target in [hope - PAWN / 2, proven.score + MUCH_MORE] {
            let search = |this: &mut Self| this.prove(id, target, ONE_ANSWER.0, Some(&allowed));
            if let Some(Some(better)) = self.within(EVERY_REPLY.1, search)? {
                *proven = better.into();
                break;
            }
        }
        Ok(())
    }

    fn best_capture(&self, position: &Position) -> Option<(Move, Material)> {
        let (world, mut moves) = (&self.planner.world, position.legal_moves());
        moves.retain(|m| !m.keeps_material());
        world.orientation.sort(&mut moves);
        let gains = moves
            .into_iter()
            .map(|m| (m, position.exchange(m, &world.values)));
        gains.max_by_key(|&(m, gain)| (gain, std::cmp::Reverse(m.role())))
    }
}

/// Whether a reply and its answer, with which `line` starts, are still a part of the tactic.
fn goes_on(position: &Position, line: &[Move]) -> bool {
    let &[reply, answer, ..] = line else {
        return false;
    };
    position.is_check()
        || reply.is_capture()
        || position.gives_check(reply)
        || !answer.keeps_material()
}
