//! Moves as text: SAN and UCI.

use std::fmt;

use shakmaty::san::{San, SanPlus, Suffix};
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, CastlingMode, MoveList, Role};

use super::{Move, Position, Wanted, side_name};

/// Why a text names no legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(String);

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for MoveError {}

impl Position {
    /// A legal move in standard algebraic notation, with `+` or `#`.
    pub fn san(&self, m: Move) -> String {
        let mut rivals = MoveList::new();
        let wanted = Wanted {
            from: self.all(m.role()),
            to: m.to().into(),
        };
        self.each_move(&self.restraint(), wanted, |m| rivals.push(m.to_shakmaty()));
        let san = San::disambiguate(m.to_shakmaty(), &rivals);
        let suffix = self.after(m).suffix();
        SanPlus { san, suffix }.to_string()
    }

    /// The move that [`Position::san`] writes as this very text, unless it is a promotion, and the
    /// position after it. Reading games spends its time here, so only the moves to one square are made.
    #[inline]
    pub(crate) fn play_san(&self, text: &str) -> Option<(Move, Position)> {
        let (written, length) = SanPlus::from_ascii_prefix(text.as_bytes()).ok()?;
        let (from, to) = match written.san {
            San::Normal {
                promotion: Some(_), ..
            } => return None,
            San::Normal {
                role: Role::Pawn,
                file,
                to,
                ..
            } if !text.starts_with('P') => {
                (self.all(Role::Pawn) & file.unwrap_or(to.file()), to.into())
            }
            San::Normal { role, to, .. } if role != Role::Pawn => (self.all(role), to.into()),
            San::Castle(_) => (self.all(Role::King), Bitboard::BACKRANKS),
            _ => return None,
        };
        let (mut rivals, mut found) = (MoveList::new(), None);
        self.each_move(&self.restraint(), Wanted { from, to }, |m| {
            let rival = m.to_shakmaty();
            rivals.push(rival);
            if written.san.matches(rival) {
                found = Some((m, rival));
            }
        });
        let (m, own) = found.filter(|_| length == text.len())?;
        let next = self.after(m);
        let is_exact =
            written.san == San::disambiguate(own, &rivals) && written.suffix == next.suffix();
        is_exact.then_some((m, next))
    }

    #[inline]
    fn suffix(&self) -> Option<Suffix> {
        self.is_check().then(|| match self.has_move() {
            true => Suffix::Check,
            false => Suffix::Checkmate,
        })
    }

    /// A legal move in UCI notation. Castling is `e1g1`, or king takes rook in Chess960.
    pub fn uci(&self, m: Move) -> String {
        m.to_shakmaty().to_uci(self.castling_mode()).to_string()
    }

    /// Reads a move in SAN or UCI notation. `0-0` and marks such as `!?` are accepted.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let bare = text.trim().trim_end_matches(['!', '?']).replace('0', "O");
        let uci = UciMove::from_ascii(bare.as_bytes()).ok();
        let san = SanPlus::from_ascii(bare.as_bytes()).ok();
        let mut found = self.legal_moves();
        found.retain(|m| {
            let m = m.to_shakmaty();
            match (uci, san) {
                (Some(uci), _) => [self.castling_mode(), CastlingMode::Chess960]
                    .iter()
                    .any(|&mode| m.to_uci(mode) == uci),
                (None, san) => san.is_some_and(|written| written.san.matches(m)),
            }
        });
        let cause = match found[..] {
            [m] => return Ok(m),
            [] if uci.is_none() && san.is_none() => "is not a move in SAN or UCI notation".into(),
            [] => format!("is not a legal move for {}", side_name(self.turn)),
            _ => {
                let choices: Vec<_> = found.iter().map(|&m| self.san(m)).collect();
                format!("is ambiguous: write {}", choices.join(" or "))
            }
        };
        Err(MoveError(format!("{} {cause}", text.trim())))
    }

    /// Legal moves played one after another, numbered: `1... Nf6 2. e5`.
    pub fn line(&self, moves: &[Move]) -> String {
        let mut position = *self;
        let mut words = Vec::new();
        for &m in moves {
            words.push(match position.turn.is_white() || words.is_empty() {
                true => position.numbered(m),
                false => position.san(m),
            });
            position = position.after(m);
        }
        words.join(" ")
    }

    /// A legal move with its number: `3. Bb5` or `3... a6`.
    pub(crate) fn numbered(&self, m: Move) -> String {
        let dots = self.turn.fold_wb(".", "...");
        format!("{}{dots} {}", self.move_number, self.san(m))
    }
}

impl Move {
    pub(crate) fn to_shakmaty(self) -> shakmaty::Move {
        let (from, to) = (self.from(), self.to());
        match self.rook_path() {
            Some((rook, _)) => shakmaty::Move::Castle { king: from, rook },
            None if self.is_en_passant() => shakmaty::Move::EnPassant { from, to },
            None => shakmaty::Move::Normal {
                role: self.role(),
                from,
                capture: self.captured(),
                to,
                promotion: self.promotion(),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Position;
    use crate::board::random::positions;

    #[test]
    fn every_move_reads_back_from_both_notations() {
        for position in positions(5, 150) {
            for m in position.legal_moves() {
                assert_eq!(position.parse_move(&position.san(m)), Ok(m));
                assert_eq!(position.parse_move(&position.uci(m)), Ok(m));
                let san = position.san(m);
                let played = m.promotion().is_none().then(|| (m, position.after(m)));
                assert_eq!(position.play_san(&san), played);
                let lax = ['x', '+', '#', '='].map(|sign| san.replace(sign, ""));
                let more = [
                    format!("{san}+"),
                    format!("P{san}"),
                    san.replace('x', "-"),
                    san.to_lowercase(),
                ];
                for text in lax.iter().chain(&more) {
                    let read = position.play_san(text).map(|(m, _)| position.san(m));
                    assert!(read.is_none_or(|read| read == *text), "{text}");
                }
            }
        }
    }

    #[test]
    fn an_ambiguous_move_is_refused_with_the_choices() {
        let position: Position = "4k3/8/8/8/8/8/4K3/R6R w - -".parse().expect("valid");
        let error = position.parse_move("Rd1").expect_err("two rooks reach d1");
        assert_eq!(error.to_string(), "Rd1 is ambiguous: write Rad1 or Rhd1");
    }
}
