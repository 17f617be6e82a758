//! The matcher's working memory, which holds nothing that a caller reads.

use super::memo::Memo;
use super::table::Table;
use crate::board::Move;
use crate::lisp::Value;

#[derive(Default)]
pub(crate) struct Scratch {
    pub registers: Vec<u64>,
    /// The moves of the loops still running.
    pub moves: Vec<Move>,
    pub memo: Memo,
    pub table: Table,
    /// What each condition has said of the move being sifted.
    pub verdicts: Vec<Option<bool>>,
    /// Values of type `Any`, which registers hold by index.
    pub boxed: Vec<Value>,
    /// Whether productions run on the naive matcher.
    pub is_naive: bool,
}

impl Scratch {
    pub fn clear(&mut self) {
        self.boxed.clear();
        self.memo.forget();
    }
}
