//! `why`, `trace` and `draft`.

use insta::assert_snapshot;

use crate::desk::Desk;
use crate::language::{FORK, SMALL, desk};

const NEAR_FORK: &str = "1r2k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";

#[test]
fn why_counts_the_bindings_and_shows_the_nearest_miss() {
    let why = |fen| {
        desk()
            .run_on(&format!("why PnKnightFork {SMALL}"), &[fen])
            .ends(0)
            .out
    };
    assert_snapshot!(
        [
            why(FORK),
            why(NEAR_FORK),
            why("4k3/8/8/8/8/8/8/4K2R w - - 0 1")
        ]
        .join("\n")
    );
}

#[test]
fn why_sees_into_goals_lines_and_negations() {
    let text = "(Goal GoHit \"Attack it.\" (Man man))
        (Production PnHit (Answers GoHit ((Man $Man)))
          (Declare (InstVar $Move IkMove)
                   (Satisfy (and (GivesCheck $Move) (In $Man (AttacksAfter $Move))))
                   (After $Move (NoneOf (InstVar $Taker IkMove (IsCapture)))))
          (Actions (Plan (Play $Move))))
        (Production PnTwoChecks (Answers GoReview)
          (Declare (Later $A (Later $ (Later $B (Satisfy (and (GivesCheck $A) (GivesCheck $B)))))))
          (Actions (Remark (Theme twoChecks))))";
    let desk = Desk::with(&[("mine.lisp", text)]);
    let why = |name, fen, with| {
        desk.run_on(
            "why --no-library --load mine.lisp",
            &[name, fen, "--with", with],
        )
    };
    let guarded = "r2bk3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";
    assert!(
        why("PnHit", FORK, "")
            .ends(2)
            .err
            .contains("the goal needs (Given (Man ...))")
    );
    assert_snapshot!(
        why("PnHit", guarded, "(Given (Man a8))").ends(0).out
            + &why("PnTwoChecks", FORK, "(Line \"Nc7+ Kd7 Nxa8\")")
                .ends(0)
                .out
    );
}

#[test]
fn a_trace_says_what_refuted_each_plan() {
    let trace = |fen| desk().run_on(&format!("trace {SMALL}"), &[fen]).ends(0).out;
    assert!(trace(FORK).starts_with("1. Nc7+ (PnKnightFork): proven\n"));
    let refuted = trace("r2bk3/7p/8/3N4/8/8/7P/4K3 w - - 0 1");
    assert!(
        refuted.starts_with("1. Nc7+ (PnKnightFork): fails to 1... Bxc7\n"),
        "{refuted}"
    );
    assert!(trace(NEAR_FORK).starts_with("No production proposed a move.\n"));
}

#[test]
fn a_draft_passes_its_test_and_finds_the_motif_elsewhere() {
    let desk = desk();
    let overload = "3r2k1/5ppp/8/3b4/8/1B6/5PPP/4R1K1 w - - 0 1";
    let drafted = desk
        .run_on(
            "draft --name PnLure",
            &[overload, "1.Bxd5 Rxd5", "2.", "Re8#", "1-0"],
        )
        .ends(0)
        .out;
    assert_snapshot!(drafted);
    desk.write("lure.lisp", drafted);
    let tested = desk.run("test lure.lisp").ends(0);
    assert_eq!((&*tested.out, &*tested.err), ("1 passed, 0 failed\n", ""));
    let found = |fen| {
        desk.run_on("match --no-library --load lure.lisp", &[fen])
            .ends(0)
            .out
    };
    assert!(
        found("1k1r4/ppp5/1b6/8/8/4B3/PPP5/1K2R3 b - - 0 1").contains("Plan Lure Bxe3 Rxe3 Rd1#")
    );
    assert_eq!(found("1k1r4/ppp5/b7/8/8/4B3/PPP5/1K2R3 b - - 0 1"), "");
}

#[test]
fn a_draft_needs_legal_moves_and_a_name() {
    let draft = |arguments: &[&str]| desk().run_on("draft", arguments).ends(2).err;
    assert_eq!(
        draft(&[FORK, "Nc7+ Ke6"]),
        "error: after 1. Nc7+: Ke6 is not a legal move for Black\n"
    );
    assert_eq!(
        draft(&[FORK, "1."]),
        "error: a draft needs at least one move\n"
    );
    assert!(draft(&[FORK, "Nc7+", "--name", "a b"]).contains("no name for a production"));
}

