//! What a draft is made from: a line as it is typed, and positions in which it is to be rare.

use super::suite::suite;
use crate::board::{Move, Position};

/// How many of the moves of each built-in position lead to a position of the sample.
const SAMPLED_MOVES: usize = 4;

/// The positions of `bench`, and some that follow from them.
pub(crate) fn sample() -> Vec<Position> {
    let mut sample = Vec::new();
    for position in suite().map(|(_, question)| question.position) {
        let moves = position.legal_moves();
        let spread = moves
            .iter()
            .step_by(moves.len().div_ceil(SAMPLED_MOVES).max(1));
        sample.extend(
            [position]
                .into_iter()
                .chain(spread.map(|&m| position.after(m))),
        );
    }
    sample
}

/// Reads moves played one after another, with or without their numbers and a result.
pub(crate) fn read_line(start: &Position, text: &str) -> Result<Vec<Move>, String> {
    let (mut position, mut line) = (*start, Vec::new());
    for word in text.split_whitespace().filter_map(without_number) {
        let m = position
            .parse_move(word)
            .map_err(|error| match line.is_empty() {
                true => error.to_string(),
                false => format!("after {}: {error}", start.line(&line)),
            })?;
        line.push(m);
        position = position.after(m);
    }
    Ok(line)
}

/// The move in a word such as `12...Nf6`, unless the word is only a number or a result.
pub(crate) fn without_number(word: &str) -> Option<&str> {
    let numbered = word
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['.', '…']);
    let bare = numbered.map_or(word, |rest| rest.trim_start_matches('.'));
    (!matches!(bare, "" | "1-0" | "0-1" | "1/2-1/2" | "*")).then_some(bare)
}
