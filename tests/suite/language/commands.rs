//! `eval`, `run`, `match`, `productions`, `test`, `perft` and the piped REPL.

use insta::assert_snapshot;

use super::{FORK, SMALL, desk};

#[test]
fn eval_prints_the_last_value() {
    let eval = |text| desk().run_on("eval --fen", &[FORK, text]);
    let factorial = "(defun fact (n) (if (< n 2) 1 (* n (fact (- n 1))))) (fact 10)";
    assert_eq!(eval(factorial).ends(0).out, "3628800\n");
    assert_eq!(
        eval("(list (CountMoves) (ManAt d5))").ends(0).out,
        "(15 wNd5)\n"
    );
    assert_eq!(
        eval("(AttacksAfter (Move \"Nc7\"))").ends(0).out,
        "{b5 d5 a6 e6 a8 e8}\n"
    );
    assert_snapshot!(eval("(+ 1 (car 5))").ends(2).err);
}

#[test]
fn run_prints_only_what_the_program_does() {
    let desk = desk();
    desk.write("lib/square.lisp", "(defun square (n) (* n n))");
    desk.write(
        "lib/main.lisp",
        "(load \"square.lisp\") (print (square 12)) 'unseen",
    );
    assert_eq!(desk.run("run lib/main.lisp").ends(0).out, "144\n");
    assert!(
        desk.run("run absent.lisp")
            .ends(2)
            .err
            .contains("cannot read absent.lisp")
    );
}

#[test]
fn match_lists_instances_and_plans() {
    let run = |options: &str| desk().run_on(&format!("match {SMALL}{options}"), &[FORK]);
    assert_eq!(
        run("").ends(0).out,
        "KnightFork Nc7+ bRa8\nPlan KnightFork Nc7+ +5.000\n"
    );
    assert_eq!(run(" --only PnTakeLoose").ends(0).out, "");
    assert!(
        run(" --only PnKnightFrok")
            .ends(2)
            .err
            .contains("did you mean PnKnightFork?")
    );
    assert_snapshot!(desk().run_on("match", &["8/8/8/8 w"]).ends(2).err);
}

#[test]
fn productions_lists_the_library() {
    assert_snapshot!(desk().run(&format!("productions {SMALL}")).ends(0).out);
}

#[test]
fn the_built_in_examples_pass() {
    let ran = desk().run("test");
    assert_eq!(ran.status, Some(0), "{}{}", ran.out, ran.err);
}

#[test]
fn test_shows_what_was_expected_beside_what_was_found() {
    let desk = desk();
    desk.run("test small.lisp --no-library").ends(0);
    let wrong = desk.read("small.lisp").replace("Nc7+ bRa8", "Nf6+");
    desk.write("small.lisp", wrong.replace("8/8/4k3/3q4", "8/4k3/8/3q4"));
    assert_snapshot!(desk.run("test small.lisp --no-library").ends(1).out);
}

#[test]
fn perft_ends_with_the_total() {
    assert_eq!(
        desk().run("perft 3").ends(0).out,
        "paths at depth 3: 8902\n"
    );
    assert_eq!(desk().run("perft 0").ends(0).out, "paths at depth 0: 1\n");
    let ran = desk().run_on("perft 2 --divide", &["7k/8/8/8/8/8/8/K7 w - - 0 1"]);
    assert_eq!(
        ran.ends(0).out,
        "a1b1 3\na1a2 3\na1b2 3\npaths at depth 2: 9\n"
    );
}

#[test]
fn the_piped_repl_goes_on_after_an_error() {
    let input = format!(
        "(defun twice (n)\n  (* 2 n))\n(car 5)\n(twice 4)\nload small.lisp\n{FORK}\nmatch\n"
    );
    let ran = desk().run_reading("--no-library", &input).ends(1);
    assert_snapshot!(ran.out + &ran.err);
}
