//! How much of the clock one move may use.

use std::time::Duration;

/// The moves that the time left is spread over, when the next control is farther off than that.
const HORIZON: u32 = 25;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub left: Duration,
    pub increment: Duration,
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// The usual time for this move, and the most. `overhead` is what a move loses on its way.
    pub fn allot(self, overhead: Duration) -> (Duration, Duration) {
        let moves = self.moves_to_go.map_or(HORIZON, |n| n.clamp(1, HORIZON));
        let left = self.left.saturating_sub(overhead);
        // The increment comes only after the move, so it cannot raise the most.
        let most = left.mul_f64(if moves == 1 { 0.8 } else { 0.4 });
        let usual = left / moves + self.increment * 3 / 4;
        (usual.min(most), (usual * 4).min(most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_always_takes_the_most_keeps_the_overhead_in_hand() {
        let overhead = Duration::from_millis(30);
        for (start, increment, control) in
            [(10_000, 100, None), (50, 5000, None), (900, 0, Some(40))]
        {
            let [start, increment] = [start, increment].map(Duration::from_millis);
            let mut left = start;
            for played in 0..300 {
                let moves_to_go = control.map(|moves| moves - played % moves);
                let clock = Clock {
                    left,
                    increment,
                    moves_to_go,
                };
                let (usual, most) = clock.allot(overhead);
                assert!(usual <= most && most + overhead <= left, "{clock:?}");
                left = left - most + increment + start * u32::from(moves_to_go == Some(1));
            }
        }
    }
}
