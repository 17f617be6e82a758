//! Where our lines go. Lichess cannot import a game in which two branches start with the same move.

use super::notes::Notes;
use crate::formats::input::Token;

/// What comes before the first move, and each move of the main line with all that follows it.
pub(in crate::formats::output) fn by_main_move(tokens: &[Token]) -> (&[Token], Vec<&[Token]>) {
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
    (parts.remove(0), parts)
}

/// Moves each line to the move of the game at which it parts from it. Where it cannot be a
/// variation, because the game ends first or the author has one that starts alike, it is a comment.
pub(super) fn place(notes: &mut [Notes], game: &[&[Token]]) {
    // Backwards, so that a move's own line wins over one that reaches it from earlier.
    for index in (0..notes.len()).rev() {
        for line in std::mem::take(&mut notes[index].lines) {
            let (_, moves) = by_main_move(&line);
            let followed = moves
                .iter()
                .zip(&game[index..])
                .take_while(|(ours, theirs)| ours[0] == theirs[0]);
            let followed = followed.count();
            let (at, rest) = (index + followed, &moves[followed..]);
            let Some(first) = rest.first().map(|part| &part[0]) else {
                continue;
            };
            let Some(played) = game.get(at) else {
                notes[at - 1].comments.push(as_comment(rest));
                continue;
            };
            let is_taken = |m: &Token| {
                *m == played[0]
                    || branches(played)
                        .iter()
                        .any(|branch| first_move(branch) == Some(m))
                    || notes[at].lines.iter().any(|ours| ours[0] == *m)
            };
            if !is_taken(first) {
                // The other defences to this move are its siblings.
                let remarks = rest[0]
                    .iter()
                    .take_while(|token| **token != Token::StartVariation);
                let main = remarks
                    .chain(rest[1..].iter().copied().flatten())
                    .cloned()
                    .collect();
                let others = branches(rest[0])
                    .into_iter()
                    .filter(|other| !is_taken(&other[0]));
                let lines = Vec::from_iter([main].into_iter().chain(others.map(<[Token]>::to_vec)));
                notes[at].lines.extend(lines);
            } else if followed == 0 {
                notes[at].comments.push(as_comment(rest));
            }
        }
    }
}

/// The variations on one move, without their brackets.
fn branches(part: &[Token]) -> Vec<&[Token]> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, token) in part.iter().enumerate() {
        match (token, depth) {
            (Token::StartVariation, 0) => start = index + 1,
            (Token::EndVariation, 1) => found.push(&part[start..index]),
            _ => {}
        }
        depth +=
            i32::from(*token == Token::StartVariation) - i32::from(*token == Token::EndVariation);
    }
    found
}

fn first_move(line: &[Token]) -> Option<&Token> {
    line.iter()
        .find(|token| matches!(token, Token::Move { .. }))
}

/// The main line, and then what it says in words.
fn as_comment(moves: &[&[Token]]) -> Token {
    let mut tokens = vec![Token::Comment("The line is".into())];
    tokens.extend(moves.iter().map(|part| part[0].clone()));
    let words = moves.iter().filter_map(|part| match part.get(1)? {
        Token::Comment(text) => text.split("[%").next(),
        _ => None,
    });
    let line = Vec::from_iter(Token::words(&tokens)).join(" ");
    Token::aside(&[Token::Comment(format!(
        "{line}. {}",
        String::from_iter(words)
    ))])
}
