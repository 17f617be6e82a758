//! The times that a game's comments give.

use super::{Game, Token};

impl Game {
    /// For each move of the main line, the seconds that its player had left after it.
    pub fn clocks(&self) -> Vec<Option<f64>> {
        let (mut clocks, mut depth) = (Vec::with_capacity(self.cases.len()), 0);
        for token in &self.tokens {
            match (token, clocks.last_mut()) {
                (Token::StartVariation, _) => depth += 1,
                (Token::EndVariation, _) => depth -= 1,
                (Token::Move { .. }, _) if depth == 0 => clocks.push(None),
                (Token::Comment(text), Some(clock @ None)) if depth == 0 => *clock = seconds(text),
                _ => {}
            }
        }
        clocks
    }
}

/// Reads `[%clk 1:02:03.4]`.
fn seconds(comment: &str) -> Option<f64> {
    let mut commands = comment.split('[').skip(1);
    let (time, _) = commands
        .find_map(|command| command.strip_prefix("%clk"))?
        .split_once(']')?;
    let add = |sum: f64, part: &str| Some(60.0 * sum + part.trim().parse::<f64>().ok()?);
    (time.split(':').try_fold(0.0, add)).filter(|seconds| (0.0..1e9).contains(seconds))
}
