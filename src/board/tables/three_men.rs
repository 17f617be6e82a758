//! Tables for a king and one man against a bare king, worked out backwards from mate on first use.
//!
//! A second man may be added if it never moves. That proves only wins, since moving it might do more.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use shakmaty::{Bitboard, Rank, Role, Square, attacks};

use super::Exact;
use crate::board::{Position, neighbours};

/// The tables with a standing man that are kept. Each takes half a megabyte.
const MOST_KEPT: usize = 64;

/// A man that stays where it is.
type Still = Option<(Role, Square)>;

/// White has the men. The lists go by White's king, then the man, then Black's king.
struct Table {
    role: Role,
    still: Still,
    /// The squares of Black's king on which White, to move, wins; and on which Black, to move, loses.
    won: Vec<Bitboard>,
    lost: Vec<Bitboard>,
    /// The half-moves to mate, a capture or a pawn's move, with White and with Black to move.
    plies: [Vec<u8>; 2],
}

/// What one placing of White's men leaves to Black's king.
struct Room {
    /// Where it may stand, and where it does so out of check.
    placed: Bitboard,
    free: Bitboard,
    /// The men that it may take, and those of them whose loss spoils the win.
    prey: Bitboard,
    escapes: Bitboard,
}

/// The result with at most three men, whatever the clock says.
pub(crate) fn three_men(position: &Position) -> Exact {
    let man = (position.occupied() & !position.all(Role::King)).first();
    (man.and_then(|man| look_up(position, man, None))).unwrap_or(Exact::Draw)
}

/// With two men against a bare king: a win that one of them forces alone, and the other's square.
pub(super) fn with_one_still(position: &Position) -> Option<(Exact, Square)> {
    let men = position.occupied() & !position.all(Role::King);
    let (first, second) = (
        position.man_at(men.first()?)?,
        position.man_at(men.last()?)?,
    );
    if men.count() != 2 || first.piece.color != second.piece.color {
        return None;
    }
    let force = |role| {
        [Role::Pawn, Role::Rook, Role::Queen]
            .iter()
            .position(|&r| r == role)
    };
    let pairs = [(first, second), (second, first)].into_iter();
    pairs
        .filter(|(man, still)| force(man.piece.role) >= force(still.piece.role))
        .filter_map(|(man, still)| {
            let exact = look_up(position, man.square, Some((still.piece.role, still.square)))?;
            Some((exact, still.square))
        })
        .min_by_key(|(exact, _)| exact.plies())
}

/// `None` unless the side with the man wins.
fn look_up(position: &Position, square: Square, still: Still) -> Option<Exact> {
    let piece = position.man_at(square)?.piece;
    let upright = |square: Square| piece.color.fold_wb(square, square.flip_vertical());
    let table = table(piece.role, still.map(|(role, at)| (role, upright(at))))?;
    let index = at(upright(position.king(piece.color)), upright(square));
    let (bare, waits) = (
        upright(position.king(!piece.color)),
        position.turn() != piece.color,
    );
    let plies = u32::from(table.plies[usize::from(waits)][64 * index + bare as usize]);
    match waits {
        false => table.won[index].contains(bare).then_some(Exact::Win(plies)),
        true => table.lost[index]
            .contains(bare)
            .then_some(Exact::Loss(plies)),
    }
}

/// `None` for a minor piece, which cannot win alone.
fn table(role: Role, still: Still) -> Option<Arc<Table>> {
    static PLAIN: [OnceLock<Arc<Table>>; 6] = [const { OnceLock::new() }; 6];
    type Tables = FxHashMap<(Role, Still), Arc<Table>>;
    static OTHERS: LazyLock<Mutex<Tables>> = LazyLock::new(Mutex::default);
    let make = || Arc::new(Table::new(role, still));
    if matches!(role, Role::Knight | Role::Bishop) {
        return None;
    } else if still.is_none() {
        return Some(Arc::clone(PLAIN[role as usize].get_or_init(make)));
    }
    let others = || OTHERS.lock().unwrap_or_else(PoisonError::into_inner);
    // The lock is not held while a table is made, since that asks for others.
    let known = others().get(&(role, still)).cloned();
    let table = known.unwrap_or_else(make);
    let mut others = others();
    if others.len() >= MOST_KEPT {
        others.clear();
    }
    others.insert((role, still), Arc::clone(&table));
    Some(table)
}

