//! Instruments for libraries and engines: matches, likeness, mixtures, merit and evolution.

pub(crate) mod bench;
pub(crate) mod duel;
pub(crate) mod elo;
pub(crate) mod evolve;
pub(crate) mod game;
pub(crate) mod merit;
pub(crate) mod mix;
pub(crate) mod puzzles;
pub(crate) mod similarity;
pub(crate) mod uci;
pub(crate) mod workers;
