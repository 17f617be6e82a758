//! Instruments for libraries and engines: scores, matches, likeness, mixtures, merit, evolution and learning.

pub(crate) mod compare;
pub(crate) mod diagnose;
pub(crate) mod duel;
pub(crate) mod elo;
pub(crate) mod evolve;
pub(crate) mod learn;
pub(crate) mod merit;
pub(crate) mod mix;
pub(crate) mod opening;
pub(crate) mod puzzles;
pub(crate) mod score;
pub(crate) mod similarity;

/// Called for each game played or puzzle tried.
pub(crate) type Tick<'a> = &'a (dyn Fn() + Sync);
