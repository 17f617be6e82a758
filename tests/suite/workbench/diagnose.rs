//! `diagnose`: each cause, for a position and for a file.

use serde_json::json;

use crate::desk::Desk;
use crate::language::{FORK, SMALL, desk};

const SOLUTION: &str = "Nc7+ Kd7 Nxa8";
const SKEWER: &str = "r3k3/7p/8/8/8/8/7P/4K1R1 w - - 0 1";
/// A production that plans checks, and one that plans captures.
const CHECKS: &str =
    "(Production PnCheck (Declare (InstVar $M IkMove (GivesCheck))) (Actions (Plan (Play $M))))";
const TAKES: &str =
    "(Production PnTake (Declare (InstVar $M IkMove (IsCapture))) (Actions (Plan (Play $M))))";

/// The cause and its line, with a library of this text alone.
fn cause(library: &str, options: &str, fen: &str, moves: &str) -> String {
    let command = format!("diagnose --format jsonl --no-library --load a.lisp{options}");
    let ran = Desk::with(&[("a.lisp", library)])
        .run_on(&command, &[fen, moves])
        .ends(0);
    let line = ran.records()[0]["line"]
        .to_string()
        .replace(['"', '[', ']'], "");
    format!("{} {line}", ran.column("cause")[0])
}

#[test]
fn the_first_thing_in_the_way_is_named() {
    let (both, alone) = (&format!("{CHECKS} {TAKES}"), " --no-judge");
    assert_eq!(cause(both, alone, FORK, SOLUTION), "- d5c7");
    assert_eq!(cause(TAKES, alone, FORK, SOLUTION), "unproposed d5c7");
    let ladder = "8/7k/R7/8/8/8/8/1R2K3 w - - 0 1";
    let only_first = CHECKS.replace("GivesCheck", "(To b7)");
    assert_eq!(
        cause(&only_first, alone, "8/7k/R7/8/8/8/8/1R2K3 w", "Rb7+"),
        "unanswered b1b7,h7g8"
    );
    assert_eq!(
        cause(&only_first, alone, ladder, "Rb7+ Kg8 Ra8#"),
        "unproposed b1b7,h7g8,a6a8"
    );
    let guarded = "r2bk3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";
    assert_eq!(
        cause(both, alone, guarded, SOLUTION),
        "unanswered d5c7,d8c7"
    );
    assert_eq!(cause(both, alone, guarded, "Nc7+ Bxc7"), "nogain d5c7,d8c7");
    let doubtful = format!("{TAKES} (Production PnAny (Doubt 1) (Declare (InstVar $M IkMove (NotTo-c7))) (Actions (Plan (Play $M))))
        (defun NotTo-c7 (m) (NotTo m c7)) {}", CHECKS.replace("(Declare", "(Doubt 90) (Declare"));
    assert_eq!(cause(&doubtful, alone, FORK, SOLUTION), "late d5c7");
}

#[test]
fn a_gain_that_is_proven_and_not_claimed_is_withheld() {
    // The knight is free, but the judge sees mate, which no production proposes.
    let fen = "6k1/5ppp/8/7n/6P1/8/5P1P/R5K1 w - - 0 1";
    assert_eq!(cause(TAKES, "", fen, "gxh5"), "withheld g4h5");
    assert_eq!(
        cause(&format!("{CHECKS} {TAKES}"), "", fen, "gxh5"),
        "rival g4h5"
    );
}

#[test]
fn a_spent_budget_and_another_way_to_draw_are_told() {
    let told = |command, fen, moves| desk().run_on(command, &[fen, moves]).ends(0).out;
    assert!(told("diagnose --budget 1", FORK, SOLUTION).contains("The budget ran out"));
    let other = told("diagnose", "8/8/8/4k3/8/8/4P3/4K3 b", "Ke4 Kf2");
    assert!(
        other.contains("as well as 1... Ke4. Searched alone, it draws."),
        "{other}"
    );
    desk()
        .run_on("diagnose --mate 2", &[FORK, SOLUTION])
        .ends(2);
}

#[test]
fn the_nearest_production_comes_with_the_clause_that_failed() {
    let ran = desk()
        .run_on(
            &format!("diagnose {SMALL} --format jsonl"),
            &[SKEWER, "Rg8+ Kd7 Rxa8"],
        )
        .ends(0);
    let record = &ran.records()[0];
    assert_eq!(record["cause"], "unproposed");
    let nearest = record["nearest"].as_array().expect("a list");
    let mate = nearest
        .iter()
        .find(|near| near["production"] == "PnMateAtOnce")
        .expect(&ran.out);
    assert_eq!(
        (
            &mate["miss"]["only_fault"],
            &mate["miss"]["bindings"]["$Move"]
        ),
        (&json!(true), &json!("g1g8"))
    );
}

#[test]
fn a_file_is_grouped_by_cause_and_theme() {
    let desk = desk();
    desk.write(
        "p.csv",
        "PuzzleId,FEN,Moves,Themes
a,r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,fork short
b,r2k4/7p/8/8/8/8/7P/4K1R1 b - - 0 1,d8e8 g1g8 e8d7 g8a8,skewer short
c,nonsense,e2e4,fork\n",
    );
    let ran = desk.run(&format!("diagnose p.csv {SMALL}")).ends(1);
    insta::assert_snapshot!(ran.out);
    assert!(ran.err.contains("line 4"));
    let records = desk.run(&format!("diagnose p.csv {SMALL} --format jsonl"));
    assert_eq!(
        [records.column("id"), records.column("cause")],
        [["a", "b"], ["-", "unproposed"]]
    );
    assert!(
        desk.run_on("diagnose", &[FORK])
            .ends(2)
            .err
            .contains("give the moves")
    );
}
