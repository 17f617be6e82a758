//! A faulty production gets an error that names the place and the cause.

use insta::assert_snapshot;

use super::FORK;
use crate::desk::Desk;

/// The errors that loading and matching each text gives.
fn errors(texts: &[&str]) -> String {
    let error = |text: &&str| {
        let desk = Desk::with(&[("mine.lisp", text)]);
        let ran = desk.run_on("match --no-library --load mine.lisp", &[FORK]);
        ran.ends(2).err + "\n"
    };
    texts.iter().map(error).collect()
}

#[test]
fn an_error_with_the_words_of_a_spent_budget_is_still_an_error() {
    let rule = "(defun Fail () (error \"the budget of positions ran out\"))
        (Production PnFail (Doubt 0) (Declare (InstVar $Move IkMove) (Satisfy (Fail)))
          (Actions (Plan (Play $Move))))";
    let desk = crate::desk::Desk::with(&[("fail.lisp", rule)]);
    let ran = desk.run("explain --load fail.lisp 4k3/8/8/8/8/8/4P3/4K3 w");
    assert!(ran.ends(2).err.contains("fail.lisp"));
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    assert_snapshot!(errors(&[
        "(Production PnA (Declar))",
        "(Production PnA (Declare (Satisfies t)))",
        "(Production PnA (Needs PnBasik))",
        "(Production PnA (Declare (InstVar $M IkMen)))",
        "(Production PnA (Declare (InstVar $M IkMan (IsKnigth))))",
        "(Production PnA (Declare (Satisfy (IsEmpty Edges))))",
        "(Production PnA (Answers GoReveiw))",
        "(Production PnA (Answers GoRepair ((Replay $R))))",
    ]));
}

#[test]
fn a_variable_must_be_bound_once_and_in_sight() {
    assert_snapshot!(errors(&[
        "(Production PnA (Declare (InstVar $Guard IkMan) (Satisfy (IsPawn $Gaurd))))",
        "(Production PnA (Declare (NoneOf (InstVar $M IkMan)) (Satisfy (IsPawn $M))))",
        "(Production PnA (Declare (InstVar $M IkMan) (InstVar $M IkMove)))",
        "(Production PnA (Actions (Remark (Say \"{$Man} hangs.\"))))",
        "(Production PnA (Declare (Satisfy (dolist (x '(1)) $Man))))",
    ]));
}

#[test]
fn types_are_checked_before_anything_runs() {
    assert_snapshot!(errors(&[
        "(Production PnA (Declare (InstVar $M IkMove) (Satisfy (IsPawn $M))))",
        "(Production PnA (Declare (InstVar $M IkMan) (Satisfy (= $M e4))))",
        "(Production PnA (Declare (Satisfy (Pawns))))",
        "(Production PnA (Declare (InstVar $M IkMan (Attacks))))",
        "(Production PnA (Declare (InstVar $M IkMan (IsSafe))))",
        "(Production PnA (Declare (InstVar $M IkMan)) (Actions (Plan (Play $M))))",
        "(Production PnA (Actions (Post IkA ((X 1))) (Post IkA ((X e4)))))",
    ]));
}

#[test]
fn needs_must_be_stated_and_form_no_cycle() {
    assert_snapshot!(errors(&[
        "(Production PnA (Needs PnB))\n(Production PnB (Needs PnC))\n(Production PnC (Needs PnA))",
        "(Production PnA (Needs PnA))",
        "(Production PnA (Actions (Post IkA)))\n(Production PnB (Declare (InstVar $ IkA)))",
    ]));
}

#[test]
fn a_production_that_would_never_end_is_stopped() {
    assert_snapshot!(errors(&[
        "(Production PnA (Declare (Satisfy (loop 1))))",
        "(defun Spin (n) (Spin n))\n(Production PnA (Declare (Satisfy (Spin 1))))",
        "(defun Dive (n) (+ 1 (Dive n)))\n(Production PnA (Declare (Satisfy (plus? (Dive 1)))))",
        "(defmacro Grow () '(not (Grow)))\n(Production PnA (Declare (Satisfy (Grow))))",
        "(Production PnA\n(Declare (InstVar $ IkSquare) (InstVar $ IkSquare) (InstVar $ IkSquare)\n\
         (InstVar $ IkSquare) (InstVar $ IkSquare) (InstVar $ IkSquare)))",
        "(Production PnA\n(Declare (InstVar $ IkSquare) (InstVar $ IkSquare) (InstVar $ IkSquare))\n\
         (Actions (Post IkA ((X 1)))))",
    ]));
}

#[test]
fn a_production_changes_nothing_and_its_faults_have_a_place() {
    assert_snapshot!(errors(&[
        "(defvar *seen* 0)\n(Production PnA (Declare (Satisfy (setq *seen* 1))))",
        "(Production PnA (Declare (Satisfy (plus? (/ 1 (Size (Queens)))))))",
    ]));
}

#[test]
fn a_bare_dollar_ignores_a_slot() {
    let text = "(Production PnA (Actions (Post IkA ((X 1) (Y e4)))))
        (Production PnB (Needs PnA)
          (Declare (InstVar $ IkA ((X $) (Y $Y)))) (Actions (Post IkB ((Y $Y)))))";
    let desk = Desk::with(&[("mine.lisp", text)]);
    let ran = desk.run_on("match --no-library --load mine.lisp --only PnB", &[FORK]);
    assert_eq!(ran.ends(0).out, "B e4\n");
}
