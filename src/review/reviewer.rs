//! The review's front door.

use std::sync::{Arc, Mutex, PoisonError};

use super::counsel::Counsel;
use super::{Finding, GameQuestion, Review};
use crate::judge::{BuiltIn, Estimator, Judge};
use crate::lisp::Error;
use crate::reason::{Analysis, Question, Reasoner};

/// A reasoner with a judge beside it. It answers as the command line does, for positions and for
/// games, and can be shared between threads.
#[derive(Clone)]
pub struct Reviewer {
    pub(crate) reasoner: Reasoner,
    pub(super) estimator: Estimator,
    judges: Option<Arc<Judges>>,
    nodes: u64,
}

type Hire = dyn Fn(&Reviewer) -> Box<dyn Judge> + Send + Sync;

/// A question borrows an idle judge or hires one, so there are as many as threads at work.
struct Judges {
    idle: Mutex<Vec<Box<dyn Judge>>>,
    hire: Arc<Hire>,
}

impl Reviewer {
    /// The most nodes that the judge searches for one question, unless
    /// [`Reviewer::with_judge_nodes`] says otherwise. Most questions need a small part of them.
    pub const DEFAULT_JUDGE_NODES: u64 = 250_000;

    /// A reviewer with the built-in judge, which uses the weights of the reasoner's library.
    pub fn new(reasoner: Reasoner) -> Reviewer {
        let reviewer = Reviewer {
            estimator: Estimator::of(reasoner.library()),
            reasoner,
            judges: None,
            nodes: Reviewer::DEFAULT_JUDGE_NODES,
        };
        reviewer.with_judge(|own| Box::new(BuiltIn::new(own.estimator.clone(), own.nodes)))
    }

    /// Sets the most nodes that the judge searches for one question.
    #[must_use]
    pub fn with_judge_nodes(self, nodes: u64) -> Reviewer {
        let afresh = |judges: Arc<Judges>| {
            Arc::new(Judges {
                idle: Mutex::default(),
                hire: Arc::clone(&judges.hire),
            })
        };
        Reviewer {
            judges: self.judges.map(afresh),
            nodes,
            ..self
        }
    }

    /// The prover alone: no judgement, and in games only the marks that proofs give.
    #[must_use]
    pub fn without_judge(self) -> Reviewer {
        Reviewer {
            judges: None,
            ..self
        }
    }

    pub(crate) fn with_judge(
        self,
        hire: impl Fn(&Reviewer) -> Box<dyn Judge> + Send + Sync + 'static,
    ) -> Reviewer {
        let judges = Judges {
            idle: Mutex::default(),
            hire: Arc::new(hire),
        };
        Reviewer {
            judges: Some(Arc::new(judges)),
            ..self
        }
    }

    /// The same reviewer, and the same judges, with another budget for the prover.
    pub(crate) fn with_budget(self, budget: u64) -> Reviewer {
        Reviewer {
            reasoner: self.reasoner.with_budget(budget),
            ..self
        }
    }

    /// Answers a question about one position. It also fails if an outside judge does.
    pub fn analyse(&self, question: &Question) -> Result<Analysis, Error> {
        let judged = self.consult(question, |counsel| match question.only_move {
            Some(m) => self.weigh_move(question, m, counsel),
            None => Ok(self
                .examine(question, counsel, self.reasoner.budget(), None)?
                .analysis),
        });
        judged.unwrap_or_else(|| self.reasoner.analyse(question))
    }

    /// A finding for each move of a game. The work is shared among rayon's threads.
    pub fn annotate(&self, game: &GameQuestion) -> Result<Vec<Finding>, Error> {
        Review::new(self, game).findings(game.moves.len())
    }

    /// `None` without a judge.
    pub(super) fn consult<T>(
        &self,
        question: &Question,
        work: impl FnOnce(&Counsel) -> Result<T, Error>,
    ) -> Option<Result<T, Error>> {
        let judges = self.judges.as_ref()?;
        let idle = || judges.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let borrowed = idle().pop();
        let judge = borrowed.unwrap_or_else(|| (judges.hire)(self));
        Some(
            Counsel::begin(judge, self.nodes, &question.cancel).and_then(|counsel| {
                let outcome = work(&counsel);
                idle().push(counsel.end());
                outcome
            }),
        )
    }
}
