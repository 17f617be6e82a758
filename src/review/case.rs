//! A position as a file or a game gives it.

use crate::board::{Move, Position};
use crate::reason::Question;

/// A position to analyse. Solutions and labels never get into one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Case {
    pub position: Position,
    /// The position before, and the move that led here.
    pub reached_by: Option<(Position, Move)>,
}

impl Case {
    pub fn new(position: Position) -> Case {
        Case {
            position,
            reached_by: None,
        }
    }

    pub fn after(&self, m: Move) -> Case {
        Case {
            position: self.position.after(m),
            reached_by: Some((self.position, m)),
        }
    }

    pub fn question(&self) -> Question {
        let mut question = Question::new(self.position);
        question.last = self.reached_by;
        question
    }
}
