//! Perpetual check, which a score of about nought cannot tell from a level fight.

use crate::board::{Move, Position};

const MOST_CHECKS: usize = 5;
const MOST_POSITIONS: usize = 2_000;

/// A line in which the side to move checks until a position comes again, if no reply avoids that.
pub(crate) fn perpetual(position: &Position) -> Option<Vec<Move>> {
    let mut left = MOST_POSITIONS;
    (2..=MOST_CHECKS).find_map(|checks| keep_checking(position, checks, &mut Vec::new(), &mut left))
}

fn keep_checking(
    position: &Position,
    checks: usize,
    seen: &mut Vec<u64>,
    left: &mut usize,
) -> Option<Vec<Move>> {
    if seen.contains(&position.key()) {
        return Some(Vec::new());
    } else if checks == 0 {
        return None;
    }
    *left = left.checked_sub(1)?;
    seen.push(position.key());
    let line = position
        .legal_moves()
        .into_iter()
        .filter(|&m| position.gives_check(m))
        .find_map(|check| {
            let (checked, mut longest) = (position.after(check), Vec::new());
            for reply in checked.legal_moves() {
                let rest = keep_checking(&checked.after(reply), checks - 1, seen, left)?;
                if rest.len() + 2 > longest.len() {
                    longest = [vec![check, reply], rest].concat();
                }
            }
            Some(longest).filter(|line| !line.is_empty())
        });
    seen.pop();
    line
}

#[cfg(test)]
mod tests {
    use crate::board::Position;

    #[test]
    fn checks_are_perpetual_only_if_the_king_cannot_get_out_of_them() {
        for (fen, line) in [
            (
                "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1",
                Some("1. Qe8+ Kh7 2. Qh5+ Kg8"),
            ),
            ("6k1/6pp/8/7Q/8/8/qr4PP/7K b - - 0 1", None),
            ("5rk1/6p1/8/7Q/8/8/q5PP/7K w - - 0 1", None),
        ] {
            let position: Position = fen.parse().expect("valid");
            let found = super::perpetual(&position).map(|line| position.line(&line));
            assert_eq!(found.as_deref(), line, "{fen}");
        }
    }
}
