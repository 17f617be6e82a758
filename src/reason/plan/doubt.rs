//! The measure by which the search chooses what to work on.

/// How unlikely something is to work, in tenths of ChessLisp's unit. Doubts add along a line.
pub(crate) type Doubt = i32;

pub(crate) const HOPELESS: Doubt = 1_000_000;

pub(crate) fn tenths(doubt: f64) -> Doubt {
    (doubt.clamp(0.0, 1000.0) * 10.0 + 0.5) as Doubt
}
