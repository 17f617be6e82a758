//! Whole games: the estimators, the search over them, and the UCI engine. Nothing here feeds a verdict.

mod estimator;
mod game;
mod search;
mod weights;

pub(crate) use estimator::{Estimate, Estimator, Method};
pub(crate) use game::Game;
pub(crate) use search::{Limits, Searcher};
pub(crate) use weights::{Term, Weight, Weights};
