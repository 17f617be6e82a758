//! The tree of one search: principal variation search with the usual pruning, then captures alone.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Rank, Role};

use super::ordering::{Lead, MOST_MERIT, loses, pick};
use super::table::{Bound, Entry};
use super::{Found, Limits, MATE, MATED_BY_FORCE, MOST_PLIES, Score, Searcher};
use crate::board::{Game, Move, PAWN, Position, Restraint, Wanted};
use crate::judge::Estimator;

/// No estimate is as large as a mate, whatever the weights.
const MOST_ESTIMATE: Score = 25_000;
/// Stands for the estimate of a position in check.
const NO_ESTIMATE: Score = -MATE;
const NODES_BETWEEN_CLOCKS: u64 = 256;

/// The plies to take off a late move, by depth and by the move's place in the order.
static REDUCTIONS: LazyLock<[[u8; 64]; 64]> = LazyLock::new(|| {
    let log = |n: usize| (n.max(1) as f64).ln();
    std::array::from_fn(|depth| std::array::from_fn(|n| (0.8 + log(depth) * log(n) / 2.3) as u8))
});

/// The search was stopped, and the scores on the way up mean nothing.
struct Stopped;

#[derive(Clone, Default)]
struct Ply {
    /// The move being tried, or `None` for a pass.
    played: Option<Move>,
    estimate: Score,
    line: Vec<Move>,
}

/// What is asked of one position.
#[derive(Clone, Copy)]
struct Ask {
    alpha: Score,
    beta: Score,
    depth: i32,
    ply: usize,
}

impl Ask {
    /// Whether an exact score is wanted.
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The question for the position after a move.
    fn next(self, alpha: Score, beta: Score, depth: i32) -> Ask {
        Ask {
            alpha: -beta,
            beta: -alpha,
            depth,
            ply: self.ply + 1,
        }
    }
}

pub(super) struct Tree<'a> {
    memory: &'a mut Searcher,
    estimator: &'a Estimator,
    limits: &'a Limits,
    root: Position,
    /// The first moves to choose from.
    choices: Vec<Move>,
    /// The best line at the root and its score, kept as soon as a move raises alpha.
    best: Option<(Vec<Move>, Score)>,
    /// The keys of the game and then of the present line.
    keys: Vec<u64>,
    /// The ranked moves of every position of the present line.
    moves: Vec<(i32, Move)>,
    plies: Vec<Ply>,
    nodes: u64,
    deepest: usize,
}

