//! One overworked-defender rule three ways, on the same positions: the compiled matcher, the naive
//! matcher and hand-written Rust. Run it with `cargo bench --bench matcher`.

mod common;

use std::hint::black_box;
use std::sync::LazyLock;

use common::{best_seconds, positions};
use divan::Bencher;
use shakmaty::{Bitboard, Chess, Move, Position as _, Role, Square, attacks};
use zwischen::timing::Matcher;
use zwischen::{Library, Position};

/// Written as a user would, with relations as tests, so that narrowing is the compiler's work.
const RULE: &str = "
(Production PnTwoDuties
  (Declare
    (InstVar $Bait IkMan (PasMover IsNotKing IsAttacked HasSingleDefender))
    (InstVar $Guard IkMan (PasMover (Defends $Bait)))
    (InstVar $Prize IkMan (PasMover IsNotKing IsAttacked HasSingleDefender (neq? $Bait)))
    (Satisfy (Defends $Guard $Prize))
    (Exclude (CanAttackFrTo $Guard $Bait $Prize))
    (InstVar $Lure IkMove (IsSimpleCapture (To $Bait)))
    (Satisfy (plus? (ExValue3 $Bait (QMover $Lure) $Prize)))
    (InstVar $Blow IkMove (IsSimpleCapture (To $Prize) (NotFrom (QFrSq $Lure)))))
  (Actions
    (Post IkTwoDuties ((Guard (QAtSq $Guard)) (Lure (QFrSq $Lure)) (Bait (QAtSq $Bait))
                       (Blow (QFrSq $Blow)) (Prize (QAtSq $Prize))))))";

const LEAST_SPEEDUP: f64 = 20.0;

static POSITIONS: LazyLock<Vec<(Position, Chess)>> = LazyLock::new(|| positions(3_000));

fn main() {
    let matches = check_agreement();
    divan::main();
    let (mut fast, mut slow) = (matcher(false), matcher(true));
    let [compiled, naive, by_hand] = best_seconds(
        15,
        [
            &mut || run(&mut fast),
            &mut || run(&mut slow),
            &mut run_by_hand,
        ],
    );
    println!(
        "all three find the same {matches} matches in {} positions",
        POSITIONS.len()
    );
    println!("naive / compiled:        {:.1}", naive / compiled);
    println!("compiled / hand-written: {:.1}", compiled / by_hand);
    assert!(
        naive / compiled >= LEAST_SPEEDUP,
        "the compiled matcher is too slow"
    );
}

#[divan::bench(args = ["compiled", "naive"], sample_count = 15)]
fn production(bencher: Bencher, kind: &str) {
    let mut matcher = matcher(kind == "naive");
    bencher.bench_local(|| run(&mut matcher));
}

#[divan::bench(name = "hand-written", sample_count = 15)]
fn run_by_hand() -> usize {
    let mut count = 0;
    for (_, chess) in POSITIONS.iter() {
        two_duties(black_box(chess), |_| count += 1);
    }
    count
}

fn run(matcher: &mut Matcher) -> usize {
    let count = |(position, _): &(Position, Chess)| matcher.count(position).expect("it runs");
    POSITIONS.iter().map(count).sum()
}

fn matcher(naive: bool) -> Matcher {
    let mut library = Library::basic().expect("the prelude compiles");
    library.load_text("rule", RULE).expect("the rule compiles");
    Matcher::new(&library, Some("PnTwoDuties"), naive).expect("the rule is loaded")
}

fn check_agreement() -> usize {
    let (mut matchers, mut matches) = ([matcher(false), matcher(true)], 0);
    for (position, chess) in POSITIONS.iter() {
        let mut expected = Vec::new();
        two_duties(chess, |squares| {
            expected.push(format!(
                "TwoDuties {}",
                squares.map(|s| s.to_string()).join(" ")
            ));
        });
        expected.sort();
        for matcher in &mut matchers {
            let mut found = matcher.lines(position).expect("it runs");
            found.sort();
            assert_eq!(found, expected, "{}", position.fen());
        }
        matches += expected.len();
    }
    assert!(matches > 0, "the positions never show the motif");
    matches
}

/// The rule on shakmaty's bitboards. Moves are generated only once the men are in place.
fn two_duties(chess: &Chess, mut post: impl FnMut([Square; 5])) {
    let (board, us) = (chess.board(), chess.turn());
    let bearers = |square, side| board.attacks_to(square, side, board.occupied());
    let is_charge = |&s: &Square| bearers(s, us).any() && bearers(s, !us).count() == 1;
    let charges: Bitboard = (chess.them() & !board.kings())
        .into_iter()
        .filter(is_charge)
        .collect();
    let value = |square| board.role_at(square).map_or(0, hundredths);
    let mut captures = None;
    for bait in charges {
        let guard = bearers(bait, !us).first().expect("one defender");
        let piece = board.piece_at(guard).expect("a man");
        let still_guarded = attacks::attacks(bait, piece, board.occupied().without(guard));
        for prize in (charges & board.attacks_from(guard) & !still_guarded).without(bait) {
            let captures = &*captures.get_or_insert_with(|| chess.capture_moves());
            let takers = |square| {
                let takes = move |m: &&Move| m.to() == square && !m.is_promotion();
                captures.iter().filter(takes).filter_map(|m| m.from())
            };
            for lure in takers(bait).filter(|&lure| value(bait) + value(prize) > value(lure)) {
                for blow in takers(prize).filter(|&blow| blow != lure) {
                    post([guard, lure, bait, blow, prize]);
                }
            }
        }
    }
}

fn hundredths(role: Role) -> u32 {
    [100, 325, 333, 500, 900, 10_000][role as usize - 1]
}
