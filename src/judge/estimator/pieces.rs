//! The pieces' terms, which both estimators share, and what the men cover.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square, attacks};

use super::ledger::Ledger;
use super::size;
use crate::board::{Position, ahead, attacks_from, pawn_strikes};
use crate::judge::Weight;

/// The squares that one side guards with each kind of man, from pawn to king.
pub(super) type Guards = [Bitboard; 6];

/// Each piece, and the number of moves that earns it neither bonus nor penalty.
pub(super) const PIECES: [(Role, i32); 4] = [
    (Role::Knight, 4),
    (Role::Bishop, 6),
    (Role::Rook, 6),
    (Role::Queen, 12),
];

/// What one side's men bear on.
pub(super) struct Cover {
    pub by_role: Guards,
    pub once: Bitboard,
    pub twice: Bitboard,
    /// How many pieces bear on the squares round the enemy king, and on how many of them in all.
    pub raiders: i32,
    pub blows: i32,
}

impl Cover {
    #[inline(always)]
    pub fn by(&self, role: Role) -> Bitboard {
        self.by_role[role as usize - 1]
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role as usize - 1] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }
}

#[inline(always)]
pub(super) fn pawn_cover(pawns: Bitboard, side: Color) -> Bitboard {
    let [west, east] = pawn_strikes(pawns, side);
    west | east
}

#[inline(always)]
pub(super) fn count(position: &Position, side: Color, ledger: &mut impl Ledger) -> Cover {
    let (king, pawns) = (position.king(side), position.men_of(side, Role::Pawn));
    let mut cover = Cover {
        by_role: Guards::default(),
        once: Bitboard::EMPTY,
        twice: Bitboard::EMPTY,
        raiders: 0,
        blows: 0,
    };
    (pawn_strikes(pawns, side).into_iter()).for_each(|squares| cover.add(Role::Pawn, squares));
    cover.add(Role::King, attacks::king_attacks(king));
    let barred = pawn_cover(position.men_of(!side, Role::Pawn), !side);
    // A piece makes way for another, but a pawn or the king seldom does.
    let roomy = !(pawns.with(king) | barred);
    let (court, pinned) = (court(position.king(!side)), position.pinned(side));
    ledger.credit_each(side, pinned & !pawns, Weight::Pinned);
    let ground = [roomy, court, pinned];
    // Written out, so that each kind of piece gets a loop of its own.
    kind::<0>(position, side, ground, &mut cover, ledger);
    kind::<1>(position, side, ground, &mut cover, ledger);
    kind::<2>(position, side, ground, &mut cover, ledger);
    kind::<3>(position, side, ground, &mut cover, ledger);
    minors(position, side, cover.by(Role::Pawn), barred, ledger);
    let castling = position.castling_rooks_of(side).first();
    castling.inspect(|_| ledger.credit(side, king, Weight::CastlingRight, 1));
    ledger.credit(
        side,
        king,
        Weight::RookPair,
        i32::from(position.men_of(side, Role::Rook).more_than_one()),
    );
    cover
}

/// Counts the pieces of one of the kinds in [`PIECES`].
#[inline(always)]
fn kind<const INDEX: usize>(
    position: &Position,
    side: Color,
    [roomy, court, pinned]: [Bitboard; 3],
    cover: &mut Cover,
    ledger: &mut impl Ledger,
) {
    let (role, usual) = PIECES[INDEX];
    let (king, pawns) = (position.king(side), position.men_of(side, Role::Pawn));
    // A bishop or a rook works through its own queen, and a rook through its twin.
    let clear = match role {
        Role::Bishop => position.men_of(side, Role::Queen),
        Role::Rook => position.men(side) & position.straight_sliders(),
        _ => Bitboard::EMPTY,
    };
    for square in position.men_of(side, role) {
        let mut attacked = attacks_from(square, role.of(side), position.occupied() & !clear);
        if pinned.contains(square) {
            attacked &= attacks::ray(king, square);
        }
        cover.add(role, attacked);
        let (moves, blows) = (size(attacked & roomy), size(attacked & court));
        cover.raiders += blows.min(1);
        cover.blows += blows;
        let mut credit = |weight: Weight, times| ledger.credit(side, square, weight, times);
        credit(Weight::KnightBonus.plus(INDEX), 1);
        credit(Weight::KnightMobility.plus(INDEX), moves - usual);
        credit(
            Weight::KnightCramped.plus(INDEX),
            (usual / 2 + 1 - moves).max(0),
        );
        credit(Weight::KnightRaid.plus(INDEX), blows);
        match role {
            Role::Knight => credit(Weight::KnightWithPawns, size(pawns) - 5),
            Role::Bishop => bishop(position, side, square, credit),
            Role::Rook => rook(position, side, square, moves, credit),
            _ => {}
        }
    }
}

