//! Estimates of who stands better: the estimators and the search over them. Nothing here makes a claim.

mod estimator;
mod search;
mod weights;

pub(crate) use estimator::{Estimate, Estimator, Method};
pub(crate) use search::{Found, Limits, Searcher};
pub(crate) use weights::{Term, Weight, Weights};
