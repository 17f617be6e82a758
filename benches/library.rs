//! What a position costs with the built-in library, and with that grown to 2,000 productions.
//! Run it with `cargo bench --bench library`.

#[allow(dead_code)]
mod common;

use std::time::Instant;

use common::best_seconds;
use proptest::prelude::Rng as _;
use proptest::test_runner::{RngAlgorithm, TestRng};
use zwischen::timing::productions_in;
use zwischen::{Library, Position, Question, Reasoner, Reviewer};

const PRODUCTIONS: usize = 2_000;
const MOST_RATIO: f64 = 2.0;

const SIGNS: &str = "Checks Captures ByPawn ByKnight ByRook ByQueen ByKing Advances Invades IntoContact Backed \
    PushesPasser NeedsPiece AfterCheck TakesPiece Rescues Safe Wins LeavesHanging LeavesPrey Threatens HitsTwo \
    HitsQueen Closes KingOnEdge PressesKing LeavesNoFlight Helped";
const MOVERS: [&str; 5] = ["Pawns", "Knights", "Bishops", "Rooks", "Queens"];
const MOVE_TESTS: [&str; 8] = [
    "(GivesCheck $Move)",
    "(IsCapture $Move)",
    "(To $Move (Zone))",
    "(To $Move (PasCover))",
    "(> (Cost $Move) 2)",
    "(IsSeveral (Hits $Move))",
    "(From $Move (ActEnPrise))",
    "(IsEmpty (FlightsAfter $Move))",
];
const MAN_TESTS: [&str; 8] = [
    "IsLoose",
    "IsPinned",
    "HasSingleDefender",
    "IsDefending",
    "IsSlider",
    "IsHeavy",
    "(In Edge)",
    "(In (Zone))",
];

fn main() {
    let today = Library::builtin().expect("the library compiles");
    let (mut grown, text) = (
        today.clone(),
        generated(PRODUCTIONS - productions_in(&today)),
    );
    let start = Instant::now();
    grown.load_text("generated", &text).expect("they compile");
    let counts = [&today, &grown].map(productions_in);
    println!(
        "{} productions against {}, which load in {:.0?}",
        counts[1],
        counts[0],
        start.elapsed()
    );

    let fens = include_str!("../src/workbench/bench.epd").lines();
    let positions = fens.map(|line| line.split(" id ").next()?.parse::<Position>().ok());
    let questions =
        Vec::from_iter(positions.map(|position| Question::new(position.expect("a FEN"))));
    for is_judged in [true, false] {
        let [today, grown] = [&today, &grown].map(|library| {
            let reviewer = Reviewer::new(Reasoner::new(library.clone()));
            if is_judged {
                reviewer
            } else {
                reviewer.without_judge()
            }
        });
        let claims = |reviewer: &Reviewer| {
            let claims = |question: &&Question| {
                reviewer
                    .analyse(question)
                    .expect("it runs")
                    .proof()
                    .is_some()
            };
            questions.iter().filter(claims).count()
        };
        let [before, after] = best_seconds(3, [&mut || claims(&today), &mut || claims(&grown)]);
        let who = if is_judged {
            "with the judge"
        } else {
            "the prover alone"
        };
        println!(
            "{who}: {:.2} times the time, with {} claims against {}",
            after / before,
            claims(&grown),
            claims(&today)
        );
        assert!(after / before <= MOST_RATIO, "a large library is too slow");
    }
}

/// Half weigh a move by its signs, and the others plan from plain tests of a move or of a man.
fn generated(count: usize) -> String {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[9; 32]);
    let mut some = |items: &[&'static str], count: usize| {
        let mut left = items.to_vec();
        while left.len() > count {
            left.remove(rng.next_u32() as usize % left.len());
        }
        left
    };
    let signs = Vec::from_iter(SIGNS.split_whitespace());
    let production = |index: usize| {
        let (doubt, mover) = (4 + index % 9, some(&MOVERS, 1)[0]);
        let body = match index % 4 {
            0 => format!(
                "(Doubt {doubt}) (Declare (InstVar $Move IkMove ((From ({mover})))) (Satisfy {})) (Actions (Plan (Play $Move)))",
                some(&MOVE_TESTS, 4).join(") (Satisfy "),
            ),
            1 => format!(
                "(Doubt {doubt}) (Declare (InstVar $Man IkMan (PasMover IsAttacked {})) \
                 (InstVar $Move IkMove ((From ({mover})) (To $Man)))) (Actions (Plan (Play $Move)))",
                some(&MAN_TESTS, 4).join(" "),
            ),
            _ => format!(
                "(Answers GoWeigh ((Move $Move))) (Declare (Shows $Move {})) (Actions (Remark (Doubt {})))",
                some(&signs, 3).join(") (Shows $Move "),
                [-0.1, 0.1][index % 2],
            ),
        };
        format!("(Production PnGenerated{index} {body})\n")
    };
    (0..count).map(production).collect()
}
