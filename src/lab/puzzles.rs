//! Puzzles with their solutions. The reasoner is only ever handed the question.

use rayon::prelude::*;

use super::Tick;
use crate::board::Move;
use crate::formats::input::{Content, Kind, Record};
use crate::lisp::Error;
use crate::reason::{Analysis, Question, Reasoner};

#[derive(Debug)]
pub(crate) struct Puzzle {
    pub question: Question,
    keys: Vec<Move>,
}

impl Puzzle {
    /// A row of Lichess's table, or an EPD line with `bm`.
    pub fn read(record: &Record, content: &Content) -> Result<Puzzle, String> {
        let Content::Position(case) = content else {
            return Err("a game is no puzzle: give a Lichess table, or EPD with bm".into());
        };
        let keys = solution(record).into_iter();
        let keys = keys.map(|text| case.position.parse_move(text));
        let keys: Vec<_> = (keys.collect::<Result<_, _>>())
            .map_err(|fault| format!("in the solution, {fault}"))?;
        if keys.is_empty() {
            return Err("there is no solution: give a Lichess table, or EPD with bm".into());
        }
        let question = case.question();
        Ok(Puzzle { question, keys })
    }

    /// It takes a proof, and not just the right guess. Any mate in one is right, as on Lichess.
    pub fn is_solved_by(&self, analysis: &Analysis) -> bool {
        let mates = |m| analysis.position.after(m).is_checkmate();
        let key = analysis.line.first();
        key.is_some_and(|&m| self.keys.contains(&m) || mates(m))
    }
}

/// How many of the puzzles a reasoner solves.
pub(crate) fn solved(
    reasoner: &Reasoner,
    puzzles: Vec<&Puzzle>,
    tick: Tick,
) -> Result<usize, Error> {
    let solves = |puzzle: &Puzzle| {
        let analysis = reasoner.analyse(&puzzle.question)?;
        tick();
        Ok(usize::from(puzzle.is_solved_by(&analysis)))
    };
    puzzles.into_par_iter().map(solves).sum()
}

fn solution(record: &Record) -> Vec<&str> {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '"'));
        words.filter(|word| !word.is_empty())
    }
    let entry = &record.entry;
    if let Kind::Table {
        columns,
        is_puzzles: true,
    } = &record.source.kind
    {
        let mut cells = columns.iter().zip(&entry.cells);
        let moves = cells.find(|(name, _)| name.eq_ignore_ascii_case("moves"));
        return Vec::from_iter(moves.and_then(|(_, cell)| words(cell).nth(1)));
    }
    let best = entry.operations.iter().filter(|op| op.code == "bm");
    best.flat_map(|op| words(&op.operands)).collect()
}
