use std::fs::File;

use super::{MATE, assert_holds, assert_no_engine_is_left, command, desk, lab, playing};
use crate::desk::{Desk, Ran};

/// Gives the mix the position with the mate, and then these lines.
fn ask(desk: &Desk, options: &str, lines: &str) -> Ran {
    desk.write(
        "input",
        format!("uci\nisready\nposition fen {MATE}\n{lines}\n"),
    );
    let input = File::open(desk.0.path().join("input")).expect("just written");
    let ran = Ran::of(command(desk, &format!("mix {options}")).stdin(input)).ends(0);
    assert_no_engine_is_left(desk);
    ran
}

fn moves(ran: &Ran) -> String {
    let moves = ran.out.lines().filter_map(|l| l.strip_prefix("bestmove "));
    Vec::from_iter(moves).join(" ")
}

/// Four members, of which the second and the fourth agree.
fn four() -> String {
    let member = |(score, nodes, m)| {
        format!(
            "--engine 'sh mock.sh plain \"info score {score} nodes {nodes}\" \"bestmove {m}\"' "
        )
    };
    let members = [
        ("cp 10", 5, "a1a2"),
        ("cp -30", 7, "a1a3"),
        ("mate 9", 90, "a1a4"),
        ("cp 0", 90, "a1a3"),
    ];
    members.map(member).concat()
}

#[test]
fn each_method_takes_the_first_engine_whose_condition_holds() {
    // There are six men, and it is move 1.
    for (method, ranges, expected) in [
        ("most-voted", "", "a1a3"),
        ("least-voted", "", "a1a2"),
        ("most-nodes", "", "a1a4"),
        ("score", "0..10 -30..0 0.. 0..1", "a1a3"),
        ("score", "11.. ..-30 5000.. 0..1", "a1a4"),
        ("piece-count", "2..6 7..33 6..7 2..33", "a1a4"),
        ("move-number", "2.. 1..2 1..9 9..", "a1a3"),
        ("move-number", "2.. 2.. ..1 2..", "a1a2"),
        ("proven", "", "a1a8"),
    ] {
        let ranges = ranges.split_whitespace().map(|r| format!(" --range {r}"));
        let options = format!("{} --select {method}{}", four(), String::from_iter(ranges));
        assert_eq!(
            moves(&ask(&desk(), &options, "go depth 1")),
            expected,
            "{options}"
        );
    }
}

#[test]
fn a_sequence_starts_again_with_each_game_and_a_seed_repeats() {
    let run = |method, lines: &str| {
        moves(&ask(
            &desk(),
            &format!("{} --select {method}", four()),
            lines,
        ))
    };
    let five = "go depth 1\n".repeat(5);
    let lines = format!("{five}ucinewgame\ngo depth 1");
    assert_eq!(run("sequence", &lines), "a1a2 a1a3 a1a4 a1a3 a1a2 a1a2");
    let drawn = run("random --seed 1", &five.repeat(4));
    assert_eq!(drawn, run("random --seed 1", &five.repeat(4)));
    ["a1a2", "a1a3", "a1a4"]
        .iter()
        .for_each(|m| assert_holds(&drawn, m));
}

#[test]
fn a_member_that_fails_costs_no_move() {
    for (engine, fault, times) in [
        ("exit", "exited with status 3", 2),
        ("plain", "no `bestmove`", 2),
        ("plain \"bestmove a1a1\"", "sent the illegal move", 3),
    ] {
        let options = format!(
            "--engine 'sh mock.sh {engine}' {}",
            playing("sound", "a1a5")
        );
        let go = "go movetime 1\n";
        let ran = ask(&desk(), &options, &format!("{go}{go}ucinewgame\n{go}"));
        assert_eq!(moves(&ran), "a1a5 a1a5 a1a5");
        assert_eq!(ran.out.matches(fault).count(), times, "{}", ran.out);
    }
    let alone = ask(&desk(), "--engine 'sh mock.sh exit'", "go depth 1");
    assert_eq!(moves(&alone), "a1a8");
    assert_holds(&alone.out, "no member has a move");
}

#[test]
fn stop_and_the_limits_reach_the_members() {
    let desk = desk();
    let lines = "go infinite searchmoves a1a6\nisready\nstop";
    let ran = ask(
        &desk,
        "--engine 'sh mock.sh endless \"bestmove a1a6\"'",
        lines,
    );
    assert_holds(&desk.read("heard"), "go infinite searchmoves a1a6\nstop\n");
    assert!(ran.out.ends_with("bestmove a1a6\n"), "{}", ran.out);
    ask(
        &desk,
        &playing("a", "a1a2"),
        "go wtime 90050 btime 50050 winc 7 movestogo 4",
    );
    assert_holds(
        &desk.read("heard"),
        "go wtime 90000 btime 50000 winc 7 binc 0 movestogo 4\n",
    );
}

#[test]
fn a_file_configures_the_mix_and_may_hold_a_method() {
    let desk = desk();
    let engines = r#"(AddEngine "sh mock.sh plain 'bestmove a1b1'") (AddEngine "sh mock.sh plain 'bestmove a1c1'")"#;
    for (method, expected, said) in [
        ("(lambda (answers) (second answers))", "a1c1", "that of"),
        (
            "(lambda (answers) (getf (second answers) :move))",
            "a1c1",
            "that of",
        ),
        ("(lambda (answers) (Move \"Ra7\"))", "a1a7", "pv a1a7"),
        ("(lambda (answers) nil)", "a1b1", "that of"),
        (
            "(lambda (answers) 7)",
            "a1b1",
            "neither an answer nor a legal move",
        ),
        ("(lambda (answers) (loop))", "a1b1", "error: "),
        ("'most-votes", "a1a2", "did you mean most-voted?"),
    ] {
        desk.write("my mix.lisp", format!("{engines} (SelectBy {method})"));
        let lines = "setoption name Config value my mix.lisp\ngo depth 1";
        let ran = ask(&desk, &playing("given", "a1a2"), lines);
        assert_eq!(moves(&ran), expected, "{}", ran.out);
        assert_holds(&ran.out, said);
    }
}

#[test]
fn a_wrong_recipe_is_refused() {
    for (options, fault) in [
        ("--select score", "needs a range for each engine"),
        ("--select score --range 3..3", "is empty"),
        (
            "--select score --range 1..2 --range 2..3",
            "more ranges than engines",
        ),
        ("--range 1..2", "ranges are for the methods"),
        ("--config none.lisp", "none.lisp"),
        ("--engine no-such-engine", "there is no program"),
    ] {
        let line = format!("mix {} {options}", playing("a", "a1a2"));
        assert_holds(&lab(&desk(), &line).ends(2).err, fault);
    }
}

#[test]
fn after_ponderhit_the_members_get_the_clock_and_the_move_counts_once() {
    let desk = desk();
    let lines = "go ponder wtime 9050 btime 9050\nponderhit\ngo depth 1";
    let ran = ask(&desk, &format!("{} --select sequence", four()), lines);
    assert_eq!(moves(&ran), "a1a2 a1a3");
    assert_holds(&desk.read("heard"), "go wtime 9000 btime 9000");
}