impl<'a> Tree<'a> {
    pub fn new(
        memory: &'a mut Searcher,
        game: &Game,
        estimator: &'a Estimator,
        limits: &'a Limits,
    ) -> Tree<'a> {
        let mut choices = game.position().legal_moves();
        choices.retain(|&m| limits.allows(m));
        Tree {
            memory,
            estimator,
            limits,
            root: *game.position(),
            choices,
            best: None,
            keys: game.earlier().iter().map(Position::key).collect(),
            moves: Vec::with_capacity(1024),
            plies: vec![Ply::default(); MOST_PLIES + 1],
            nodes: 0,
            deepest: 0,
        }
    }

    /// What to play if the search is stopped at once.
    pub fn first_guess(&self) -> Option<Found> {
        let values = &self.estimator.weights.values;
        let choices = self.choices.iter().rev();
        let guess = choices.max_by_key(|&&m| self.root.exchange(m, values))?;
        Some(Found {
            line: vec![*guess],
            score: self.estimate(&self.root),
            depth: 0,
            plies: 0,
            nodes: 0,
        })
    }

    pub fn has_no_choice(&self) -> bool {
        self.choices.len() == 1
    }

    /// Searches to a depth, in a window round the last score. False if it was stopped on the way.
    pub fn deepen(&mut self, depth: u32, found: &mut Found) -> bool {
        let mut margin = if depth < 5 { 2 * MATE } else { 20 };
        let mut ask = Ask {
            alpha: (found.score - margin).max(-MATE),
            beta: (found.score + margin).min(MATE),
            depth: depth as i32,
            ply: 0,
        };
        loop {
            let (root, hint) = (self.root, found.line[0]);
            self.plies[0].played = Some(hint);
            let outcome = self.node(&root, ask);
            if let Some((line, score)) = self.best.take() {
                (found.line, found.score, found.depth) = (line, score, depth);
            }
            (found.nodes, found.plies) = (self.nodes, self.deepest);
            margin *= 2;
            match outcome {
                Ok(score) if score <= ask.alpha => ask.alpha = (score - margin).max(-MATE),
                Ok(score) if score >= ask.beta => ask.beta = (score + margin).min(MATE),
                _ => return outcome.is_ok(),
            }
        }
    }

    fn node(&mut self, position: &Position, mut ask: Ask) -> Result<Score, Stopped> {
        let (ply, is_open, key) = (ask.ply, ask.is_open(), position.key());
        self.plies[ply].line.clear();
        if ply > 0 {
            if self.is_drawn(position, key, ply) {
                return self.visit(ply).map(|()| 0);
            }
            if ask.depth <= 0 || ply >= MOST_PLIES {
                return self.captures(position, key, ask);
            }
            // No line from here can beat a shorter mate that is already known.
            ask.alpha = ask.alpha.max(ply as Score - MATE);
            ask.beta = ask.beta.min(MATE - ply as Score - 1);
            if ask.alpha >= ask.beta {
                return Ok(ask.alpha);
            }
        }
        self.visit(ply)?;
        let known = self.memory.table.get(key);
        let deep_enough = known.filter(|entry| !is_open && i32::from(entry.depth) >= ask.depth);
        if let Some(score) = deep_enough.and_then(|entry| entry.settles(ask.alpha, ask.beta, ply))
            && position.clock() + 10 < Position::DRAWN_CLOCK
        {
            return Ok(score);
        }
        let restraint = position.restraint();
        let estimate = self.recall_estimate(position, &restraint, known);
        self.plies[ply].estimate = estimate;
        self.memory.history.forget_killers(ply + 1);
        let hint = match ply {
            0 => self.plies[0].played,
            _ => known.and_then(|entry| entry.best()),
        };
        self.keys.push(key);
        if !is_open && estimate != NO_ESTIMATE {
            let hope = known.and_then(|entry| entry.settles(estimate, estimate, ply));
            if let Some(score) = self.cut_short(position, ask, hope.unwrap_or(estimate))? {
                self.keys.pop();
                return Ok(score);
            }
        }
        // A position that the table knows nothing of is seldom important.
        ask.depth -= i32::from(hint.is_none() && ask.depth >= 4);
        let first = self.list(position, &restraint, Wanted::ALL, hint, ply);
        let (score, best) = self.try_moves(position, first, ask)?;
        self.moves.truncate(first);
        self.keys.pop();
        // The root may have been denied its best move.
        if ply > 0 {
            self.store(key, ask, score, best, estimate);
        }
        Ok(score)
    }

    /// A score, if the side to move stands so well that its moves need no search.
    fn cut_short(
        &mut self,
        position: &Position,
        ask: Ask,
        hope: Score,
    ) -> Result<Option<Score>, Stopped> {
        let Ask {
            beta, depth, ply, ..
        } = ask;
        if hope < beta || -beta.abs() <= MATED_BY_FORCE || -hope.abs() <= MATED_BY_FORCE {
            return Ok(None);
        }
        // With pawns alone, zugzwang is too common to assume that some move keeps the lead.
        let plodders = position.all(Role::Pawn) | position.all(Role::King);
        if position.men(position.turn()).is_subset(plodders) {
            return Ok(None);
        }
        if depth <= 7 && hope - 80 * (depth - i32::from(self.is_improving(ply))) >= beta {
            return Ok(Some(hope));
        }
        let may_pass = depth >= 3 && self.plies[ply - 1].played.is_some();
        let Some(passed) = may_pass.then(|| position.after_pass()).flatten() else {
            return Ok(None);
        };
        self.plies[ply].played = None;
        let depth = depth - 4 - depth / 4 - ((hope - beta) / 200).min(3);
        let score = -self.node(&passed, ask.next(beta - 1, beta, depth))?;
        Ok((score >= beta).then_some(if -score <= MATED_BY_FORCE {
            beta
        } else {
            score
        }))
    }

    /// The best score among the moves listed from `first` on, and the move if it raised alpha.
    fn try_moves(
        &mut self,
        position: &Position,
        first: usize,
        mut ask: Ask,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let (ply, is_open, count) = (ask.ply, ask.is_open(), self.moves.len() - first);
        let (values, lead) = (&self.estimator.weights.values, self.lead(ply));
        let is_evading = self.plies[ply].estimate == NO_ESTIMATE;
        if count == 0 {
            return Ok((if is_evading { ply as Score - MATE } else { 0 }, None));
        }
        let (mut most, mut best) = (-MATE, None);
        for place in 0..count {
            let (m, is_losing) = pick(&mut self.moves[first + place..], position, values);
            let gives_check = position.gives_check(m);
            let may_skip = ply > 0 && most > MATED_BY_FORCE && !is_evading;
            if may_skip && self.is_futile(position, m, gives_check, place, ask) {
                continue;
            }
            let is_sharp = ply > 0 && gives_check && !loses(position, m, values, 0);
            let depth = ask.depth - 1 + i32::from(is_sharp && ply < MOST_PLIES / 2);
            let mut reduction = 0;
            if ask.depth >= 3 && place > usize::from(is_open) && (m.keeps_material() || is_losing) {
                reduction = i32::from(REDUCTIONS[(ask.depth as usize).min(63)][place.min(63)])
                    + i32::from(!self.is_improving(ply))
                    - i32::from(is_open)
                    - i32::from(gives_check)
                    - self.memory.history.merit(m, lead) / (MOST_MERIT * 3 / 4);
            }
            self.plies[ply].played = Some(m);
            let next = position.after(m);
            let score = match place {
                0 => -self.node(&next, ask.next(ask.alpha, ask.beta, depth))?,
                _ => self.probe(&next, ask, depth, reduction.min(depth - 1).max(0))?,
            };
            most = most.max(score);
            if score > ask.alpha {
                (ask.alpha, best) = (score, Some(m));
                if is_open {
                    self.keep_line(m, score, ply);
                }
            }
            if score >= ask.beta {
                if m.keeps_material() {
                    let tried = &self.moves[first..=first + place];
                    self.memory.history.reward(m, tried, lead, ply, ask.depth);
                }
                break;
            }
        }
        Ok((most, best))
    }

    /// Searches a later move as cheaply as it allows: shallow and narrow first, in full if it surprises.
    fn probe(
        &mut self,
        next: &Position,
        ask: Ask,
        depth: i32,
        reduction: i32,
    ) -> Result<Score, Stopped> {
        let Ask { alpha, beta, .. } = ask;
        let mut score = -self.node(next, ask.next(alpha, alpha + 1, depth - reduction))?;
        if score > alpha && reduction > 0 {
            score = -self.node(next, ask.next(alpha, alpha + 1, depth))?;
        }
        if score > alpha && (score < beta || ask.ply == 0) {
            score = -self.node(next, ask.next(alpha, beta, depth))?;
        }
        Ok(score)
    }

    /// Whether a move near the leaves is too late, too slow or too costly to be worth a look.
    fn is_futile(
        &self,
        position: &Position,
        m: Move,
        gives_check: bool,
        place: usize,
        ask: Ask,
    ) -> bool {
        let (depth, values) = (ask.depth, &self.estimator.weights.values);
        if depth > 7 || self.limits.mate.is_some() {
            return false;
        }
        if gives_check || !m.keeps_material() {
            return loses(position, m, values, depth * PAWN);
        }
        let enough = (4 + depth * depth) / (2 - i32::from(self.is_improving(ask.ply)));
        place as i32 > enough
            || self.plies[ask.ply].estimate + 90 * (depth + 1) <= ask.alpha
            || loses(position, m, values, depth * PAWN * 3 / 5)
    }

    /// Quiescence: the side to move may stand, capture or promote, and must get out of check.
    fn captures(&mut self, position: &Position, key: u64, mut ask: Ask) -> Result<Score, Stopped> {
        let ply = ask.ply;
        self.visit(ply)?;
        if ply >= MOST_PLIES {
            return Ok(self.estimate(position));
        }
        let known = self.memory.table.get(key);
        let settled = known.and_then(|entry| entry.settles(ask.alpha, ask.beta, ply));
        if let Some(score) = settled.filter(|_| !ask.is_open()) {
            return Ok(score);
        }
        let restraint = position.restraint();
        let estimate = self.recall_estimate(position, &restraint, known);
        let is_evading = estimate == NO_ESTIMATE;
        // Stalemate is looked for where it is likely, and where one ply is all the search there is.
        if !is_evading
            && (ply == 1 || position.men(position.turn()).count() <= 4)
            && !position.has_move()
        {
            return Ok(0);
        }
        let (mut most, mut best) = (estimate.max(ply as Score - MATE), None);
        ask.depth = 0;
        let asked = ask;
        if most < ask.beta {
            ask.alpha = ask.alpha.max(most);
            let wanted = if is_evading {
                Wanted::ALL
            } else {
                forcing(position)
            };
            let hint = known.and_then(|entry| entry.best());
            let first = self.list(position, &restraint, wanted, hint, ply);
            let values = &self.estimator.weights.values;
            for index in first..self.moves.len() {
                let (m, is_losing) = pick(&mut self.moves[index..], position, values);
                let is_hopeless = !is_evading && estimate + values.haul(m) / 10 + 200 <= ask.alpha;
                if most > MATED_BY_FORCE && (is_losing || is_hopeless || m.keeps_material()) {
                    continue;
                }
                self.plies[ply].played = Some(m);
                let next = position.after(m);
                let score = -self.captures(&next, next.key(), ask.next(ask.alpha, ask.beta, 0))?;
                most = most.max(score);
                if score > ask.alpha {
                    (ask.alpha, best) = (score, Some(m));
                }
                if score >= ask.beta {
                    break;
                }
            }
            self.moves.truncate(first);
        }
        self.store(key, asked, most, best, estimate);
        Ok(most)
    }

    #[inline]
    fn visit(&mut self, ply: usize) -> Result<(), Stopped> {
        let is_clock_due = self.nodes % NODES_BETWEEN_CLOCKS == NODES_BETWEEN_CLOCKS - 1;
        if Some(self.nodes) == self.limits.nodes || (is_clock_due && self.limits.is_time_up()) {
            return Err(Stopped);
        }
        self.nodes += 1;
        self.deepest = self.deepest.max(ply);
        Ok(())
    }

    /// A position that has stood before counts as drawn if that was within the search, or twice.
    fn is_drawn(&self, position: &Position, key: u64, ply: usize) -> bool {
        if position.clock() >= Position::DRAWN_CLOCK {
            return !position.is_checkmate();
        }
        let since_change = self.keys.iter().rev().take(position.clock() as usize);
        let mut repeats = since_change
            .enumerate()
            .skip(3)
            .step_by(2)
            .filter(|&(_, &k)| k == key);
        let mating = position.all(Role::Pawn) | position.straight_sliders();
        repeats
            .next()
            .is_some_and(|(back, _)| back + 1 < ply || repeats.next().is_some())
            || (mating.is_empty() && position.occupied().count() <= 3)
    }

    /// Ranks the wanted moves on top of the stack, and says where they start.
    fn list(
        &mut self,
        position: &Position,
        restraint: &Restraint,
        wanted: Wanted,
        hint: Option<Move>,
        ply: usize,
    ) -> usize {
        let (first, lead, history) = (self.moves.len(), self.lead(ply), &self.memory.history);
        let add = |m| self.moves.push((history.rank(m, hint, lead, ply), m));
        match ply {
            0 => self.choices.iter().copied().for_each(add),
            _ => position.each_move(restraint, wanted, add),
        }
        first
    }

    fn store(&mut self, key: u64, ask: Ask, score: Score, best: Option<Move>, estimate: Score) {
        let bound = match score {
            _ if score >= ask.beta => Bound::Lower,
            _ if score > ask.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let entry = Entry::new(best, score, bound, ask.ply).searched(ask.depth, estimate);
        self.memory.table.put(key, entry);
    }

    fn keep_line(&mut self, m: Move, score: Score, ply: usize) {
        let (above, below) = self.plies.split_at_mut(ply + 1);
        let line = &mut above[ply].line;
        line.clear();
        line.push(m);
        line.extend(&below[0].line);
        if ply == 0 {
            self.best = Some((line.clone(), score));
        }
    }

    #[inline]
    fn recall_estimate(
        &self,
        position: &Position,
        restraint: &Restraint,
        known: Option<Entry>,
    ) -> Score {
        match known.map(|entry| Score::from(entry.estimate)) {
            _ if restraint.checkers.any() => NO_ESTIMATE,
            Some(estimate) if estimate != NO_ESTIMATE => estimate,
            _ => self.estimate(position),
        }
    }

    fn estimate(&self, position: &Position) -> Score {
        (self.estimator.score(position) / 10).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }

    /// Whether the side to move stands better than it did a move ago.
    fn is_improving(&self, ply: usize) -> bool {
        ply >= 2 && self.plies[ply].estimate > self.plies[ply - 2].estimate
    }

    fn lead(&self, ply: usize) -> Lead {
        [1, 2].map(|back| self.plies[ply.checked_sub(back)?].played)
    }
}

/// Every capture and promotion, and a few quiet moves to the same squares.
fn forcing(position: &Position) -> Wanted {
    let side = position.turn();
    let runners = position.men_of(side, Role::Pawn) & side.relative_rank(Rank::Seventh);
    Wanted {
        from: Bitboard::FULL,
        to: position.men(!side)
            | position.en_passant_landing()
            | runners.shift(side.fold_wb(8, -8)),
    }
}
