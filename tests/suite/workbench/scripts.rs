//! The reasoner, the judge and files, from ChessLisp.

use crate::desk::Desk;
use crate::language::{FORK, SMALL, desk};

const GAMES: &str = "[White \"Ann\"]\n\n1. f3 e5 2. g4 Nc6 3. e3 *\n\n[White \"Bob\"]\n\n1. e4 e5 2. Ke3 *\n\n[White \"Cy\"]\n\n1. d4 1-0\n";

#[track_caller]
fn value(desk: &Desk, text: &str) -> String {
    let ran = desk.run_on(&format!("eval {SMALL} --fen"), &[FORK, text]);
    ran.ends(0).out.trim_end().into()
}

#[test]
fn a_script_asks_the_reasoner_and_the_judge() {
    let desk = desk();
    assert_eq!(
        value(
            &desk,
            "(mapcar (lambda (key) (getf (Analyse) key)) '(:verdict :san :gain))"
        ),
        "(\"gain\" \"Nc7+\" 5.0)"
    );
    assert_eq!(
        value(&desk, "(getf (Analyse (Position) (Move \"Nb6\")) :move)"),
        "nil"
    );
    assert_eq!(
        value(&desk, "(getf (Judge \"6k1/5ppp/8/8/8/8/8/R3K3 w\") :best)"),
        "\"a1a8\""
    );
    assert_eq!(
        value(&desk, "(Fen (PositionAfter (Slot (car (Matches)) 'Move)))"),
        "\"r3k3/2N4p/8/8/8/8/7P/4K3 b - - 1 1\""
    );
}

#[test]
fn its_questions_are_put_to_what_it_has_defined_so_far() {
    let text = "(defun Wanted (man) (IsKing man))
        (Production PnMen (Declare (InstVar $X IkMan (Wanted))) (Actions (Post IkMen ((Man $X)))))
        (print (length (Matches 'PnMen)))
        (defun Wanted (man) (IsRook man))
        (Matches 'PnMen)";
    assert_eq!(value(&desk(), text), "2\n(#<IkMen bRa8>)");
}

#[test]
fn it_loops_over_games_and_positions_and_past_a_bad_one() {
    let desk = desk();
    desk.write("g.pgn", GAMES);
    desk.write("s.lisp", "(ForGames (g (car *arguments*)) (print (list (getf (getf g :tags) :White) (getf g :result) (last (getf g :moves)))))");
    let ran = desk.run("run --no-library s.lisp g.pgn").ends(1);
    assert_eq!(ran.out, "(\"Ann\" \"*\" (e3))\n(\"Cy\" \"1-0\" (d4))\n");
    assert!(ran.err.contains("g.pgn, line 7"), "{}", ran.err);
    let first_mate = "(list (ForPositions (p \"g.pgn\") (when (getf (Analyse) :mate) (return (list (getf p :ply) (getf p :played))))) (ManAt d5))";
    assert_eq!(value(&desk, first_mate), "((4 Nc6) wNd5)");
    let missed = "(ForGames (g \"g.pgn\") (return (getf (nth 3 (Annotate g)) :tactic)))";
    assert_eq!(value(&desk, missed), "\"missed\"");
}

#[test]
fn a_loop_sees_the_game_as_a_search_does() {
    let desk = desk();
    let game = "[White \"Ann\"]\n[WhiteElo \"1700\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    desk.write("g.pgn", game);
    let text = "(Production PnNext (Declare (Later $M)) (Actions (Post IkNext ((Move $M)))))
        (ForPositions (p \"g.pgn\") (when (> (PliesBehind) 2) (print (list (Tag \"White\") (ActResult) (IsFinal) (Matches 'PnNext)))))
        (ForGames (g \"g.pgn\") (return (ActRating)))";
    let expected = "(\"Ann\" won nil (#<IkNext Qh4#>))\n(\"Ann\" lost t nil)\n1700";
    assert_eq!(value(&desk, text), expected);
    let unrated = desk.run_on(
        "eval --no-library",
        &["(ForGames (g \"g.pgn\") (PasRating))"],
    );
    assert!(
        unrated
            .ends(2)
            .err
            .contains("PasRating cannot be answered without ratings")
    );
}

#[test]
fn what_cannot_apply_is_an_error() {
    let desk = Desk::with(&[("a.epd", FORK), ("lib.lisp", "(Judge)")]);
    let sealed =
        "(Production PnA (Declare (Satisfy (Analyse))) (Actions (Post IkA ()))) (Matches 'PnA)";
    for (options, text, fault) in [
        ("", sealed, "a production may not call Analyse"),
        (
            "",
            "(ForGames (g \"a.epd\") g)",
            "holds positions, and no games",
        ),
        ("", "(ForPositions (g \"none.pgn\") g)", "none.pgn"),
        ("", "(ActWon)", "without a game"),
        (
            "",
            "(Production PnA (Declare (Later $M)) (Actions (Post IkA ()))) (Matches 'PnA)",
            "without a game",
        ),
        ("", "(Annotate 3)", "expected a game"),
        (" --no-judge", "(Judge)", "there is no judge"),
        (" --load lib.lisp", "1", "Judge is for scripts"),
    ] {
        let err = desk
            .run_on(&format!("eval --no-library{options}"), &[text])
            .ends(2)
            .err;
        assert!(err.contains(fault), "{text}: {err}");
    }
}
