//! Positions and timing for the benchmarks.

use std::hint::black_box;
use std::time::Instant;

use proptest::prelude::Rng as _;
use proptest::test_runner::{RngAlgorithm, TestRng};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};
use zwischen::Position;

/// Taking turns, and the best of each, keeps a busy machine from favouring one of the rivals.
pub fn best_seconds<const N: usize>(
    rounds: usize,
    mut rivals: [&mut dyn FnMut() -> usize; N],
) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..rounds {
        for (best, work) in best.iter_mut().zip(&mut rivals) {
            let start = Instant::now();
            black_box(work());
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

/// A position as we hold it, and as shakmaty does.
pub fn both_ways(position: Position) -> (Position, Chess) {
    let fen: Fen = position.fen().parse().expect("a FEN");
    (
        position,
        fen.into_position(CastlingMode::Standard).expect("legal"),
    )
}

/// Moves 10 to 40 of seeded random games.
pub fn positions(count: usize) -> Vec<(Position, Chess)> {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut found = Vec::new();
    while found.len() < count {
        let mut position = Position::default();
        for ply in 0..80 {
            let moves = position.legal_moves();
            let Some(&m) = moves.get(rng.next_u32() as usize % moves.len().max(1)) else {
                break;
            };
            position = position.play(m).expect("a legal move");
            if ply >= 20 && ply % 3 == 0 {
                found.push(both_ways(position));
            }
        }
    }
    found.truncate(count);
    found
}
