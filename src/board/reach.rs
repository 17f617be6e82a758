//! Reach: where a man can get to in a few moves while every other man stands still.

use shakmaty::{Bitboard, File, Rank, Role, attacks};

use super::legal::pawn_strikes;
use super::{Man, Material, PAWN, Position, Values};

/// The most moves that reach looks ahead.
pub(crate) const FARTHEST: usize = 3;

/// A bishop for a knight is no loss, so a guard must be cheaper by this much to bar a square.
const CHEAPER_BY: Material = PAWN / 2;

/// Both tables are indexed by the fewest moves needed, so a square is in at most one set of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reach {
    /// The empty squares that the man can get to. In no moves, that is its own square.
    pub squares: [Bitboard; FARTHEST + 1],
    /// The squares that it can come to attack or defend.
    pub bearing: [Bitboard; FARTHEST + 1],
}

impl Position {
    /// The reach of a man, which captures nothing on its way and ignores pins.
    pub(crate) fn reach(&self, man: Man, values: &Values) -> Reach {
        self.reach_avoiding(man, self.barred_to(man, values))
    }

    /// The squares that cheaper enemies guard once the man has left its own.
    pub(crate) fn barred_to(&self, man: Man, values: &Values) -> Bitboard {
        let cheaper = (Role::ALL.into_iter())
            .filter(|&guard| bars(guard, man.piece.role, values))
            .fold(Bitboard::EMPTY, |men, guard| men | self.all(guard));
        let occupied = self.occupied().without(man.square);
        self.cover(!man.piece.color, cheaper, occupied)[0]
    }

    #[inline]
    pub(crate) fn reach_avoiding(&self, man: Man, barred: Bitboard) -> Reach {
        let empty = !self.occupied().without(man.square);
        let side = man.piece.color;
        let flood = Flood {
            start: man.square.into(),
            open: empty & !barred,
        };
        let first = attacks::attacks(man.square, man.piece, !empty);
        match man.piece.role {
            Role::Pawn => {
                let step = |from: Bitboard| from.shift(side.fold_wb(8, -8)) & empty;
                let third = Bitboard::from(side.relative_rank(Rank::Third));
                let steps = |from, _| step(from) | step(step(from) & third);
                let strikes = |from| {
                    let [west, east] = pawn_strikes(from, side);
                    west | east
                };
                flood.run(first, steps, strikes)
            }
            Role::Knight => flood.piece(first, jumps),
            Role::Bishop => flood.piece(first, |from| diagonals(from, empty)),
            Role::Rook => flood.piece(first, |from| straights(from, empty)),
            Role::Queen => flood.piece(first, |from| {
                diagonals(from, empty) | straights(from, empty)
            }),
            Role::King => flood.piece(first, |from| diagonals(from, NONE) | straights(from, NONE)),
        }
    }
}

/// Whether a man keeps off the squares that such an enemy guards.
#[inline]
pub(crate) fn bars(guard: Role, man: Role, values: &Values) -> bool {
    man == Role::King || values.of(guard) + CHEAPER_BY <= values.of(man)
}

/// A breadth-first search that moves from all the squares of a layer at once.
struct Flood {
    start: Bitboard,
    open: Bitboard,
}

impl Flood {
    #[inline]
    fn piece(&self, first: Bitboard, strikes: impl Fn(Bitboard) -> Bitboard) -> Reach {
        self.run(first, |_, struck| struck, strikes)
    }

    /// `steps` gives the moves from some squares, given also what is attacked from them.
    #[inline]
    fn run(
        &self,
        first: Bitboard,
        steps: impl Fn(Bitboard, Bitboard) -> Bitboard,
        strikes: impl Fn(Bitboard) -> Bitboard,
    ) -> Reach {
        let mut reach = Reach {
            squares: [NONE; FARTHEST + 1],
            bearing: [NONE; FARTHEST + 1],
        };
        (reach.squares[0], reach.bearing[0]) = (self.start, first);
        let (mut struck, mut visited, mut borne) = (first, self.start, first | self.start);
        for moves in 1..=FARTHEST {
            let layer = steps(reach.squares[moves - 1], struck) & self.open & !visited;
            if layer.is_empty() {
                break;
            }
            struck = strikes(layer);
            (reach.squares[moves], reach.bearing[moves]) = (layer, struck & !borne);
            visited |= layer;
            borne |= struck;
        }
        reach
    }
}

