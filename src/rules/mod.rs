//! Productions: their syntax, checker, compiler and matchers, and the store of what they post.
//! This layer knows no search.

mod assemble;
mod code;
mod compile;
mod conflicts;
mod draft;
mod examples;
mod facts;
mod forms;
mod intrinsics;
mod library;
mod lint;
mod lower;
mod machine;
mod manual;
mod matcher;
mod memo;
mod meter;
mod mirror;
mod naive;
mod natives;
mod print;
mod priorities;
mod program;
mod remarks;
mod scene;
mod schedule;
mod sentence;
mod syntax;
#[cfg(test)]
mod tests;
mod things;
pub mod timing;
mod weights;
mod why;
mod word;
mod world;

pub(crate) use draft::draft;
pub(crate) use examples::Example;
pub use library::Library;
pub(crate) use library::lisp_files;
pub(crate) use meter::{Account, Meter};
pub(crate) use natives::to_error;
pub(crate) use priorities::{PRIORITY_RANGE, Priorities, Priority};
pub(crate) use program::{Action, Effect, PlanStep, Program};
pub(crate) use scene::Scene;
pub(crate) use sentence::listed;
pub(crate) use things::set_in;
pub(crate) use weights::{WEIGHT_RANGE, WEIGHTS_VERSION};
pub(crate) use why::Diagnosis;
pub(crate) use word::{Played, Word};
pub(crate) use world::{Budget, Halt, Row, SceneId, World};

/// A plan whose gain is this many pawns or more hopes for mate. ChessLisp calls it `Mate`.
pub(crate) const MATE_GAIN: f64 = 500.0;

/// The most positions that one production may look at when it is run alone, outside any search.
pub(crate) const LOOK_AHEAD: u64 = 200_000;
