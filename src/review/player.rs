//! Choosing a move: a proven tactic if there is one, and otherwise what the search finds.

use std::time::Instant;

use crate::board::{Game, Move};
use crate::judge::{Estimator, Found, Limits, Method, Searcher, Weights};
use crate::reason::{Analysis, Question, Reasoner, Verdict};

/// The reasoner gets one part in this many of a move's time or nodes.
const PARTS: u32 = 4;
/// A cautious rate, since an analysis that has to be interrupted yields nothing.
const POSITIONS_PER_SECOND: f64 = 100_000.0;

pub(crate) struct Player {
    pub searcher: Searcher,
    pub estimator: Estimator,
    pub reasoner: Reasoner,
    pub reasons: bool,
    /// The most positions that the reasoner visits for one move.
    pub budget: u64,
}

/// What a player has to tell while it thinks.
pub(crate) enum News<'a> {
    Proven(&'a Analysis),
    Found(&'a Found),
    /// A production failed, and the search takes over.
    Fault(String),
}

impl Player {
    pub fn new(reasoner: Reasoner, megabytes: usize) -> Player {
        Player {
            searcher: Searcher::new(megabytes),
            estimator: Estimator {
                method: Method::default(),
                weights: Weights::of(reasoner.library()),
            },
            budget: reasoner.budget(),
            reasoner,
            reasons: true,
        }
    }

    /// A tactic that is proven within the limits and fit to be played.
    pub fn prove(&self, game: &Game, limits: &Limits) -> Result<Option<Analysis>, String> {
        let analysis = self.reason(game, limits)?;
        Ok(analysis.filter(|analysis| is_playable(analysis, game, limits)))
    }

    /// `None` means that there is no legal move.
    pub fn choose(&mut self, game: &Game, limits: &Limits, tell: impl Fn(News)) -> Option<Move> {
        let (start, mut visited) = (Instant::now(), 0);
        match self.reason(game, limits) {
            Ok(Some(analysis)) if is_playable(&analysis, game, limits) => {
                tell(News::Proven(&analysis));
                return Some(analysis.line[0]);
            }
            Ok(analysis) => visited = analysis.map_or(0, |analysis| analysis.visited),
            Err(fault) => tell(News::Fault(fault)),
        }
        let rest = Limits {
            nodes: limits.nodes.map(|nodes| nodes.saturating_sub(visited)),
            usual_time: (limits.usual_time).map(|time| time.saturating_sub(start.elapsed())),
            ..limits.clone()
        };
        let report = |found: &Found| {
            let nodes = found.nodes + visited;
            tell(News::Found(&Found {
                nodes,
                ..found.clone()
            }));
        };
        let found = self.searcher.search(game, &self.estimator, &rest, report);
        found.map(|found| found.line[0])
    }

    /// The analysis, unless the reasoner is not to be asked or runs out of time.
    fn reason(&self, game: &Game, limits: &Limits) -> Result<Option<Analysis>, String> {
        let now = Instant::now();
        let most_time = limits.deadline.map(|end| end.duration_since(now));
        let by_time = (limits.usual_time.or(most_time))
            .map(|time| (time.as_secs_f64() * POSITIONS_PER_SECOND) as u64);
        let shares = by_time.into_iter().chain(limits.nodes);
        let budget = shares.fold(self.budget, |least, all| least.min(all / u64::from(PARTS)));
        if !self.reasons || budget == 0 || limits.depth.is_some_and(|depth| depth <= 1) {
            return Ok(None);
        }
        let stop = limits.stop.or_at(most_time.map(|time| now + time / 2));
        let mut question = Question::new(*game.position()).cancelled_by(&stop);
        question.last = game.last();
        match self.reasoner.clone().with_budget(budget).analyse(&question) {
            Ok(analysis) => Ok(Some(analysis)),
            Err(error) if error.is_cancelled() => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// A proof knows neither what was asked for nor the positions that the game has already seen.
fn is_playable(analysis: &Analysis, game: &Game, limits: &Limits) -> bool {
    let is_enough = match (analysis.verdict, limits.mate) {
        (Verdict::Mate(moves), Some(most)) => moves <= most,
        (verdict, most) => verdict.is_claim() && most.is_none(),
    };
    let key = analysis.line.first();
    is_enough && key.is_some_and(|&m| limits.allows(m) && !invites_repetition(game, m))
}

/// Whether the legal move, or some reply to it, brings back an earlier position.
fn invites_repetition(game: &Game, m: Move) -> bool {
    let next = game.position().after(m);
    let replied = next
        .legal_moves()
        .into_iter()
        .map(|reply| next.after(reply));
    (replied.chain([next])).any(|position| game.earlier().iter().any(|p| p.repeats(&position)))
}
