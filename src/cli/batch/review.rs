//! Going over a game: which tactics were found, missed and allowed.
//!
//! A proven gain is news only once. Taking back in an exchange is not news, and neither is
//! collecting what a tactic won a move earlier.

use std::sync::{Arc, OnceLock};

use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use super::Analyst;
use crate::board::{Move, Values, in_pawns};
use crate::formats::finding::{Finding, Tactic, Turn};
use crate::formats::input::Game;
use crate::reason::{Analysis, Verdict};

/// Outcomes closer than this many pawns count as alike.
const MARGIN: f64 = 0.5;

/// How many of the player's later moves may show that an unproven move did as well.
const MOVES_OF_GRACE: usize = 3;

/// Positions are counted from 0, and each is analysed when first needed.
pub(in crate::cli) struct Review<'a> {
    analyst: &'a Analyst,
    game: &'a Game,
    values: Values,
    analyses: Vec<OnceLock<Result<Arc<Analysis>, String>>>,
}

impl<'a> Review<'a> {
    pub fn new(analyst: &'a Analyst, game: &'a Game) -> Review<'a> {
        Review {
            analyst,
            game,
            values: analyst.values(),
            analyses: game.cases.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// How many positions have a finding: one before each move, or the one of a lone FEN tag.
    pub fn size(game: &Game) -> usize {
        game.moves.len().max(usize::from(game.tag("FEN").is_some()))
    }

    /// Visits those positions on all threads. An error is the first in the game, whoever met it.
    pub fn each<T: Send>(
        &self,
        visit: impl Fn(usize) -> Result<T, String> + Send + Sync,
    ) -> Result<Vec<T>, String> {
        let indices = (0..Review::size(self.game)).into_par_iter().with_max_len(1);
        let results: Vec<_> = indices.map(visit).collect();
        results.into_iter().collect()
    }

    pub fn analysis(&self, index: usize) -> Result<Arc<Analysis>, String> {
        let analyse = || self.analyst.analyse(&self.game.cases[index], None);
        self.analyses[index].get_or_init(analyse).clone()
    }

    pub fn finding(&self, index: usize) -> Result<Finding, String> {
        let turn = self.game.moves.get(index).map(|&played| {
            let tactic = played.map_or(Ok(None), |m| self.tactic(index, m))?;
            let allowed = match (played, &tactic) {
                (None, _) | (_, Some(Tactic::Found(_))) => None,
                (Some(m), _) => self.allowed(index, m)?,
            };
            Ok::<_, String>(Turn {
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
    pub fn is_news(&self, index: usize) -> Result<bool, String> {
        Ok(self.has_tactic(index)? && !self.follows_up(index)?)
    }

    fn tactic(&self, index: usize, played: Move) -> Result<Option<Tactic>, String> {
        if !self.has_tactic(index)? {
            return Ok(None);
        }
        Ok(match self.if_as_good(index, played)? {
            Some(found) => (!self.follows_up(index)?).then_some(Tactic::Found(found)),
            None => (!self.is_borne_out(index)?).then_some(Tactic::Missed),
        })
    }

    fn allowed(&self, index: usize, played: Move) -> Result<Option<Arc<Analysis>>, String> {
        let had_choice = self.game.cases[index].position.count_moves() > 1;
        if !had_choice || !self.is_news(index + 1)? {
            return Ok(None);
        }
        let reply = self.analysis(index + 1)?;
        let costs = worth(&reply) >= in_pawns(self.values.haul(played)) + MARGIN;
        // A sacrifice offers material on purpose.
        let is_meant = costs && self.analysis(index)?.line.first() == Some(&played);
        Ok((costs && !is_meant).then_some(reply))
    }

    fn has_tactic(&self, index: usize) -> Result<bool, String> {
        let analysis = self.analysis(index)?;
        Ok(analysis.verdict.is_claim() && worth(&analysis) >= self.owed(index, &analysis) + MARGIN)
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

    /// The analysis of the move played, if it is proven to do as well as the key move.
    fn if_as_good(&self, index: usize, played: Move) -> Result<Option<Arc<Analysis>>, String> {
        let best = self.analysis(index)?;
        if best.line.first() == Some(&played) {
            return Ok(Some(best));
        }
        let own = self
            .analyst
            .analyse(&self.game.cases[index], Some(played))?;
        Ok((own.verdict.is_claim() && worth(&own) >= worth(&best) - MARGIN).then_some(own))
    }

    /// Whether this only collects what the player's last move had already won.
    fn follows_up(&self, index: usize) -> Result<bool, String> {
        let Some(earlier) = index.checked_sub(2) else {
            return Ok(false);
        };
        let Some(played) = self.game.moves[earlier] else {
            return Ok(false);
        };
        Ok(self.has_tactic(earlier)?
            && self.prospect(index)? <= self.prospect(earlier)? + MARGIN
            && self.if_as_good(earlier, played)?.is_some())
    }

    /// Whether the game shows that the move played may have done as well after all. The reasoner
    /// proves only some of the good moves, and a player must not be blamed for a better one.
    fn is_borne_out(&self, index: usize) -> Result<bool, String> {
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
    fn prospect(&self, index: usize) -> Result<f64, String> {
        let position = &self.game.cases[index].position;
        let balance = self.values.balance(position, position.turn());
        Ok(in_pawns(balance) + worth(&*self.analysis(index)?))
    }
}

/// In pawns. Any mate is worth more than any gain.
pub(in crate::cli) fn worth(analysis: &Analysis) -> f64 {
    match analysis.verdict {
        Verdict::Mate(_) => f64::INFINITY,
        Verdict::Gain(pawns) => pawns,
        Verdict::None | Verdict::Unknown => 0.0,
    }
}
