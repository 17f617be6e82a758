//! Rook against rook. Many a saving combination ends there, and no strategy that could be written
//! down holds it, so the few positions that are won are worked out when first needed.

use std::sync::LazyLock;

use shakmaty::attacks::{between, king_attacks, rook_attacks};
use shakmaty::{Bitboard, Color, Role, Square};

use crate::board::Position;

/// For each place of the attacker's king, its rook and the defender's king, some squares of the
/// defender's rook.
struct Places(Vec<Bitboard>);

/// Where the attacker wins: with the move, and without.
static WINS: LazyLock<[Places; 2]> = LazyLock::new(|| {
    let mut lost = Places(vec![Bitboard::EMPTY; 1 << 18]);
    loop {
        let won = Places::of(|men| won(men, &lost));
        let more = Places::of(|men| self::lost(men, &won));
        if more.0 == lost.0 {
            return [won, lost];
        }
        lost = more;
    }
});

/// Whether each side has just a rook, and `side` does not lose.
pub(crate) fn holds_rook_against_rook(position: &Position, side: Color) -> bool {
    let rook = |side| position.men_of(side, Role::Rook).single_square();
    let (4, Some(own), Some(other)) = (position.occupied().count(), rook(side), rook(!side)) else {
        return false;
    };
    let can_castle = Color::ALL
        .iter()
        .any(|&side| position.castling_rooks_of(side).any());
    let wins = || &WINS[usize::from(position.turn() == side)];
    !can_castle
        && !wins()
            .at([position.king(!side), other, position.king(side)])
            .contains(own)
}

impl Places {
    fn of(squares: impl Fn([Square; 3]) -> Bitboard) -> Places {
        let at = |index: u32| {
            let men @ [king, rook, other] =
                [12, 6, 0].map(|shift| Square::new(index >> shift & 63));
            match king.distance(other) > 1 && rook != king && rook != other {
                true => squares(men) & !Bitboard::from_iter(men),
                false => Bitboard::EMPTY,
            }
        };
        Places((0..1 << 18).map(at).collect())
    }

    fn at(&self, [king, rook, other]: [Square; 3]) -> Bitboard {
        self.0[usize::from(king) << 12 | usize::from(rook) << 6 | usize::from(other)]
    }
}

/// The squares of a fourth man on which `rook` would attack `target`, past `blocker`.
fn attacking(rook: Square, target: Square, blocker: Square) -> Bitboard {
    match rook_attacks(rook, blocker.into()).contains(target) {
        true => !between(rook, target),
        false => Bitboard::EMPTY,
    }
}

fn won([king, rook, other]: [Square; 3], lost: &Places) -> Bitboard {
    let (kings, mut won) = (Bitboard::from_iter([king, other]), Bitboard::EMPTY);
    for to in king_attacks(king) & !king_attacks(other) & !Bitboard::from(rook) {
        won |= lost.at([to, rook, other]);
        won.set(to, won.contains(to) || rook_mates([to, rook, other]));
    }
    for to in rook_attacks(rook, kings) & !kings {
        won |= lost.at([king, to, other]) & !between(rook, to);
        won.set(to, won.contains(to) || rook_mates([king, to, other]));
    }
    won & !attacking(rook, other, king)
}

/// Whether a lone king with the move is lost: it cannot take the rook, and is not stalemated.
fn rook_mates([king, rook, other]: [Square; 3]) -> bool {
    let covered = rook_attacks(rook, king.into()) | king_attacks(king);
    let flights = king_attacks(other) & !covered;
    !flights.contains(rook) && (flights.any() || covered.contains(other))
}

fn lost(men @ [king, rook, other]: [Square; 3], won: &Places) -> Bitboard {
    let standing = Bitboard::from_iter(men);
    let mut lost = !rook_attacks(king, standing);
    for to in king_attacks(other) & !king_attacks(king) {
        lost &= match to == rook {
            true => Bitboard::EMPTY,
            false => won.at([king, rook, to]) | attacking(rook, to, king) | to,
        };
    }
    // Taking the rook always saves the game. A rook can always move, so there is no stalemate.
    let saving = !won.at(men) & !attacking(rook, other, king) & !standing | rook;
    (lost.into_iter())
        .filter(|&own| (rook_attacks(own, standing) & saving).is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_mate_or_a_lost_rook_wins() {
        for (fen, holds) in [
            ("8/8/3k4/r7/8/8/7R/4K3 w", [true, true]),
            // A skewer, and the same with the other side to move.
            ("8/8/r2k4/8/8/8/7R/4K3 w", [true, false]),
            ("8/8/r2k4/8/8/8/7R/4K3 b", [true, true]),
            ("k7/8/1K6/8/8/8/r7/7R w", [true, false]),
            ("8/8/3k4/r7/8/8/P6R/4K3 w", [false, false]),
        ] {
            let position = fen.parse().expect("a FEN");
            assert_eq!(
                [Color::White, Color::Black].map(|side| holds_rook_against_rook(&position, side)),
                holds,
                "{fen}"
            );
        }
    }

    #[cfg(feature = "syzygy")]
    #[test]
    #[ignore = "needs the Syzygy tables in ../shared"]
    fn it_agrees_with_syzygy() {
        let shared = std::env::var("ZWISCHEN_SHARED").unwrap_or("../shared".into());
        let tables =
            crate::board::Tables::with_syzygy(&[shared + "/data/syzygy"]).expect("they open");
        let (mut rng, mut losses) = (fastrand::Rng::with_seed(8), 0);
        for _ in 0..60_000 {
            let mut board = shakmaty::Board::empty();
            for letter in "KRkr".chars() {
                let man = shakmaty::Piece::from_char(letter).expect("a man");
                board.set_piece_at(Square::new(rng.u32(..64)), man);
            }
            let fen = format!("{board} {}", if rng.bool() { "w" } else { "b" });
            let Some(position) = fen
                .parse()
                .ok()
                .filter(|p: &Position| p.occupied().count() == 4)
            else {
                continue;
            };
            let sign = tables
                .probe(&position, &[])
                .expect("it reads")
                .expect("it is there")
                .sign();
            let holds = [position.turn(), !position.turn()]
                .map(|side| holds_rook_against_rook(&position, side));
            assert_eq!(holds, [sign.is_ge(), sign.is_le()], "{fen}");
            losses += usize::from(sign.is_lt());
        }
        assert!(losses > 50, "{losses}");
    }
}