/// The first moves that a draft plans in a position.
fn planned(desk: &Desk, fen: &str) -> String {
    let ran = desk
        .run_on("match --no-library --load draft.lisp", &[fen])
        .ends(0);
    let plans = ran
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("Plan Draft "));
    Vec::from_iter(plans.filter_map(|plan| plan.split(' ').next())).join(" ")
}

#[test]
fn a_draft_ties_en_passant_to_the_pawn_that_passes() {
    let desk = desk();
    let draft =
        |fen, line| desk.write("draft.lisp", desk.run_on("draft", &[fen, line]).ends(0).out);
    draft("4k3/8/8/2pP4/8/8/8/4K3 w - c6", "dxc6");
    assert_eq!(planned(&desk, "4k3/p7/8/5Pp1/8/8/8/4K3 w - g6"), "fxg6");
    draft("8/2p5/8/3P4/8/k7/8/1R2K3 w - -", "Rb7 c5 dxc6");
    assert!(!desk.read("draft.lisp").contains("King"));
    assert_eq!(planned(&desk, "8/2p5/8/8/8/k2P4/8/1R2K3 w - -"), "");
    draft("4k3/8/8/8/1p6/8/2P5/4K3 w - -", "c4 bxc3 Kd1");
    assert_eq!(planned(&desk, "4k3/8/8/1p6/8/8/2P5/4K3 w - -"), "");
}

#[test]
fn a_draft_of_several_examples_keeps_what_they_share() {
    let (desk, by_queen) = (desk(), "6k1/1r4pp/8/8/8/8/6PP/3Q2K1 w - - 0 1");
    let by_bishop = "6k1/1r4pp/8/8/8/5B2/6PP/6K1 b - - 0 1";
    let another = "6k1/1n4pp/8/8/2P5/8/6PP/5BK1 w - - 0 1";
    let draft =
        |arguments: &[&str]| desk.write("draft.lisp", desk.run_on("draft", arguments).ends(0).out);
    draft(&[FORK, "Nc7+ Kd7 Nxa8"]);
    assert_eq!(planned(&desk, by_queen), "");
    draft(&[FORK, "Nc7+ Kd7 Nxa8", by_queen, "Qd5+", "Kf8", "Qxb7"]);
    let third = "k7/p7/8/7r/8/8/8/3B2K1 w - - 0 1";
    assert_eq!(
        [FORK, third, by_bishop, another].map(|fen| planned(&desk, fen)),
        ["Nc7+", "Bf3+", "", ""]
    );
    assert_eq!(
        desk.run("test --no-library draft.lisp").ends(0).out,
        "2 passed, 0 failed\n"
    );
    desk.run("fmt --check draft.lisp").ends(0);
}

#[test]
fn a_draft_is_tried_on_puzzles_other_than_its_own() {
    let desk = desk();
    desk.write("own.epd", "r3k3/7p/8/3N4/8/8/7P/4K3 w - - bm Nc7+;\n");
    desk.write(
        "all.epd",
        desk.read("own.epd") + "3k3r/p7/8/4N3/8/8/P7/4K3 w - - bm Nf7+;\n",
    );
    let tried = |file| desk.run_on("draft --no-library --try", &[file, FORK, "Nc7+ Kd7 Nxa8"]);
    let ran = tried("all.epd").ends(0);
    assert!(
        ran.out.starts_with("(Production PnDraft")
            && ran.err.contains("Of 1 puzzles, 1 won and 0 lost"),
        "{}",
        ran.err
    );
    assert!(
        tried("own.epd")
            .ends(2)
            .err
            .contains("other than the examples")
    );
    assert!(
        desk.run("draft all.epd")
            .ends(0)
            .out
            .contains("1. Nc7+ and 1 more")
    );
    assert!(
        desk.run("draft all.epd --theme pin")
            .ends(2)
            .err
            .contains("has the theme pin")
    );
}
