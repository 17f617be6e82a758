use super::{assert_holds, lab};
use crate::desk::Desk;

/// PnLoose finds what PnGrab plans, and PnIdle only wastes the budget.
const LIBRARY: &str = "
(Production PnLoose (Needs PnBasic)
  (Declare (InstVar $Move IkMove (IsCapture)))
  (Actions (Post IkLoose ((Move $Move)))))
(Production PnGrab (Needs PnLoose) (Doubt 1)
  (Declare (InstVar $ IkLoose ((Move $Move))))
  (Actions (Plan (Play $Move) (Gain (Haul $Move)))))
(Production PnMate (Needs PnBasic) (Doubt 1)
  (Declare (InstVar $Move IkMove (GivesCheck)) (After $Move (Exclude (HasMove))))
  (Actions (Plan (Play $Move) (Gain Mate))))
(Production PnIdle (Needs PnBasic) (Doubt 2)
  (Declare (InstVar $Move IkMove ()) (After $Move (InstVar $Reply IkMove ()) (After $Reply (Exclude (HasMove)))))
  (Actions (Plan (Play $Move) (Gain 0))))";

/// A mate, two free queens, and one whose stated solution is not what is proven.
const PUZZLES: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#;
6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w - - bm Nxd5;
6k1/5ppp/8/1q6/8/2N5/5PPP/6K1 w - - bm h3 Nxb5;
6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w - - bm h3;
";

const MINE: &str = "--no-library --load mine.lisp";

fn desk() -> Desk {
    let hasty = "(Priorities 1 (PnIdle 1.2))";
    Desk::with(&[
        ("mine.lisp", LIBRARY),
        ("puzzles.epd", PUZZLES),
        ("hasty.lisp", hasty),
    ])
}

fn claims(desk: &Desk, options: &str) -> usize {
    let ran = desk.run(&format!(
        "annotate puzzles.epd --format jsonl {MINE} {options}"
    ));
    ran.ends(0)
        .column("move")
        .iter()
        .filter(|m| *m != "-")
        .count()
}

#[test]
fn a_production_is_credited_with_its_proofs_and_what_is_lost_without_it() {
    let ran = lab(&desk(), &format!("merit puzzles.epd --format csv {MINE}")).ends(0);
    assert_holds(&ran.err, "3 of 4 puzzles are solved");
    let ends = |line: &str| {
        let cells = Vec::from_iter(line.split(','));
        format!("{} {} {}", cells[0], cells[7], cells[8])
    };
    let expected = [
        "production proofs lost",
        "PnGrab 2 2",
        "PnLoose 0 2",
        "PnMate 1 1",
        "PnIdle 0 0",
    ];
    assert_eq!(Vec::from_iter(ran.out.lines().map(ends)), expected);
}

#[test]
fn priorities_reorder_and_skip_up_to_their_budget() {
    let desk = desk();
    assert_eq!(claims(&desk, "--budget 300"), 4);
    assert_eq!(claims(&desk, "--budget 300 --load hasty.lisp"), 1);
    desk.write("skip.lisp", "(Priorities 1 (UpTo 300) (PnGrab Skip))");
    assert_eq!(claims(&desk, "--budget 300 --load skip.lisp"), 1);
    assert_eq!(claims(&desk, "--budget 301 --load skip.lisp"), 4);
}

#[test]
fn merit_and_evolution_both_mend_bad_priorities() {
    for command in [
        "merit many.epd",
        "evolve --tune priorities --puzzles many.epd --sample 100 --population 12 --generations 4",
    ] {
        let desk = desk();
        desk.write("many.epd", PUZZLES.repeat(3));
        lab(
            &desk,
            &format!("{command} {MINE} --load hasty.lisp --budget 300 -o better.lisp"),
        )
        .ends(0);
        assert_eq!(
            claims(&desk, "--budget 300 --load better.lisp"),
            4,
            "{command}"
        );
    }
}

#[test]
fn a_lichess_row_is_judged_by_its_second_move_and_bad_rows_are_told() {
    let desk = desk();
    let row = |moves| format!("p,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,{moves},1500\n");
    let rows = ["h8g8 a1a8", "h8g8", "h8g8 a1b8"].map(row).concat();
    desk.write("rows.csv", format!("PuzzleId,FEN,Moves,Rating\n{rows}"));
    let err = lab(&desk, &format!("merit rows.csv {MINE}")).ends(1).err;
    for part in [
        "line 3: there is no solution",
        "line 4: in the solution",
        "1 of 1 puzzles",
    ] {
        assert_holds(&err, part);
    }
}

#[test]
fn faulty_priorities_are_named() {
    let desk = desk();
    for (text, status, said) in [
        ("(Priorities)", 2, "its version, which is 1"),
        ("(Priorities 2)", 2, "its version, which is 1"),
        (
            "(Priorities 1 (PnGrab))",
            2,
            "a priority is (PnName number)",
        ),
        ("(Priorities 1 (PnGrab 99))", 2, "from -20 to 20"),
        ("(Priorities 1 (UpTo 0))", 2, "a whole number above 0"),
        ("(Priorities 1 (PnGrab 1) (PnGrab 2))", 2, "given twice"),
        ("(Priorities 1 (PnGrap 1))", 0, "did you mean PnGrab?"),
        ("(Priorities 1 (PnLoose 1))", 0, "PnLoose makes no plans"),
    ] {
        desk.write("odd.lisp", text);
        let ran = desk.run(&format!("eval 1 {MINE} --load odd.lisp"));
        assert_holds(&ran.ends(status).err, said);
    }
}
