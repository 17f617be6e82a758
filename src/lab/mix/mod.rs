//! An engine made of engines: all of them think, and a method picks the move.

mod engine;
mod method;
mod recipe;
mod team;

pub(crate) use method::Range;
pub(crate) use recipe::Recipe;
pub(crate) use team::Team;
