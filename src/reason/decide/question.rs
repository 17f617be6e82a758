//! What the reasoner is asked.

use crate::board::{Move, Position};
use crate::lisp::Cancel;

/// A position to analyse, and what to ask about it.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) position: Position,
    pub(crate) last: Option<(Position, Move)>,
    pub(crate) only_move: Option<Move>,
    pub(crate) all: bool,
    pub(crate) checks_plans: bool,
    pub(crate) traces: bool,
    pub(crate) cancel: Cancel,
}

impl Question {
    /// Asks for the best tactic of the side to move.
    pub fn new(position: Position) -> Question {
        Question {
            position,
            last: None,
            only_move: None,
            all: false,
            checks_plans: false,
            traces: false,
            cancel: Cancel::new(),
        }
    }

    /// Gives the move that led to the position, which some themes depend on.
    #[must_use]
    pub fn reached_by(self, previous: Position, m: Move) -> Question {
        Question {
            last: Some((previous, m)),
            ..self
        }
    }

    /// Asks what this one move achieves, or how it is refuted.
    #[must_use]
    pub fn only_move(self, m: Move) -> Question {
        Question {
            only_move: Some(m),
            ..self
        }
    }

    /// Asks for the other first moves that do as well.
    #[must_use]
    pub fn all(self, all: bool) -> Question {
        Question { all, ..self }
    }

    /// Lets another thread stop this question, which then fails with an error that
    /// [`is_cancelled`](crate::Error::is_cancelled). Other questions go on.
    #[must_use]
    pub fn cancelled_by(self, cancel: &Cancel) -> Question {
        let cancel = cancel.clone();
        Question { cancel, ..self }
    }

    /// Asks for the plans that the search tried, and what stopped each.
    pub(crate) fn tracing(self) -> Question {
        Question {
            traces: true,
            ..self
        }
    }

    /// Asks what became of each plan for the first move.
    pub(crate) fn checking_plans(self) -> Question {
        Question {
            checks_plans: true,
            ..self
        }
    }
}
