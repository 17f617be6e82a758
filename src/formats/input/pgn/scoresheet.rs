//! A game's tags, result and clocks, as productions read them.

use super::{Game, Token};
use crate::rules::Scoresheet;

impl Game {
    pub fn scoresheet(&self) -> Scoresheet {
        let tags = self.tags.iter().map(|tag| (tag.name.clone(), tag.value()));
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
        clocks.push(None);
        Scoresheet::new(tags.collect(), self.result.parse().ok(), clocks)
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
