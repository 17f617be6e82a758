//! Lines of moves, and pasted text.

use std::io::Cursor;

use serde::Deserialize;
use serde_json::{Value as Json, json};
use zwischen::{Move, Position, Question, Reader, Record};

use crate::Refusal;

/// The page lists every record of a pasted text.
const MOST_RECORDS: usize = 2_000;

/// Moves in SAN or UCI notation, from a position.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Line {
    fen: String,
    moves: Vec<String>,
}

struct Played {
    positions: Vec<Position>,
    moves: Vec<Move>,
    warnings: Vec<String>,
}

impl Line {
    fn play(&self) -> Result<Played, Refusal> {
        let (start, warnings) = Position::from_fen(&self.fen).map_err(Refusal::of)?;
        let (mut positions, mut moves) = (vec![start], Vec::new());
        for (ply, text) in self.moves.iter().enumerate() {
            let m = positions[ply].parse_move(text).map_err(Refusal::of)?;
            positions.extend(positions[ply].play(m));
            moves.push(m);
        }
        Ok(Played {
            positions,
            moves,
            warnings,
        })
    }

    pub fn steps(&self) -> Result<Json, Refusal> {
        let Played {
            positions,
            moves,
            warnings,
        } = self.play()?;
        let steps = positions.iter().enumerate().map(|(ply, position)| {
            let last = ply.checked_sub(1).map(|ply| (positions[ply], moves[ply]));
            let legal = position.legal_moves().into_iter().map(|m| position.uci(m));
            json!({
                "fen": position.fen(),
                "uci": last.map(|(before, m)| before.uci(m)),
                "san": last.map(|(before, m)| before.san(m)),
                "legal": Vec::from_iter(legal),
            })
        });
        Ok(json!({ "steps": Vec::from_iter(steps), "warnings": warnings }))
    }

    pub fn end(&self) -> Result<Position, Refusal> {
        Ok(self.play()?.positions[self.moves.len()])
    }

    /// About the position at the end, or `only` one move in it.
    pub fn question(&self, only: Option<&str>) -> Result<Question, Refusal> {
        let Played {
            positions, moves, ..
        } = self.play()?;
        let question = match moves.is_empty() {
            true => Question::new(positions[0]),
            false => Question::after_moves(positions[0], &moves)?,
        };
        let only = only.map(|text| positions[moves.len()].parse_move(text));
        Ok(match only.transpose().map_err(Refusal::of)? {
            Some(m) => question.only_move(m),
            None => question,
        })
    }
}

pub fn entries(text: String) -> Result<Json, Refusal> {
    let mut reader = Reader::new("the text", Cursor::new(text), None)?;
    let records = Vec::from_iter(reader.by_ref().take(MOST_RECORDS + 1));
    let entries = Vec::from_iter(records.iter().map(|one| entry(one, reader.leftover())));
    match entries.len() > MOST_RECORDS {
        true => Err(Refusal::of(format!(
            "the playground takes at most {MOST_RECORDS} games or positions at once"
        ))),
        false => Ok(entries.into()),
    }
}

fn entry(record: &Record, leftover: Option<String>) -> Json {
    let mut notes = record.warnings();
    notes.extend(leftover);
    let line = record
        .line()
        .inspect_err(|fault| notes.push(fault.to_string()));
    let line = line.ok().map(|(start, moves)| {
        let played = Vec::from_iter(moves.iter().map_while(|&m| Some(start.uci(m?))));
        if played.len() < moves.len() {
            notes.push("The game is shown up to its first null move.".into());
        }
        json!({ "fen": start.fen(), "moves": played })
    });
    let players = record.tag("White").zip(record.tag("Black"));
    let title = players.map_or_else(
        || record.id(),
        |(white, black)| format!("{white} – {black}"),
    );
    json!({ "id": record.id(), "title": title, "line": line, "notes": notes })
}