const NONE: Bitboard = Bitboard::EMPTY;
const NOT_A: Bitboard = Bitboard(!Bitboard::from_file(File::A).0);
const NOT_H: Bitboard = Bitboard(!Bitboard::from_file(File::H).0);

#[inline]
fn jumps(from: Bitboard) -> Bitboard {
    let (west, east) = (from.shift(-1) & NOT_H, from.shift(1) & NOT_A);
    let (one, two) = (
        west | east,
        (west.shift(-1) & NOT_H) | (east.shift(1) & NOT_A),
    );
    one.shift(16) | one.shift(-16) | two.shift(8) | two.shift(-8)
}

#[inline]
fn diagonals(from: Bitboard, empty: Bitboard) -> Bitboard {
    slide(from, empty, 9, NOT_A)
        | slide(from, empty, -7, NOT_A)
        | slide(from, empty, 7, NOT_H)
        | slide(from, empty, -9, NOT_H)
}

#[inline]
fn straights(from: Bitboard, empty: Bitboard) -> Bitboard {
    slide(from, empty, 8, Bitboard::FULL)
        | slide(from, empty, -8, Bitboard::FULL)
        | slide(from, empty, 1, NOT_A)
        | slide(from, empty, -1, NOT_H)
}

/// A Kogge-Stone fill in one direction. `inside` keeps it from wrapping round the board.
#[inline(always)]
fn slide(mut from: Bitboard, empty: Bitboard, step: i32, inside: Bitboard) -> Bitboard {
    let mut clear = empty & inside;
    for stride in [step, 2 * step, 4 * step] {
        from |= clear & from.shift(stride);
        clear &= clear.shift(stride);
    }
    from.shift(step) & inside
}

#[cfg(test)]
mod tests {
    use shakmaty::Square;

    use super::*;
    use crate::board::random::positions;

    /// Walks every route square by square.
    fn walked(position: &Position, man: Man, values: &Values) -> Reach {
        let (side, others) = (man.piece.color, position.occupied().without(man.square));
        let is_barred = |square| {
            let mut guards = position.men_on(position.attackers(square, !side, others));
            guards.any(|guard| bars(guard.piece.role, man.piece.role, values))
        };
        let steps = |from: Square| match man.piece.role {
            Role::Pawn => {
                let most = if from.rank() == side.relative_rank(Rank::Second) {
                    2
                } else {
                    1
                };
                let ahead = (1..=most).filter_map(|n| from.offset(n * side.fold_wb(8, -8)));
                ahead.take_while(|&to| !others.contains(to)).collect()
            }
            _ => attacks::attacks(from, man.piece, others) & !others,
        };
        let (mut squares, mut bearing) = ([NONE; FARTHEST + 1], [NONE; FARTHEST + 1]);
        let (mut routes, mut visited) = (vec![man.square], NONE);
        let mut borne = Bitboard::from(man.square);
        for moves in 0..=FARTHEST {
            for &end in &routes {
                squares[moves] |= Bitboard::from(end) & !visited;
                bearing[moves] |= attacks::attacks(end, man.piece, others) & !borne;
            }
            visited |= squares[moves];
            borne |= bearing[moves];
            let next: Bitboard = routes.iter().flat_map(|&end| steps(end)).collect();
            routes = next.into_iter().filter(|&to| !is_barred(to)).collect();
        }
        Reach { squares, bearing }
    }

    #[test]
    fn the_flood_agrees_with_walking_every_route() {
        let values = Values::default();
        for position in positions(11, 300) {
            for man in position.men_on(Bitboard::FULL) {
                let expected = walked(&position, man, &values);
                assert_eq!(position.reach(man, &values), expected, "{position:?} {man}");
            }
        }
    }

    #[test]
    fn a_knight_goes_round_a_square_that_a_pawn_guards() {
        let position: Position = "4k3/8/8/8/2p5/8/8/N3K3 w - -".parse().expect("valid");
        let knight = position.man_at(Square::A1).expect("a man");
        let reach = position.reach(knight, &Values::default());
        assert_eq!(reach.squares[1], Square::C2.into());
        assert!(reach.bearing[2].contains(Square::C4));
        assert!(reach.squares.iter().all(|set| !set.contains(Square::B3)));
    }
}