fn at(king: Square, man: Square) -> usize {
    64 * king as usize + man as usize
}

impl Table {
    fn new(role: Role, still: Still) -> Table {
        let mut table = Table {
            role,
            still,
            won: vec![Bitboard::EMPTY; 1 << 12],
            lost: vec![Bitboard::EMPTY; 1 << 12],
            plies: [vec![0; 1 << 18], vec![0; 1 << 18]],
        };
        match role {
            // A pawn only goes forward, so each square rests on those before it.
            Role::Pawn => (!Bitboard::BACKRANKS)
                .into_iter()
                .rev()
                .for_each(|square| table.solve(square.into())),
            _ => table.solve(Bitboard::FULL),
        }
        table
    }

    /// Works backwards, a move at a time, with the man on these squares.
    fn solve(&mut self, squares: Bitboard) {
        let taken = Bitboard::from_iter(self.still.map(|(_, square)| square));
        let placings = (squares & !taken).into_iter().flat_map(|man| {
            (!taken)
                .without(man)
                .into_iter()
                .map(move |king| (king, man))
        });
        let rooms = Vec::from_iter(placings.map(|(king, man)| (king, man, self.room(king, man))));
        let promoted = [Role::Queen, Role::Rook]
            .map(|role| (self.role == Role::Pawn).then(|| table(role, self.still))?);
        for plies in (0..u8::MAX).step_by(2) {
            for (king, man, room) in &rooms {
                let index = at(*king, *man);
                let holds = neighbours((room.free & !self.won[index]) | room.escapes);
                let is_no_stalemate = neighbours(room.free | room.prey) | !room.free;
                let lost = room.placed & !holds & is_no_stalemate & !self.lost[index];
                self.lost[index] |= lost;
                lost.for_each(|bare| self.plies[1][64 * index + bare as usize] = plies);
            }
            let mut goes_on = false;
            for &(king, man, ref room) in &rooms {
                let index = at(king, man);
                let won =
                    self.wins_by_a_move(king, man, taken, &promoted) & room.free & !self.won[index];
                self.won[index] |= won;
                won.for_each(|bare| self.plies[0][64 * index + bare as usize] = plies + 1);
                goes_on |= won.any();
            }
            if !goes_on {
                break;
            }
        }
    }

    fn room(&self, king: Square, man: Square) -> Room {
        let men = [Some((self.role, man)), self.still];
        let occupied =
            Bitboard::from_iter(men.iter().flatten().map(|&(_, square)| square)).with(king);
        let cover = |(role, square): (Role, Square)| {
            attacks::attacks(square, role.of(shakmaty::Color::White), occupied)
        };
        let attacked = men
            .into_iter()
            .flatten()
            .map(cover)
            .fold(Bitboard::EMPTY, |all, set| all | set);
        let far = !attacks::king_attacks(king).with(king);
        let prey = occupied & far & !attacked;
        let still_wins = |bare: Square| {
            let mut left = men
                .into_iter()
                .flatten()
                .filter(|&(_, square)| square != bare);
            left.any(|(role, square)| {
                table(role, None).is_some_and(|table| table.won[at(king, square)].contains(bare))
            })
        };
        Room {
            placed: far & !occupied,
            free: far & !occupied & !attacked,
            prey,
            escapes: prey.into_iter().filter(|&bare| !still_wins(bare)).collect(),
        }
    }

    /// The squares of Black's king against which some move leads to a position known to be lost.
    fn wins_by_a_move(
        &self,
        king: Square,
        man: Square,
        taken: Bitboard,
        promoted: &[Option<Arc<Table>>],
    ) -> Bitboard {
        let mut wins = Bitboard::EMPTY;
        attacks::king_attacks(king).for_each(|to| wins |= self.lost[at(to, man)]);
        if self.role != Role::Pawn {
            let piece = self.role.of(shakmaty::Color::White);
            attacks::attacks(man, piece, taken.with(king))
                .for_each(|to| wins |= self.lost[at(king, to)]);
            return wins;
        }
        let step = Square::new(man as u32 + 8);
        if man.rank() == Rank::Seventh {
            return promoted
                .iter()
                .flatten()
                .fold(wins, |wins, table| wins | table.lost[at(king, step)]);
        } else if man.rank() == Rank::Second && !taken.with(king).contains(step) {
            wins |= self.lost[at(king, Square::new(man as u32 + 16))].without(step);
        }
        wins | self.lost[at(king, step)]
    }
}