/// Nine squares round a king. At the edge they are those of a king one step further in.
#[inline(always)]
pub(super) fn court(king: Square) -> Bitboard {
    let (file, rank) = (
        king.file().clamp(File::B, File::G),
        king.rank().clamp(Rank::Second, Rank::Seventh),
    );
    let middle = Square::from_coords(file, rank);
    attacks::king_attacks(middle).with(middle)
}

#[inline(always)]
fn minors(
    position: &Position,
    side: Color,
    guarded: Bitboard,
    barred: Bitboard,
    ledger: &mut impl Ledger,
) {
    let (knights, bishops) = (
        position.men_of(side, Role::Knight),
        position.men_of(side, Role::Bishop),
    );
    let beyond = ahead(side.relative_rank(Rank::Third).into(), side);
    let outposts = beyond & guarded & !(barred | ahead(barred, !side));
    ledger.credit_each(side, knights & outposts, Weight::KnightOutpost);
    ledger.credit_each(side, bishops & outposts, Weight::BishopOutpost);
    let behind = position.all(Role::Pawn).shift(side.fold_wb(-8, 8));
    ledger.credit_each(side, (knights | bishops) & behind, Weight::MinorBehindPawn);
    for square in knights | bishops {
        let steps = square.distance(position.king(side)) as i32 - 3;
        ledger.credit(side, square, Weight::MinorFarFromKing, steps);
    }
    if let Some(light) = (bishops & Bitboard::LIGHT_SQUARES).first()
        && bishops.intersects(Bitboard::DARK_SQUARES)
    {
        ledger.credit(side, light, Weight::BishopPair, 1);
    }
}

#[inline(always)]
fn bishop(position: &Position, side: Color, square: Square, mut credit: impl FnMut(Weight, i32)) {
    let colour = if square.is_light() {
        Bitboard::LIGHT_SQUARES
    } else {
        Bitboard::DARK_SQUARES
    };
    let pawns = position.men_of(side, Role::Pawn) & colour;
    let blocked = pawns & position.occupied().shift(side.fold_wb(-8, 8));
    credit(Weight::BishopPawns, size(pawns));
    credit(Weight::BishopBlockedPawns, size(blocked));
    let centre = attacks::bishop_attacks(square, position.all(Role::Pawn)) & Bitboard::CENTER;
    credit(Weight::LongDiagonal, i32::from(centre.more_than_one()));
}

#[inline(always)]
fn rook(
    position: &Position,
    side: Color,
    square: Square,
    moves: i32,
    mut credit: impl FnMut(Weight, i32),
) {
    let (pawns, king) = (
        position.all(Role::Pawn) & square.file(),
        position.king(side),
    );
    credit(
        Weight::RookWithPawns,
        size(position.men_of(side, Role::Pawn)) - 5,
    );
    if pawns.is_empty() {
        credit(Weight::OpenFile, 1);
    } else if !pawns.intersects(position.men(side)) {
        credit(Weight::HalfOpenFile, 1);
    } else if moves <= 3 && king.rank() == side.backrank() {
        let is_outside = (king.file() < File::E) == (square.file() < king.file())
            && square.file() != king.file();
        credit(
            Weight::RookShutIn,
            i32::from(is_outside && position.castling_rooks_of(side).is_empty()),
        );
    }
    credit(
        Weight::SeventhRank,
        i32::from(side.relative_rank(square.rank()) == Rank::Seventh),
    );
}
