//! The moves of one position of the main search, listed and ordered only as far as they are needed.

use shakmaty::Bitboard;

use super::ordering::{CAPTURE, UNRANKED};
use super::quiescence::forcing;
use super::tree::Tree;
use crate::board::{Move, Position, Restraint, Wanted};

pub(super) struct Queue {
    /// Where its moves start on the tree's stack.
    pub first: usize,
    next: usize,
    ply: usize,
    restraint: Restraint,
    /// The quiet moves, while a capture or the hint may yet make them needless.
    unlisted: Option<Wanted>,
    is_ordered: bool,
}

/// Which of the moves that are left deserve an order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    All,
    /// Quiet moves will be skipped unless they check.
    Forcing,
    None,
}

impl Tree<'_> {
    /// `barred` is a move to leave out.
    pub(super) fn queue(
        &mut self,
        position: &Position,
        restraint: Restraint,
        [hint, barred]: [Option<Move>; 2],
        ply: usize,
    ) -> Queue {
        let is_staged = ply > 0 && barred.is_none() && restraint.checkers.is_empty();
        let mut wanted = if is_staged {
            forcing(position)
        } else {
            Wanted::ALL
        };
        if let Some(hint) = hint.filter(|hint| !wanted.to.contains(hint.to())) {
            (wanted.from, wanted.to) = (Bitboard::FULL, wanted.to.with(hint.to()));
        }
        let first = self.list(position, &restraint, wanted, hint, ply);
        let place = |m| self.moves[first..].iter().position(|known| known.1 == m);
        if let Some(at) = barred.and_then(place) {
            self.moves.swap_remove(first + at);
        }
        Queue {
            first,
            next: first,
            ply,
            restraint,
            unlisted: is_staged.then_some(Wanted {
                from: Bitboard::FULL,
                to: !wanted.to,
            }),
            is_ordered: true,
        }
    }

    /// The next move, and whether it may be a capture that loses material.
    #[inline]
    pub(super) fn next_of(
        &mut self,
        queue: &mut Queue,
        position: &Position,
        care: Care,
    ) -> Option<(Move, bool)> {
        let (at, ply) = (queue.next, queue.ply);
        queue.next += 1;
        if let Some(rest) = queue.unlisted {
            if at < self.moves.len() && care != Care::None {
                let picked = self.pick(at, position, ply, false);
                if self.moves[at].0 >= CAPTURE {
                    return Some(picked);
                }
            }
            self.list(position, &queue.restraint, rest, None, ply);
            queue.unlisted = None;
        }
        let &(_, unordered) = self.moves.get(at)?;
        if care == Care::None || !queue.is_ordered {
            return Some((unordered, true));
        }
        let picked = self.pick(at, position, ply, care == Care::All);
        queue.is_ordered = care == Care::All || self.moves[at].0 > UNRANKED;
        Some(picked)
    }
}
