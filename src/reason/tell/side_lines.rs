//! Says why the defences outside the main line fail.

use super::narration::{majority, numbered};
use super::winnings::Winnings;
use crate::board::{Material, Move, PAWN, Position, side_name};
use crate::reason::proof::{Defence, Tree};
use crate::reason::proof::{Proof, is_mate};
use crate::rules::listed;

/// The most side lines that an explanation tells. The tree has them all.
const SIDE_LINES: usize = 3;
/// The most replies named together.
const REPLIES_NAMED: usize = 3;
/// The longest answer that is written out, in half-moves.
const PLIES_SHOWN: usize = 5;
/// Of the defences that concede this much more than the best, one is enough to tell.
const FAR_WORSE: Material = 4 * PAWN;

/// The defences to the key move, which has been played in `position`.
pub(super) struct SideLines<'a> {
    pub winnings: Winnings<'a>,
    pub position: Position,
    pub proof: &'a Proof,
    /// What the main line achieves.
    pub result: String,
}

impl SideLines<'_> {
    /// The places among the tree's defences of those that a reader would ask about.
    pub fn worth_telling(&self, tree: &Tree) -> Vec<usize> {
        let is_won_at_once = self.proof.main_defence().is_none();
        let is_a_try = |&index: &usize| {
            let defence = &tree.defences[index];
            let reply = defence.replies[0];
            let is_forcing = reply.is_capture() || self.position.gives_check(reply);
            self.answer(reply).is_some_and(|answer| {
                // A man that steps up only to be taken defends nothing, unless it blocks a check.
                let is_futile = answer.play.to() == reply.to() && !self.position.is_check();
                let is_idle = is_won_at_once || is_futile || self.merely_keeps(reply);
                !defence.is_rest && (is_forcing || !is_idle)
            })
        };
        let others = usize::from(!is_won_at_once)..tree.defences.len();
        let (mut tries, poor): (Vec<_>, Vec<_>) = others.filter(is_a_try).partition(|&index| {
            let reply = tree.defences[index].replies[0];
            let score = self.answer(reply).map_or(0, |answer| answer.score);
            reply.to() == self.proof.play.to() || score - self.proof.score < FAR_WORSE
        });
        tries.extend(poor.first());
        tries.truncate(SIDE_LINES);
        tries
    }

    /// Whether the gain is already made, and the reply asks for no more than a calm move.
    fn merely_keeps(&self, reply: Move) -> bool {
        self.answer(reply).is_none_or(|answer| {
            !is_mate(answer.score)
                && answer.play.keeps_material()
                && answer.main_defence().is_none()
        })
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
                    let reached = self.position.after(first);
                    let said = numbered(said, &reached, answer.play);
                    let result = self.winnings.in_brief(&reached, answer);
                    format!(
                        "{}, and {}.",
                        said.trim_end_matches('.'),
                        self.wins(&result)
                    )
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
        let line = answer.line();
        Some(match line[..] {
            _ if line.len() > PLIES_SHOWN => {
                let result = self.winnings.in_brief(&reached, answer);
                format!("{} {result}.", reached.numbered(line[0]))
            }
            _ if is_mate(answer.score) => format!("{}.", reached.line(&line)),
            [only] if only.keeps_material() => {
                format!("{} keeps the gain.", reached.numbered(only))
            }
            _ => {
                let result = self.winnings.of_side_line(&reached, answer);
                format!("{}, and {}.", reached.line(&line), self.wins(&result))
            }
        })
    }

    /// "White wins a rook", or "White still wins a rook" if the main line does too.
    fn wins(&self, result: &str) -> String {
        let still = if self.result == result { " still" } else { "" };
        format!("{}{still} {result}", side_name(self.winnings.start.turn()))
    }

    /// What most of the replies not yet told run into, if there is such a thing.
    fn the_rest(&self, told: &[Move], main: Option<Move>) -> Option<String> {
        let main = main?;
        let replies = self.proof.answers().iter().map(|&(reply, _)| reply);
        let left: Vec<Move> = replies.filter(|reply| !told.contains(reply)).collect();
        let telling = |reply| self.answer(reply).filter(|_| !self.merely_keeps(reply));
        let kinds: Vec<_> = left
            .iter()
            .map(|&reply| telling(reply).map(Proof::kind))
            .collect();
        let most = majority(&kinds)?;
        let alike = left.iter().zip(&kinds).filter(|&(_, &kind)| kind == most);
        let replies: Vec<Move> = alike.map(|(&reply, _)| reply).collect();
        let usual = replies[0];
        let is_all = replies.len() == left.len();
        if !is_all && replies.len() <= REPLIES_NAMED {
            return None;
        }
        let Some(answer) = telling(usual) else {
            let side = side_name(self.winnings.start.turn());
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
            false if most == self.answer(main).map(Proof::kind) => " as well",
            false if replies.len() <= REPLIES_NAMED && !written.ends_with('#') => " wins material",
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
