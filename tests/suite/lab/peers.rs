//! The lab with Debian's engines and python-chess. `.ci/lab` runs these.

use std::process::Command;

use super::{assert_holds, desk, lab};
use crate::desk::Ran;

#[test]
#[ignore = "needs Debian's engines"]
fn every_real_engine_plays_a_duel_and_agrees_with_itself() {
    let desk = desk();
    for engine in [
        "stockfish",
        "fairy-stockfish",
        "ethereal-chess",
        "glaurung",
        "toga2",
    ] {
        let duel = format!("duel --engine {engine} --engine 'zwischen uci' --depth 1 --games 2");
        lab(&desk, &format!("{duel} -j 1 -o games.pgn")).ends(0);
        let twice = format!("--engine '{engine} name=a' --engine '{engine} name=b'");
        let ran = lab(
            &desk,
            &format!("similarity games.pgn --first 10 --format csv {twice}"),
        );
        assert_holds(&ran.ends(0).out, "a,100.0,100.0");
    }
}

#[test]
#[ignore = "needs Debian's engines and python-chess"]
fn a_mix_plays_whole_games_under_python_chess() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suite/lab/play_mix.py");
    let arguments = [script, env!("CARGO_BIN_EXE_zwischen"), "3"];
    let ran = Ran::of(Command::new("python3").args(arguments)).ends(0);
    assert_eq!(ran.out.lines().count(), 3, "{}", ran.out);
}
