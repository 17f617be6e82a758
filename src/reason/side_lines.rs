//! Says why the defences outside the main line fail.

use super::narration::numbered;
use super::proof::{Proof, is_mate};
use super::spoils::Spoils;
use super::{Defence, Tree};
use crate::board::{Move, Position, side_name};
use crate::rules::listed;

/// The most side lines that an explanation tells. The tree has them all.
const SIDE_LINES: usize = 3;
/// The most replies named together.
const REPLIES_NAMED: usize = 3;
/// The longest answer that is written out, in half-moves.
const PLIES_SHOWN: usize = 5;

/// The defences to the key move, which has been played in `position`.
pub(super) struct SideLines<'a> {
    pub spoils: Spoils<'a>,
    pub position: Position,
    pub proof: &'a Proof,
}

impl SideLines<'_> {
    /// The places among the tree's defences of those that a reader would ask about.
    pub fn worth_telling(&self, tree: &Tree) -> Vec<usize> {
        let is_won_at_once = self.proof.main_defence().is_none();
        let is_a_try = |defence: &Defence| {
            let reply = defence.replies[0];
            let is_forcing = reply.is_capture() || self.position.gives_check(reply);
            let answer = defence.answer.as_ref().filter(|_| !defence.is_rest);
            // A man that steps up only to be taken defends nothing, unless it blocks a check.
            answer.is_some_and(|answer| {
                is_forcing
                    || self.position.is_check()
                    || (!is_won_at_once && answer.play.to() != reply.to())
            })
        };
        let others = usize::from(!is_won_at_once)..tree.defences.len();
        let tries = others.filter(|&index| is_a_try(&tree.defences[index]));
        tries.take(SIDE_LINES).collect()
    }

    /// A sentence for each defence, with what a production says of its answer, and one for the rest.
    pub fn tell(&self, chosen: &[(&Defence, Option<String>)]) -> Vec<String> {
        let main = self.proof.main_defence().map(|(reply, _)| reply);
        let (mut text, mut told) = (Vec::new(), Vec::from_iter(main));
        for (defence, said) in chosen {
            let first = defence.replies[0];
            let Some(outcome) = self.outcome(first) else {
                continue;
            };
            // Replies share a sentence only if every word of it holds for each.
            let is_alike = |&reply: &Move| {
                reply == first || (said.is_none() && self.outcome(reply).as_ref() == Some(&outcome))
            };
            let alike = defence.replies.iter().copied().filter(is_alike);
            let named: Vec<Move> = alike.take(REPLIES_NAMED).collect();
            let then = match (said, self.answer(first)) {
                (Some(said), Some(answer)) => {
                    numbered(said, &self.position.after(first), answer.play)
                }
                _ => outcome,
            };
            text.push(format!("If {}, then {then}", self.named(&named)));
            told.extend(named);
        }
        text.extend(self.the_rest(&told, main));
        text
    }

    /// The answer to a reply and what comes of it, up to the full stop.
    fn outcome(&self, reply: Move) -> Option<String> {
        let (answer, reached) = (self.answer(reply)?, self.position.after(reply));
        let (line, result) = (answer.line(), self.spoils.of(&reached, answer));
        let side = side_name(reached.turn());
        Some(match line[..] {
            _ if line.len() > PLIES_SHOWN => format!("{} {result}.", reached.numbered(line[0])),
            _ if is_mate(answer.score) => format!("{}.", reached.line(&line)),
            [only] if only.keeps_material() => {
                format!("{} keeps the gain.", reached.numbered(only))
            }
            _ => format!("{}, and {side} {result}.", reached.line(&line)),
        })
    }

    /// What most of the replies not yet told run into, if there is such a thing.
    fn the_rest(&self, told: &[Move], main: Option<Move>) -> Option<String> {
        let main = main?;
        let replies = self.proof.answers().iter().map(|&(reply, _)| reply);
        let left: Vec<Move> = replies.filter(|reply| !told.contains(reply)).collect();
        let kind = |reply| self.answer(reply).map(Proof::kind);
        let like = |one| {
            left.iter()
                .copied()
                .filter(move |&other| kind(other) == kind(one))
        };
        let usual = left.iter().copied().max_by_key(|&one| like(one).count())?;
        let replies: Vec<Move> = like(usual).collect();
        let is_all = replies.len() == left.len();
        if 2 * replies.len() <= left.len() || (!is_all && replies.len() <= REPLIES_NAMED) {
            return None;
        }
        let Some(answer) = self.answer(usual) else {
            let side = side_name(self.spoils.start.turn());
            let others = if is_all {
                "any other move"
            } else {
                "most other moves"
            };
            return Some(format!(
                "After {others}, {side} simply keeps the material won."
            ));
        };
        let mut written = self.position.after(usual).numbered(answer.play);
        let checks = |&reply: &Move| {
            (self.answer(reply)).is_some_and(|a| self.position.after(reply).gives_check(a.play))
        };
        if !replies.iter().all(checks) {
            written.retain(|letter| letter != '+');
        }
        let all_mate = |&reply: &Move| self.answer(reply).is_some_and(|a| is_mate(a.score));
        let then = match !written.ends_with('#') && replies.iter().all(all_mate) {
            true => ", and mate follows",
            false if kind(usual) == kind(main) => " as well",
            false => "",
        };
        Some(match (replies.len() <= REPLIES_NAMED, is_all) {
            (true, _) => format!("If {}, then {written}{then}.", self.named(&replies)),
            (_, true) => format!("Any other move allows {written}{then}."),
            (_, false) => format!("Most other moves allow {written}{then}."),
        })
    }

    fn answer(&self, reply: Move) -> Option<&Proof> {
        self.proof.answer_to(reply)?.proof.as_deref()
    }

    /// "1... Kf8, Kh8 or Rf7".
    fn named(&self, replies: &[Move]) -> String {
        let name = |(index, &reply)| match index {
            0 => self.position.numbered(reply),
            _ => self.position.san(reply),
        };
        listed(replies.iter().enumerate().map(name).collect(), "or")
    }
}
