//! The UCI client against engines that misbehave.

use std::process::Stdio;

use super::{
    MATE, assert_holds, assert_no_engine_is_left, command, desk, lab, playing, signal, wait_until,
};

/// Compares an engine with a sound one, and gives the row of their agreement and what was said.
fn compared(engine: &str, timeout: f32, status: i32) -> (String, String) {
    let (desk, sound) = (desk(), playing("sound", "a1a8"));
    let line = format!(
        "similarity mate.epd --format csv --timeout {timeout} --engine 'sh mock.sh {engine} name=odd' {sound}"
    );
    let ran = lab(&desk, &line).ends(status);
    assert_no_engine_is_left(&desk);
    (ran.out.lines().nth(1).expect("a row").into(), ran.err)
}

#[test]
fn a_best_move_is_accepted_in_any_dress() {
    for engine in [
        r#"plain "bestmove a1a8 ponder g8h8""#,
        r#"space "  bestmove  a1a8 ""#,
        r#"plain "info string bestmove a1a2" "Café" "" "bestmove a1a8""#,
        r#"stubborn "bestmove a1a8""#,
    ] {
        assert_eq!(compared(engine, 30.0, 0).0, "odd,100.0,100.0", "{engine}");
    }
}

#[test]
fn an_illegal_move_is_an_error() {
    for text in ["a1b2", "a1a1", "(none)", "0000", ""] {
        let (row, err) = compared(&format!("plain \"bestmove {text}\""), 30.0, 1);
        assert_eq!(row, "odd,,");
        assert_holds(
            &err,
            &format!("position 1: odd sent the illegal move \"{text}\""),
        );
    }
}

#[test]
fn a_time_out_names_the_step_and_ends_the_engine() {
    for (mode, wanted, step) in [
        ("silent", "uciok", "uci"),
        ("plain", "bestmove", "go"),
        ("flood", "bestmove", "go"),
        ("stubborn", "bestmove", "go"),
    ] {
        let (_, err) = compared(mode, 1.0, 1);
        assert_holds(&err, &format!("odd timed out: no `{wanted}` within"));
        assert_holds(&err, &format!("s of `{step}`"));
    }
}

#[test]
fn an_engine_that_exits_is_reported_and_started_again() {
    let desk = desk();
    desk.write(
        "two.epd",
        format!("{MATE}\n{}", MATE.replace("R5K1", "R6K")),
    );
    let ran = lab(
        &desk,
        "similarity two.epd --engine 'sh mock.sh exit name=odd'",
    )
    .ends(1);
    for id in [1, 2] {
        let told = format!("position {id}: odd exited with status 3 (out of memory) after `go`");
        assert_holds(&ran.err, &told);
    }
    assert_eq!(desk.read("pids").lines().count(), 2);
}

#[test]
fn the_score_is_the_last_exact_one() {
    let bound = "info depth 4 score cp 900 lowerbound pv a1a8";
    for (first, second, note) in [
        ("info depth 3 score cp 480 pv a1a7 g7g6", bound, "{+4.80/"),
        (bound, "info depth 3 score mate 1 pv a1a8", "{+M1/"),
    ] {
        let desk = desk();
        let lines = format!(r#""{first}" "{second}" "info depth 4 nodes 99 pv" "bestmove a1a8""#);
        let engines = format!("--engine 'sh mock.sh plain {lines}' ").repeat(2);
        lab(
            &desk,
            &format!("duel {engines} --openings mate.epd --depth 4 -o g.pgn"),
        )
        .ends(0);
        assert_holds(&desk.read("g.pgn"), note);
    }
}

#[test]
fn options_are_checked_against_what_the_engine_offers() {
    for (option, cause) in [
        (
            "Skil Level=3",
            "has no option Skil Level: did you mean Skill Level?",
        ),
        (
            "Skill Level=21",
            "wants a whole number from 0 to 20 for Skill Level, not \"21\"",
        ),
    ] {
        assert_holds(
            &compared(&format!("plain \"option.{option}\""), 30.0, 1).1,
            cause,
        );
    }
}

#[test]
fn an_engine_hears_its_options_a_new_game_and_a_mended_position() {
    let desk = desk();
    desk.write("stale.epd", "4k3/pppp4/8/8/8/8/PPPP4/4K3 w KQkq - 0 1");
    let engine = r#"'sh mock.sh plain "bestmove a2a3" "option.skill level=3"'"#;
    let ran = lab(&desk, &format!("similarity stale.epd --engine {engine}")).ends(0);
    assert_holds(
        &ran.err,
        "warning: stale.epd, line 1: dropped castling rights",
    );
    let expected = "uci\nsetoption name Skill Level value 3\nisready\nucinewgame\nisready\n\
        position fen 4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1\ngo depth 1\nquit\n";
    assert_eq!(desk.read("heard"), expected);
}

#[test]
fn a_missing_program_stops_the_call_before_anything_runs() {
    let desk = desk();
    let line = format!(
        "similarity mate.epd {} --engine ./absent",
        playing("a", "a1a8")
    );
    assert_eq!(
        lab(&desk, &line).ends(2).err,
        "error: there is no program ./absent to run\n"
    );
    assert!(!desk.0.path().join("pids").exists());
}

#[test]
fn a_signal_leaves_no_engine_behind() {
    for which in ["-INT", "-TERM", "-HUP"] {
        let desk = desk();
        desk.write("heard", "");
        let line = "similarity mate.epd --timeout 600 --engine 'sh mock.sh stubborn'";
        let mut child = command(&desk, line)
            .stderr(Stdio::null())
            .spawn()
            .expect("it starts");
        wait_until("the engine thinks", || {
            desk.read("heard").contains("go depth")
        });
        assert!(signal(which, &child.id().to_string()));
        assert_eq!(child.wait().expect("it ends").code(), Some(130));
        assert_no_engine_is_left(&desk);
    }
}
