//! Counting move paths.

use super::{Position, Wanted};

impl Position {
    /// The number of ways to play `depth` half-moves. The last ply is counted, not generated.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            _ => {
                let mut paths = 0;
                self.each_move(&self.restraint(), Wanted::ALL, |m| {
                    let next = self.after(m);
                    paths += match depth {
                        2 => leaves(&next),
                        _ => next.perft(depth - 1),
                    };
                });
                paths
            }
        }
    }
}

/// It mostly counts squares, so it has a copy for processors that can, whatever the build's flags.
#[multiversion::multiversion(targets("x86_64+popcnt"))]
fn leaves(position: &Position) -> u64 {
    position.count_moves() as u64
}
