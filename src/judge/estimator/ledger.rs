//! Where counts go: into one sum for the search, or into a list for a reader.

use std::collections::BTreeMap;

use shakmaty::{Bitboard, Color, Role, Square};

use super::{FULL_BOARD, endings, middlegame};
use crate::board::{Man, Material, Position, in_pawns};
use crate::judge::{Term, Weight, Weights};

pub(super) trait Ledger {
    /// Gives the man of `side` on `square` a weight so many times over.
    fn credit(&mut self, side: Color, square: Square, weight: Weight, times: i32);
}

pub(super) struct Sum<'a> {
    weights: &'a Weights,
    pair: [i32; 2],
}

impl Sum<'_> {
    pub fn new(weights: &Weights) -> Sum<'_> {
        let pair = [0; 2];
        Sum { weights, pair }
    }

    pub fn blended(&self, middlegame: i32) -> Material {
        let [early, late] = self.pair.map(i64::from);
        let sum = early * i64::from(middlegame) + late * i64::from(FULL_BOARD - middlegame);
        (sum / i64::from(FULL_BOARD)) as Material
    }
}

impl Ledger for Sum<'_> {
    #[inline(always)]
    fn credit(&mut self, side: Color, _: Square, weight: Weight, times: i32) {
        let [early, late] = self.weights.pairs[weight as usize];
        let times = side.fold_wb(times, -times);
        self.pair = [self.pair[0] + early * times, self.pair[1] + late * times];
    }
}

/// A score and all that went into it.
pub(crate) struct Estimate {
    /// For White.
    pub score: Material,
    /// From 1 with all the pieces on the board to 0 in a pawn ending.
    pub middlegame: f64,
    pub items: Vec<Item>,
    /// How many times more White earned each weight than Black did.
    pub counts: BTreeMap<Weight, i32>,
}

/// What a man earns for its own side under a term.
pub(crate) struct Item {
    pub man: Man,
    pub term: Term,
    pub pawns: f64,
}

#[derive(Default)]
pub(super) struct Itemised(Vec<(Color, Square, Weight, i32)>);

impl Ledger for Itemised {
    fn credit(&mut self, side: Color, square: Square, weight: Weight, times: i32) {
        if times != 0 {
            self.0.push((side, square, weight, times));
        }
    }
}

impl Itemised {
    pub fn priced(self, position: &Position, weights: &Weights, score: Material) -> Estimate {
        let share = f64::from(middlegame(position)) / f64::from(FULL_BOARD);
        let (mut items, mut counts) = (Vec::new(), BTreeMap::new());
        let mut enter = |square, term, pawns| {
            items.extend(position.man_at(square).map(|man| Item { man, term, pawns }));
        };
        for man in position.men_on(Bitboard::FULL & !position.all(Role::King)) {
            let worth = in_pawns(weights.values.of(man.piece.role));
            enter(man.square, Term::Material, worth);
        }
        let mut sum = Sum::new(weights);
        for (side, square, weight, times) in self.0 {
            let [early, late] = weights.pairs[weight as usize].map(in_pawns);
            let each = early * share + late * (1.0 - share);
            enter(square, weight.term(), each * f64::from(times));
            sum.credit(side, square, weight, times);
            *counts.entry(weight).or_default() += side.fold_wb(times, -times);
        }
        // What a drawish ending takes off the lead is charged to the leader's king.
        let lead =
            weights.values.balance(position, Color::White) + sum.blended(middlegame(position));
        let lost = (lead - endings::scaled(position, lead)).abs();
        if lost > 0 {
            let leader = Color::from_white(lead > 0);
            enter(position.king(leader), Term::Drawish, -in_pawns(lost));
        }
        Estimate {
            score,
            middlegame: share,
            items,
            counts,
        }
    }
}
