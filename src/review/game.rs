//! Going over a game: which tactics were found, missed and allowed.
//!
//! A proven gain is news only once. Taking back in an exchange is not news, and neither is
//! collecting what a tactic won a move earlier.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use super::{Finding, GameQuestion, Reviewer, Tactic, Turn};
use crate::board::{Move, Values, in_pawns};
use crate::lisp::Error;
use crate::reason::{Analysis, Verdict};

/// Outcomes closer than this many pawns count as alike.
const MARGIN: f64 = 0.5;

/// How many of the player's later moves may show that an unproven move did as well.
const MOVES_OF_GRACE: usize = 3;

type Lazy = OnceLock<Result<Arc<Analysis>, Error>>;

/// Positions are counted from 0, and each is analysed when first needed.
pub(crate) struct Review<'a> {
    reviewer: &'a Reviewer,
    game: &'a GameQuestion,
    values: Values,
    least_gain: f64,
    analyses: Vec<Lazy>,
    moves_played: Vec<Lazy>,
}

impl<'a> Review<'a> {
    pub fn new(reviewer: &'a Reviewer, game: &'a GameQuestion) -> Review<'a> {
        Review {
            reviewer,
            game,
            values: reviewer.reasoner.library().program.values,
            least_gain: game.least_gain.max(MARGIN),
            moves_played: game.moves.iter().map(|_| OnceLock::new()).collect(),
            analyses: game.cases.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// The findings of the first positions.
    pub fn findings(&self, count: usize) -> Result<Vec<Finding>, Error> {
        // Each move looks at its neighbours, so analysing first keeps threads from waiting.
        Review::each(count, |index| self.analysis(index))?;
        Review::each(count, |index| self.finding(index))
    }

    /// Visits positions on all threads. An error is the first in the game, whoever met it.
    pub fn each<T: Send>(
        count: usize,
        visit: impl Fn(usize) -> Result<T, Error> + Send + Sync,
    ) -> Result<Vec<T>, Error> {
        let results: Vec<_> = (0..count)
            .into_par_iter()
            .with_max_len(1)
            .map(visit)
            .collect();
        results.into_iter().collect()
    }

    pub fn analysis(&self, index: usize) -> Result<Arc<Analysis>, Error> {
        let analyse = || {
            self.reviewer
                .analyse(&self.game.about(&self.game.cases[index]))
                .map(Arc::new)
        };
        self.analyses[index].get_or_init(analyse).clone()
    }

    pub fn finding(&self, index: usize) -> Result<Finding, Error> {
        let turn = self.game.moves.get(index).map(|&played| {
            let tactic = self.tactic(index)?;
            let allowed = played.map_or(Ok(None), |m| self.allowed(index, m))?;
            Ok::<_, Error>(Turn {
                ply: index + 1,
                played,
                tactic,
                allowed,
            })
        });
        Ok(Finding {
            turn: turn.transpose()?,
            ..Finding::new(self.analysis(index)?)
        })
    }

    /// Whether a tactic is proven here that the game has not shown already.
    pub fn is_news(&self, index: usize) -> Result<bool, Error> {
        Ok(self.has_tactic(index)? && !self.follows_up(index)?)
    }

    fn tactic(&self, index: usize) -> Result<Option<Tactic>, Error> {
        if !self.has_tactic(index)? {
            return Ok(None);
        }
        let Some(own) = self.of_move_played(index)? else {
            return Ok(None);
        };
        if self.was_found(index)? {
            return Ok((!self.follows_up(index)?).then_some(Tactic::Found(own)));
        }
        let falls_short = worth(&own) + self.least_gain <= worth(&*self.analysis(index)?);
        Ok((falls_short && !self.is_borne_out(index)?).then_some(Tactic::Missed))
    }

    fn allowed(&self, index: usize, played: Move) -> Result<Option<Arc<Analysis>>, Error> {
        if !self.is_news(index + 1)? || self.was_found(index)? {
            return Ok(None);
        }
        let reply = self.analysis(index + 1)?;
        let cost = worth(&reply) - in_pawns(self.values.haul(played));
        let is_error = cost >= self.least_gain && self.was_avoidable(index, played, cost)?;
        Ok(is_error.then_some(reply))
    }

    /// Whether some other move would have cost clearly less, as far as the reasoner can prove.
    fn was_avoidable(&self, index: usize, played: Move, cost: f64) -> Result<bool, Error> {
        let case = &self.game.cases[index];
        let mut others = case.position.legal_moves();
        // A check mostly just puts the loss off.
        others.retain(|&m| m != played && (m.is_capture() || !case.position.after(m).is_check()));
        others.sort_by_key(|&m| Reverse(case.position.exchange(m, &self.values)));
        for other in others {
            let reply = self
                .reviewer
                .analyse(&self.game.about(&case.after(other)))?;
            let other_cost = worth(&reply) - in_pawns(self.values.haul(other));
            if !reply.is_undecided && other_cost.is_finite() && other_cost + self.least_gain <= cost
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_tactic(&self, index: usize) -> Result<bool, Error> {
        let analysis = self.analysis(index)?;
        let fresh = worth(&analysis) - self.owed(index, &analysis);
        Ok(fresh >= self.least_gain && !self.was_conceded(index)?)
    }

    /// Whether the opponent's own tactic, a move ago, already counted this loss.
    fn was_conceded(&self, index: usize) -> Result<bool, Error> {
        Ok(index > 0
            && self.prospect(index)? <= MARGIN - self.prospect(index - 1)?
            && self.was_found(index - 1)?)
    }

    /// What the opponent has just taken with men that the main line takes back. Checks and other
    /// captures may come in between.
    fn owed(&self, index: usize, analysis: &Analysis) -> f64 {
        let takes_on = |square| {
            let mut own = analysis.line.iter().step_by(2);
            own.any(|m| m.is_capture() && m.to() == square)
        };
        let forcing = (0..index).rev().map_while(|earlier| {
            let m = self.game.moves[earlier]?;
            let checks = |at: usize| self.game.cases[at].position.is_check();
            (!m.keeps_material() || checks(earlier) || checks(earlier + 1)).then_some(m)
        });
        let (mut owed, mut seen) = (0, Vec::new());
        for m in forcing {
            let is_theirs = m.side() != analysis.position.turn();
            if is_theirs && !seen.contains(&m.to()) && takes_on(m.to()) {
                owed += self.values.haul(m);
            }
            seen.push(m.to());
        }
        in_pawns(owed)
    }

    /// What the move played achieves. `None` for a null move.
    fn of_move_played(&self, index: usize) -> Result<Option<Arc<Analysis>>, Error> {
        let Some(played) = self.game.moves[index] else {
            return Ok(None);
        };
        let best = self.analysis(index)?;
        if best.line.first() == Some(&played) {
            return Ok(Some(best));
        }
        let question = self.game.about(&self.game.cases[index]).only_move(played);
        let analyse = || self.reviewer.analyse(&question).map(Arc::new);
        self.moves_played[index]
            .get_or_init(analyse)
            .clone()
            .map(Some)
    }

    /// Whether something is proven, and the move played is proven to do as well.
    fn was_found(&self, index: usize) -> Result<bool, Error> {
        let best = self.analysis(index)?;
        let is_as_good =
            |own: Arc<Analysis>| own.verdict.is_claim() && worth(&own) >= worth(&best) - MARGIN;
        Ok(best.verdict.is_claim() && self.of_move_played(index)?.is_some_and(is_as_good))
    }

    /// Whether this only collects what the player's last move had already won.
    fn follows_up(&self, index: usize) -> Result<bool, Error> {
        Ok(index >= 2
            && self.prospect(index)? <= self.prospect(index - 2)? + MARGIN
            && self.was_found(index - 2)?)
    }

    /// Whether the game shows that the move played may have done as well after all. The reasoner
    /// proves only some of the good moves, and a player must not be blamed for a better one.
    fn is_borne_out(&self, index: usize) -> Result<bool, Error> {
        if let Verdict::Mate(moves) = self.analysis(index)?.verdict {
            let next = (index + 2 < self.game.cases.len()).then(|| self.analysis(index + 2));
            let next = next.transpose()?.map(|next| next.verdict);
            return Ok(matches!(next, Some(Verdict::Mate(left)) if left < moves));
        }
        let hoped = self.prospect(index)?;
        let later = (index + 2..self.game.cases.len()).step_by(2);
        for later in later.take(MOVES_OF_GRACE) {
            if self.prospect(later)? >= hoped - MARGIN {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The balance that the side to move is sure to reach.
    fn prospect(&self, index: usize) -> Result<f64, Error> {
        let position = &self.game.cases[index].position;
        let balance = self.values.balance(position, position.turn());
        Ok(in_pawns(balance) + worth(&*self.analysis(index)?))
    }
}

/// In pawns. Any mate is worth more than any gain.
pub(crate) fn worth(analysis: &Analysis) -> f64 {
    match analysis.verdict {
        Verdict::Mate(_) => f64::INFINITY,
        Verdict::Gain(pawns) => pawns,
        Verdict::None | Verdict::Unknown => 0.0,
    }
}
