//! Games in PGN.
//!
//! pgn-reader skips what it cannot parse and knows no line numbers, so this reader is our own, and
//! the tests use pgn-reader as a second opinion. `split` finds where games end, `lexeme` names
//! their parts, and `replay` plays the moves.

mod lexeme;
mod notation;
mod replay;
mod split;

use super::Case;
use crate::board::{Move, Position};

pub(super) use lexeme::{starts_moves, starts_tag};
pub(super) use split::Games;

/// A game whose every move, in the variations too, is legal.
#[derive(Debug, PartialEq)]
pub(crate) struct Game {
    /// Lines of text that stood before the game and belong to none.
    pub preamble: Vec<String>,
    pub tags: Vec<Tag>,
    pub tokens: Vec<Token>,
    pub result: &'static str,
    /// The position before each move of the main line, and after the last.
    pub cases: Vec<Case>,
    /// The main line. `None` is a null move.
    pub moves: Vec<Option<Move>>,
}

impl Game {
    /// How many positions have a finding: one before each move, or the one of a lone FEN tag.
    pub fn size(&self) -> usize {
        self.moves.len().max(usize::from(self.tag("FEN").is_some()))
    }

    pub fn tag(&self, name: &str) -> Option<String> {
        find_tag(&self.tags, name).map(Tag::value)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub name: String,
    /// What stands between the quotes, with its escapes.
    pub escaped: String,
}

impl Tag {
    pub fn new(name: &str, value: &str) -> Tag {
        Tag {
            name: name.into(),
            escaped: escape(value),
        }
    }

    pub fn value(&self) -> String {
        unescape(&self.escaped)
    }
}

/// A part of a game's moves, in the order written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Move {
        number: u32,
        is_white: bool,
        san: String,
    },
    Nag(u8),
    Comment(String),
    StartVariation,
    EndVariation,
}

impl Token {
    /// `None` is a null move.
    pub fn of_move(position: &Position, m: Option<Move>) -> Token {
        Token::Move {
            number: position.move_number(),
            is_white: position.turn().is_white(),
            san: m.map_or_else(|| "--".into(), |m| position.san(m)),
        }
    }
}

fn find_tag<'a>(tags: &'a [Tag], name: &str) -> Option<&'a Tag> {
    tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
}

/// The text as it may stand between quotes on one line.
pub(super) fn escape(text: &str) -> String {
    let one_line = text.replace(char::is_control, " ");
    one_line.replace('\\', "\\\\").replace('"', "\\\"")
}

/// Undoes `\"` and `\\`. Any other backslash is text.
pub(super) fn unescape(text: &str) -> String {
    let parts = text.split("\\\\").map(|part| part.replace("\\\"", "\""));
    parts.collect::<Vec<_>>().join("\\")
}

#[cfg(test)]
mod tests;
