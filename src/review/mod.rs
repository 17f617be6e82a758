//! What is said of a position, a move or a whole game, and the choice of a move to play.

mod case;
mod finding;
mod game;
mod player;
mod question;
mod reviewer;

pub(crate) use case::Case;
pub use finding::{Finding, Tactic, Turn};
pub(crate) use game::{Review, worth};
pub(crate) use player::{News, Player};
pub use question::GameQuestion;
pub use reviewer::Reviewer;
