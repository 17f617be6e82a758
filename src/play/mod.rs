//! Whole games: the estimators, the search over them, and the UCI engine. Nothing here feeds a verdict.

mod clock;
mod estimator;
mod game;
mod player;
mod search;
mod uci;
mod weights;

pub(crate) use estimator::{Estimate, Estimator, Method};
pub(crate) use game::Game;
pub(crate) use player::Player;
pub(crate) use search::{Limits, Searcher};
pub(crate) use uci::{Setup, protocol, serve};
pub(crate) use weights::{Term, Weight, Weights};
