//! What a batch run has to say about one position. Writers turn it into text.

use std::sync::Arc;

use super::input::{Content, Game, Record};
use crate::board::{Move, Position};
use crate::reason::{Analysis, Verdict};

#[derive(Debug)]
pub(crate) struct Finding {
    pub analysis: Arc<Analysis>,
    /// Set when the position comes before a move of a game.
    pub turn: Option<Turn>,
    /// What the productions that were searched for posted.
    pub instances: Vec<String>,
}

/// A move of a game, and what it did about the tactics on the board.
#[derive(Debug)]
pub(crate) struct Turn {
    /// Counts the main line's half-moves from 1.
    pub ply: usize,
    /// `None` is a null move.
    pub played: Option<Move>,
    pub tactic: Option<Tactic>,
    /// The tactic that the move gave the opponent.
    pub allowed: Option<Arc<Analysis>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Tactic {
    /// With the analysis of the move played, which need not be the key move.
    Found(Arc<Analysis>),
    Missed,
}

impl Tactic {
    pub fn name(&self) -> &'static str {
        match self {
            Tactic::Found(_) => "found",
            Tactic::Missed => "missed",
        }
    }
}

impl Finding {
    pub fn new(analysis: Arc<Analysis>) -> Finding {
        Finding {
            analysis,
            turn: None,
            instances: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.analysis.position
    }

    pub fn id(&self, record: &Record) -> String {
        match &self.turn {
            Some(turn) => format!("{}-ply{}", record.id(), turn.ply),
            None => record.id(),
        }
    }

    pub fn tactic(&self) -> Option<&Tactic> {
        self.turn.as_ref()?.tactic.as_ref()
    }

    /// The key move of the tactic that the move played allowed, in UCI.
    pub fn allowed_move(&self) -> Option<String> {
        let allowed = self.turn.as_ref()?.allowed.as_ref()?;
        Some(allowed.position.uci(*allowed.line.first()?))
    }

    /// The move played, in SAN.
    pub fn played(&self) -> Option<String> {
        let played = self.turn.as_ref()?.played;
        Some(played.map_or_else(|| "--".into(), |m| self.position().san(m)))
    }
}

impl Record {
    pub fn game(&self) -> Option<&Game> {
        match &self.entry.content {
            Ok(Content::Game(game)) => Some(game),
            _ => None,
        }
    }
}

/// What is proven, as the object of a sentence: `mate in 2 (backRankMate)`.
pub(crate) fn prize(analysis: &Analysis) -> String {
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
