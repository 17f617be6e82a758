//! The review's front door.

use super::{Finding, GameQuestion, Review};
use crate::lisp::Error;
use crate::reason::{Analysis, Question, Reasoner};

/// Answers as the command line does, for positions and for games. It can be shared between threads.
#[derive(Clone)]
pub struct Reviewer {
    pub(crate) reasoner: Reasoner,
}

impl Reviewer {
    /// A reviewer that proves with this reasoner.
    pub fn new(reasoner: Reasoner) -> Reviewer {
        Reviewer { reasoner }
    }

    /// Answers a question about one position.
    pub fn analyse(&self, question: &Question) -> Result<Analysis, Error> {
        self.reasoner.analyse(question)
    }

    /// A finding for each move of a game. The work is shared among rayon's threads.
    pub fn annotate(&self, game: &GameQuestion) -> Result<Vec<Finding>, Error> {
        Review::new(self, game).findings(game.moves.len())
    }
}
