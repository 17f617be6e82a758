//! What the writers call a finding, and what it proves.

use crate::formats::input::Record;
use crate::reason::{Analysis, Verdict};
use crate::review::Finding;

impl Finding {
    pub(super) fn id(&self, record: &Record) -> String {
        match &self.turn {
            Some(turn) => format!("{}-ply{}", record.id(), turn.ply),
            None => record.id(),
        }
    }
}

/// What is proven, as the object of a sentence: `mate in 2 (backRankMate)`.
pub(super) fn prize(analysis: &Analysis) -> String {
    let prize = match analysis.verdict {
        Verdict::Mate(moves) => format!("mate in {moves}"),
        Verdict::Gain(1.0) => "a gain of 1 pawn".into(),
        Verdict::Gain(pawns) => format!("a gain of {pawns} pawns"),
        Verdict::None => "no tactic".into(),
        Verdict::Unknown => "nothing proven".into(),
    };
    match analysis.themes.is_empty() {
        true => prize,
        false => format!("{prize} ({})", analysis.themes.join(", ")),
    }
}
