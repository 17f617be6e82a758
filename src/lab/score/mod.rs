//! Scores the records that `annotate` wrote against what a file knows to be right.

mod solving;
mod themes;

use serde::Deserialize;

use crate::board::{Move, Position};

pub(crate) use solving::solving;
pub(crate) use themes::themes;

/// The fields of a record that are scored.
#[derive(Deserialize)]
pub(crate) struct Answer {
    id: String,
    fen: String,
    #[serde(rename = "move")]
    key: Option<String>,
    pv: Option<Vec<String>>,
    candidate: Option<String>,
    themes: Vec<String>,
    stats: Stats,
}

#[derive(Deserialize)]
struct Stats {
    nodes: u64,
    visited: u64,
}

/// What scoring has to say.
#[derive(Default)]
pub(crate) struct Score {
    /// A line for each record that falls short.
    pub misses: Vec<String>,
    pub details: Vec<String>,
    pub figures: Vec<(&'static str, f64)>,
}

impl Answer {
    /// Fails unless the record is about the position. Counters and rights may be written otherwise.
    pub fn check(&self, position: &Position) -> Result<(), String> {
        match self
            .fen
            .split(' ')
            .take(2)
            .eq(position.fen().split(' ').take(2))
        {
            true => Ok(()),
            false => Err(format!(
                "the record {} is about another position than {position:?}",
                self.id
            )),
        }
    }

    fn read(&self, position: &Position, text: Option<&String>) -> Result<Option<Move>, String> {
        let m = text.map(|text| position.parse_move(text)).transpose();
        m.map_err(|fault| format!("in the record {}, {fault}", self.id))
    }
}

impl Score {
    /// The figures as `name=value`, on one line.
    pub fn summary(&self) -> String {
        let pair = |(name, value): &(_, f64)| format!("{name}={}", (value * 100.0).round() / 100.0);
        Vec::from_iter(self.figures.iter().map(pair)).join(" ")
    }
}

pub(crate) fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}
