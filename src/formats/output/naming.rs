//! What the writers call a finding.

use crate::formats::input::Record;
use crate::review::Finding;

impl Finding {
    pub(super) fn id(&self, record: &Record) -> String {
        match &self.turn {
            Some(turn) => format!("{}-ply{}", record.id(), turn.ply),
            None => record.id(),
        }
    }
}
