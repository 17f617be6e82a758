//! Seeded positions from random games, for tests.

use proptest::prelude::Rng as _;
use proptest::test_runner::{RngAlgorithm, TestRng};
use shakmaty::Board;

use super::Position;

/// `count` positions from games of standard chess and Chess960. Captures and castling are
/// favoured, so that endings and the special moves turn up.
pub(crate) fn positions(seed: u8, count: usize) -> Vec<Position> {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let mut below = move |n: usize| rng.next_u32() as usize % n;
    let mut found = Vec::new();
    while found.len() < count {
        let number = if below(2) == 0 { 518 } else { below(960) };
        let fen = format!("{} w KQkq - 0 1", Board::chess960(number as u32));
        let mut position: Position = fen.parse().expect("a starting position");
        for _ in 0..160 {
            let moves = position.legal_moves();
            if moves.is_empty() {
                found.push(position);
                break;
            }
            let picks = [0; 2].map(|_| moves[below(moves.len())]);
            let keen = picks.iter().find(|m| m.is_capture() || m.is_castling());
            position = position.after(*keen.unwrap_or(&picks[0]));
            if below(6) == 0 {
                found.push(position);
            }
        }
    }
    found.truncate(count);
    found
}

/// `count` valid positions with the kings and these men, as FEN letters, on random squares.
pub(crate) fn scattered(seed: u8, men: &str, count: usize) -> Vec<Position> {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let attempt = move || {
        let pieces = men
            .chars()
            .chain(['K', 'k'])
            .filter_map(shakmaty::Piece::from_char);
        let board = Board::from_iter(
            pieces.map(|piece| (shakmaty::Square::new(rng.next_u32() % 64), piece)),
        );
        let fen = format!("{board} {}", ["w", "b"][rng.next_u32() as usize % 2]);
        fen.parse()
            .ok()
            .filter(|_| board.occupied().count() == men.len() + 2)
    };
    std::iter::repeat_with(attempt)
        .flatten()
        .take(count)
        .collect()
}
