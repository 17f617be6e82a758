//! PGN: games with our notes among their own, and positions as puzzles.

mod layout;
mod notes;

use super::{Writer, one_line};
use crate::formats::input::{Fault, Game, Kind, Record, Tag, Token};
use crate::review::Finding;

pub(crate) use layout::game as lay_out_game;
use notes::Notes;

pub(crate) struct Pgn;

impl Writer for Pgn {
    fn position(&self, record: &Record, finding: &Finding) -> String {
        let tokens = notes::solution(finding);
        layout::game(&[], &puzzle_tags(record, finding), &tokens, "*")
    }

    fn game(&self, _: &Record, game: &Game, findings: &[Finding]) -> String {
        let mut parts = by_main_move(&game.tokens).into_iter();
        let mut tokens = parts.next().unwrap_or_default().to_vec();
        // A note of ours before the first move speaks for the whole game.
        let findings = if notes::are_among(&tokens) {
            &[]
        } else {
            findings
        };
        let setting = findings.iter().find(|finding| finding.turn.is_none());
        tokens.extend(setting.and_then(notes::on_position));
        let mut findings = findings.iter();
        for (index, part) in parts.enumerate() {
            let is_last = index + 1 == game.moves.len();
            let finding = findings.next().filter(|_| !notes::are_among(part));
            let notes = finding.map(|finding| notes::on_move(finding, part, is_last));
            tokens.extend(merged(part, notes.unwrap_or_default()));
        }
        layout::game(&game.preamble, &game.tags, &tokens, game.result)
    }

    fn fault(&self, record: &Record, fault: &Fault) -> String {
        let text = &record.entry.text;
        if record.source.kind == Kind::Games && !text.is_empty() {
            return format!("{text}\n\n");
        }
        let lines: String = text.lines().map(|line| format!("% {line}\n")).collect();
        format!("% {}\n{lines}\n", one_line(&fault.to_string()))
    }
}

/// What comes before the first move, then each move of the main line with all that follows it.
fn by_main_move(tokens: &[Token]) -> Vec<&[Token]> {
    let mut parts = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Token::StartVariation => depth += 1,
            Token::EndVariation => depth -= 1,
            Token::Move { .. } if depth == 0 => {
                parts.push(&tokens[start..index]);
                start = index;
            }
            _ => {}
        }
    }
    parts.push(&tokens[start..]);
    parts
}

/// A move with its author's notes first and ours after them, kind by kind.
fn merged(part: &[Token], notes: Notes) -> Vec<Token> {
    let variations = part
        .iter()
        .position(|token| *token == Token::StartVariation);
    let (own, variations) = part.split_at(variations.unwrap_or(part.len()));
    let mut tokens = own.to_vec();
    if !own.iter().any(|token| matches!(token, Token::Nag(1..=6))) {
        tokens.splice(1..1, notes.nag.map(Token::Nag));
    }
    tokens.extend(notes.comments);
    tokens.extend_from_slice(variations);
    tokens.extend(notes.variations);
    tokens
}

fn puzzle_tags(record: &Record, finding: &Finding) -> Vec<Tag> {
    let id = finding.id(record);
    let roster = [
        ("Event", &*id),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
    ];
    let given = |name| record.game().and_then(|game| game.tag(name));
    let tags =
        roster.map(|(name, default)| Tag::new(name, given(name).as_deref().unwrap_or(default)));
    let position = finding.position();
    let mut tags = Vec::from(tags);
    tags.push(Tag::new("Result", "*"));
    if position.is_chess960() {
        tags.push(Tag::new("Variant", "Chess960"));
    }
    tags.push(Tag::new("SetUp", "1"));
    tags.push(Tag::new("FEN", &position.fen()));
    tags.push(Tag::new("PuzzleId", &id));
    if !finding.analysis.themes.is_empty() {
        tags.push(Tag::new("Themes", &finding.analysis.themes.join(" ")));
    }
    tags
}
