//! The REPL through a pipe.

use insta::assert_snapshot;

use crate::desk::Ran;
use crate::language::{FORK, SMALL, desk};

/// What was printed, less the boards.
fn words(ran: &Ran) -> String {
    let is_board = |line: &&str| {
        line.starts_with("   a  b")
            || line
                .get(1..3)
                .is_some_and(|gap| ["  ", " ["].contains(&gap) && !line.starts_with(' '))
    };
    let lines = ran.out.lines().filter(|line| !is_board(line));
    lines
        .chain(ran.err.lines())
        .map(|line| format!("{line}\n"))
        .collect()
}

#[test]
fn moves_are_played_and_taken_back() {
    let input = "back\n1. e4 e5 2.Nf3\nNc6 Bb5 Ke3\nback 2\nplay c5\nO-O\nexplian\ngoto\n(Fen)\n";
    assert_snapshot!(words(&desk().run_reading(SMALL, input).ends(1)));
}

#[test]
fn files_are_stepped_through() {
    let desk = desk();
    desk.write(
        "two games.pgn",
        "[White \"A\"]\n[Black \"B\"]\n\n1. e4 e5 *\n\n[White \"C\"]\n[Black \"D\"]\n\n1. d4 *\n",
    );
    desk.write(
        "list.epd",
        format!("{FORK}\n8/8/8/8/8/8/8/8 w - -\n4k3/8/8/8/8/8/8/4K3 b - - id \"bare\";\n"),
    );
    let input = "next\nopen \"two games.pgn\"\nnext\nc5 Nf3\nnext\nnext\nprev\nprev\n\
                 open absent.pgn\nopen list.epd\nnext\nnext\nnext\ngoto 1\n";
    assert_snapshot!(words(&desk.run_reading(SMALL, input).ends(1)));
}

#[test]
fn a_proof_is_walked() {
    let input =
        format!("{FORK}\ntree\nexplain\nboard\ntree\ndown\ndown Kf8\ndown\ndown\nup 3\ndown h3\n");
    let ran = desk().run_reading(SMALL, &input).ends(1);
    let walk = words(&ran);
    let walk = &walk[walk.find("The proof plays").expect("a proof")..];
    for line in [
        "The proof plays 1. Nc7+ (PnKnightFork).",
        ": 2. Nxa8 (PnTakeLoose)",
        "after 1... Kf8\nThe proof plays 2. Nxa8 (PnTakeLoose).",
        "after 2. Nxa8\nThe gain stands.",
        "no proof covers this position",
        "the proof ends here",
        "the proof plays another move",
    ] {
        assert!(walk.contains(line), "{line} is not in\n{walk}");
    }
}

#[test]
fn a_typed_production_works_at_once_and_a_faulty_one_changes_nothing() {
    let production = |test| {
        format!(
            "(Production PnMine\n (Declare (InstVar $M IkMan (ActMover {test})))\n (Actions (Post IkMine ((M $M)))))\nmatch PnMine\n"
        )
    };
    let input = [
        format!("{FORK}\n"),
        production("IsKnight"),
        production("IsKnigt"),
        production("IsKing"),
    ]
    .concat();
    let out = words(&desk().run_reading(SMALL, &input).ends(1));
    assert!(
        out.contains("PnMine\nMine wNd5\nMine wNd5\nPnMine\nMine wKe1\n"),
        "{out}"
    );
}

#[test]
fn a_set_prints_as_a_plain_board() {
    assert_snapshot!(
        desk()
            .run_reading(SMALL, "(AttackSet (ManAt g1))\n")
            .ends(0)
            .out
    );
}

#[test]
fn help_knows_every_sort_of_name() {
    let names = "why Attacks mapcar NoneOf After PnMateAtOnce IkKnightFork GoRepair knightFork knightf Atacks";
    let input: String = names
        .split(' ')
        .map(|name| format!("help {name}\n"))
        .collect();
    assert_snapshot!(words(&desk().run_reading(SMALL, &input).ends(1)));
}
