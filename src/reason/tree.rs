//! Boils a proof down to the small tree that a person reads.

use super::proof::{Proof, Score, verdict};
use super::{Defence, Tree};
use crate::board::Material;

/// How many moves deep a side line is followed.
const SIDE_LINE_MOVES: usize = 3;

pub(super) fn small_tree(proof: &Proof, start: Material) -> Tree {
    branch(proof, proof.score, start, None)
}

/// `score` is the least that the move wins against any of the replies it stands for.
/// `moves_left` is `None` on the main line, which is followed to its end.
fn branch(proof: &Proof, score: Score, start: Material, moves_left: Option<usize>) -> Tree {
    let mut groups = if moves_left == Some(0) {
        Vec::new()
    } else {
        proof.groups()
    };
    if moves_left.is_some() {
        // A side line shows its own best defence and no more.
        groups.truncate(1);
    }
    let mut defences = Vec::new();
    for (index, (replies, proven)) in groups.into_iter().enumerate() {
        let scores = replies.iter().filter_map(|&reply| proof.answer_to(reply));
        let least = scores
            .map(|proven| proven.score)
            .min()
            .unwrap_or(proven.score);
        let moves_left = match moves_left {
            None => (index > 0).then_some(SIDE_LINE_MOVES - 1),
            Some(left) => Some(left - 1),
        };
        let answer = proven
            .proof
            .as_ref()
            .map(|answer| branch(answer, least, start, moves_left));
        defences.push(Defence {
            replies,
            is_rest: false,
            answer,
        });
    }
    let largest = (0..defences.len())
        .rev()
        .max_by_key(|&index| defences[index].replies.len());
    if let Some(index) =
        largest.filter(|&index| defences[index].replies.len() > 3 && moves_left.is_none())
    {
        defences[index].is_rest = true;
        if index > 0 {
            defences[index..].rotate_left(1);
        }
    }
    Tree {
        play: proof.play,
        by: proof.by,
        themes: Vec::new(),
        outcome: verdict(score, start),
        defences,
    }
}

impl Tree {
    /// This move, the first defence, its answer, and so on.
    pub(crate) fn line(&self) -> Vec<crate::board::Move> {
        let mut line = vec![self.play];
        if let Some(Defence {
            replies,
            answer: Some(answer),
            ..
        }) = self.defences.first()
        {
            line.push(replies[0]);
            line.extend(answer.line());
        }
        line
    }
}
