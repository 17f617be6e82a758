//! The lines that tell a GUI what the engine thinks.

use std::time::Instant;

use shakmaty::CastlingMode;

use crate::board::{Move, PAWN, Position, Values, of_pawns};
use crate::reason::Verdict;
use crate::review::News;

/// Writes the lines of one search.
#[derive(Clone, Copy)]
pub(super) struct Info {
    pub position: Position,
    pub castling: CastlingMode,
    pub values: Values,
    pub start: Instant,
}

impl Info {
    pub fn news(&self, news: News) -> String {
        match news {
            News::Found(found) => {
                let score = match found.mate() {
                    Some(moves) => format!("mate {moves}"),
                    None => format!("cp {}", found.score),
                };
                let depths = [found.depth as usize, found.plies];
                self.progress(depths, &score, found.nodes, &found.line)
            }
            News::Proven(analysis) => {
                let balance = self.values.balance(&self.position, self.position.turn());
                let centipawns = |gain| (balance + of_pawns(gain)) / (PAWN / 100);
                let score = match analysis.verdict {
                    Verdict::Mate(moves) => format!("mate {moves}"),
                    Verdict::Gain(gain) => format!("cp {}", centipawns(gain)),
                    _ => format!("cp {}", centipawns(0.0)),
                };
                let line = &analysis.line;
                let progress = self.progress([line.len(); 2], &score, analysis.visited, line);
                format!("{progress}\n{}", string(&analysis.explanation))
            }
            News::Fault(fault) => string(&format!("error: {fault}")),
        }
    }

    /// The answer to `go`, and first the reason if there is no move.
    pub fn best(&self, m: Option<Move>) -> String {
        match m {
            Some(m) => format!("bestmove {}", self.written(m)),
            None if self.position.is_check() => format!("info depth 0 score mate 0\n{NO_MOVE}"),
            None => format!("info depth 0 score cp 0\n{NO_MOVE}"),
        }
    }

    fn progress(
        &self,
        [depth, most]: [usize; 2],
        score: &str,
        nodes: u64,
        line: &[Move],
    ) -> String {
        let time = self.start.elapsed();
        let rate = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
        let line = Vec::from_iter(line.iter().map(|&m| self.written(m))).join(" ");
        format!(
            "info depth {depth} seldepth {most} score {score} nodes {nodes} nps {rate} time {} pv {line}",
            time.as_millis()
        )
    }

    fn written(&self, m: Move) -> String {
        m.to_shakmaty().to_uci(self.castling).to_string()
    }
}

pub(crate) const NO_MOVE: &str = "bestmove 0000";

/// Any text, kept to one line so that no part of it can pass for a command.
pub(crate) fn string(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    format!("info string {}", words.join(" "))
}
