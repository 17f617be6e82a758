//! `perft` beside shakmaty's and cozy-chess's, and the whole library beside one move generation.
//!
//! `cargo bench --bench board [-- FILE]` matches on the FENs or EPD lines of FILE, or on positions
//! from seeded random games.

mod common;

use std::hint::black_box;
use std::{env, fs};

use common::{best_seconds, both_ways, positions};
use shakmaty::{Chess, Position as _};
use zwischen::timing::Matcher;
use zwischen::{Library, Position, Reasoner};

const DEPTH: u32 = 6;
const PATHS: u64 = 119_060_324;

fn main() {
    let checked = |paths: u64| {
        assert_eq!(paths, PATHS);
        paths as usize
    };
    let [ours, shakmaty, cozy] = best_seconds(
        7,
        [
            &mut || checked(black_box(Position::default()).perft(DEPTH)),
            &mut || checked(shakmaty::perft(&black_box(Chess::default()), DEPTH)),
            &mut || checked(cozy_perft(&black_box(cozy_chess::Board::default()), DEPTH)),
        ],
    );
    println!("perft {DEPTH}, shakmaty / ours:   {:.2}", shakmaty / ours);
    println!("perft {DEPTH}, cozy-chess / ours: {:.2}", cozy / ours);

    let positions = match env::args().skip(1).find(|arg| !arg.starts_with("--")) {
        Some(path) => (fs::read_to_string(path).expect("a readable file").lines())
            .map(|line| line.split(' ').take(4).collect::<Vec<_>>().join(" "))
            .map(|fen| both_ways(fen.parse().expect("a FEN on each line")))
            .collect(),
        None => positions(3_000),
    };
    let library = Library::builtin().expect("the library compiles");
    let mut matcher = Matcher::new(&library, None, false).expect("no production is named");
    let reasoner = Reasoner::new(library);
    let (ours, theirs): (Vec<_>, Vec<_>) = positions.into_iter().unzip();
    let printed = |position| reasoner.instances(position, None).expect("it runs").len();
    let [matching, printing, generating] = best_seconds(
        9,
        [
            &mut || {
                ours.iter()
                    .map(|p| matcher.count(p).expect("it runs"))
                    .sum()
            },
            &mut || ours.iter().map(printed).sum(),
            &mut || {
                theirs
                    .iter()
                    .map(|p| black_box(p.legal_moves()).len())
                    .sum()
            },
        ],
    );
    println!(
        "whole library / legal_moves():     {:.0}",
        matching / generating
    );
    println!(
        "with the lines of `match` written: {:.0}",
        printing / generating
    );
}

/// The last ply is counted in bulk, as cozy-chess's own example does.
fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut paths = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            paths += moves.len() as u64;
        } else {
            for m in moves {
                let mut next = board.clone();
                next.play_unchecked(m);
                paths += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    paths
}
