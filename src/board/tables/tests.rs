use shakmaty::Role;

use super::*;
use crate::board::Game;
use crate::board::random::scattered;

fn probe(fen: &str) -> Option<Exact> {
    let position = fen.parse().expect(fen);
    Tables::default()
        .probe_further(&position, &[])
        .expect("no files")
}

/// The best that one move can reach. If every entry agrees with this, the whole table is right.
fn by_one_move(position: &Position) -> Exact {
    let reached = position.legal_moves().into_iter().map(|m| {
        let next = position.after(m);
        three_men(&next).before(next.clock() == 0)
    });
    let merit = |exact: &Exact| (exact.sign(), -(exact.sign() as i32) * exact.plies() as i32);
    let ended = if position.is_check() {
        Exact::Loss(0)
    } else {
        Exact::Draw
    };
    reached.max_by_key(merit).unwrap_or(ended)
}

#[test]
fn every_entry_is_what_trying_each_move_gives() {
    for (seed, man) in (0..).zip(["Q", "R", "P", "p", "r", "B"]) {
        let mut wins = 0;
        for position in scattered(seed, man, 1500) {
            assert_eq!(three_men(&position), by_one_move(&position), "{position:?}");
            wins += usize::from(three_men(&position) != Exact::Draw);
        }
        assert_eq!(wins > 500, man != "B", "{man}: {wins}");
    }
}

#[test]
fn a_win_with_one_man_standing_still_is_played_out_to_mate() {
    let (tables, mut wins) = (Tables::default(), 0);
    for mut position in [
        scattered(1, "RP", 6),
        scattered(2, "pb", 6),
        scattered(3, "PP", 6),
    ]
    .concat()
    {
        let Some(exact) = against_a_bare_king(&position) else {
            continue;
        };
        let winner = if exact.sign().is_gt() {
            position.turn()
        } else {
            !position.turn()
        };
        while position.has_move() {
            let m = match position.turn() == winner {
                true => {
                    let moves = tables
                        .best_moves(&position, &[])
                        .expect("no files")
                        .expect("a win");
                    moves
                        .into_iter()
                        .min_by_key(|(_, exact)| exact.plies())
                        .expect("a move")
                        .0
                }
                false => position
                    .legal_moves()
                    .into_iter()
                    .max_by_key(|m| m.is_capture())
                    .expect("a move"),
            };
            position = position.after(m);
            assert!(
                position.clock() < Position::DRAWN_CLOCK
                    && position.men(winner) != position.men_of(winner, Role::King)
            );
        }
        assert!(
            position.is_checkmate() && position.turn() != winner,
            "{position:?}"
        );
        wins += 1;
    }
    assert!(wins >= 10, "{wins}");
}

#[test]
fn textbook_endings_have_their_known_results() {
    assert_eq!(
        probe("4k3/8/4K3/4P3/8/8/8/8 b - -").map(Exact::sign),
        Some(Ordering::Less)
    );
    assert_eq!(probe("8/4k3/8/4K3/4P3/8/8/8 w - -"), Some(Exact::Draw));
    assert_eq!(probe("k7/8/K7/P7/8/8/8/8 w - -"), Some(Exact::Draw));
    assert_eq!(probe("k7/8/1K6/P7/8/8/8/2B5 w - -"), None);
}

#[test]
fn a_mate_that_comes_after_the_fiftieth_move_is_a_draw() {
    assert_eq!(
        probe("k7/8/2K5/8/8/8/8/7R w - - 97 80"),
        Some(Exact::Win(3))
    );
    assert_eq!(probe("k7/8/2K5/8/8/8/8/7R w - - 98 80"), Some(Exact::Draw));
}

#[test]
fn a_move_that_repeats_for_the_third_time_does_not_win() {
    let mut game = Game::new("8/8/8/3k4/8/8/8/KR6 b - -".parse().expect("a FEN"));
    for san in "Kd4 Rc1 Kd5 Rb1 Kd4 Rc1 Kd5".split(' ') {
        game.play(game.position().parse_move(san).expect(san));
    }
    let known = Tables::default()
        .known_moves(game.position(), &game.spent())
        .expect("no files");
    let back = game.position().parse_move("Rb1").expect("legal");
    assert!(known.contains(&(back, Exact::Draw)), "{known:?}");
}
