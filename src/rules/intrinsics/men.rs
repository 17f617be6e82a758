//! Intrinsics about one man.

use shakmaty::{Bitboard, Piece, Role, Square, attacks};

use super::At;
use crate::board::{Man, in_pawns};
use crate::rules::world::Word;

intrinsics! {
    /// The man's square.
    fn QAtSq(_, man: Man) -> Square { man.square }
    /// The man's value in pawns. A king is worth 100.
    fn QValue(at, man: Man) -> f64 { at.worth(man.piece.role) }
    /// The first man's value, less the second's, plus the third's.
    fn ExValue3(at, taken: Man, lost: Man, retaken: Man) -> f64 {
        let worth = |man: Man| at.values().of(man.piece.role);
        in_pawns(worth(taken) - worth(lost) + worth(retaken))
    }
    /// Whether the man belongs to the side to move.
    fn ActMover(at, man: Man) -> bool { man.piece.color == at.turn() }
    /// Whether the man belongs to the side that waits.
    fn PasMover(at, man: Man) -> bool { man.piece.color != at.turn() }
    /// Whether the man is a pawn.
    fn IsPawn(_, man: Man) -> bool { man.piece.role == Role::Pawn }
    /// Whether the man is a knight.
    fn IsKnight(_, man: Man) -> bool { man.piece.role == Role::Knight }
    /// Whether the man is a bishop.
    fn IsBishop(_, man: Man) -> bool { man.piece.role == Role::Bishop }
    /// Whether the man is a rook.
    fn IsRook(_, man: Man) -> bool { man.piece.role == Role::Rook }
    /// Whether the man is a queen.
    fn IsQueen(_, man: Man) -> bool { man.piece.role == Role::Queen }
    /// Whether the man is a king.
    fn IsKing(_, man: Man) -> bool { man.piece.role == Role::King }
    /// Whether the man is a bishop, rook or queen.
    fn IsSlider(_, man: Man) -> bool { matches!(man.piece.role, Role::Bishop | Role::Rook | Role::Queen) }
    /// Whether a man seen in another position still stands on its square in this one.
    fn Stands(at, man: Man) -> bool { at.position().man_at(man.square) == Some(man) }
    /// The men of the man's side, itself included.
    fn Friends(at, man: Man) -> Bitboard { at.position().men(man.piece.color) }
    /// The men of the other side.
    fn Enemies(at, man: Man) -> Bitboard { at.position().men(!man.piece.color) }
    /// The same man, imagined on another square.
    fn MovedTo(_, man: Man, square: Square) -> Man { Man { square, ..man } }

    /// The squares that the man attacks or defends. Pins are ignored.
    fn AttackSet(at, man: Man) -> Bitboard { at.position().attacks_of(man) }
    /// The squares that the man would attack if the men in the set were gone.
    fn AttackSetWithout(at, man: Man, absent: Bitboard) -> Bitboard {
        attacks::attacks(man.square, man.piece, at.position().occupied() & !absent)
    }
    /// The squares that the man would attack if it moved to the square.
    fn AttackSetFrom(at, man: Man, from: Square) -> Bitboard { attacks_from(at, man, from) }
    /// Whether the man, moved to the first square, would attack the second.
    fn CanAttackFrTo(at, man: Man, from: Square, to: Square) -> bool {
        attacks_from(at, man, from).contains(to)
    }
    /// The squares from which the man would attack some square of the set.
    fn SquaresAttacking(at, man: Man, targets: Bitboard) -> Bitboard { vantage(at, man, targets)[0] }
    /// The squares from which the man would attack two or more squares of the set.
    fn SquaresAttackingTwo(at, man: Man, targets: Bitboard) -> Bitboard { vantage(at, man, targets)[1] }
    /// Whether the man attacks the square or the man on it, which is no friend.
    fn Attacks(at, man: Man, square: Square) -> bool {
        (at.position().attacks_of(man) & !at.position().men(man.piece.color)).contains(square)
    }
    /// Whether the man defends the friend on the square.
    fn Defends(at, man: Man, square: Square) -> bool {
        (at.position().attacks_of(man) & at.position().men(man.piece.color)).contains(square)
    }
    /// The squares, other than its friends', that the man attacks.
    fn AttackedBy(at, man: Man) -> Bitboard {
        at.position().attacks_of(man) & !at.position().men(man.piece.color)
    }
    /// The friends that the man defends.
    fn DefendedBy(at, man: Man) -> Bitboard {
        at.position().attacks_of(man) & at.position().men(man.piece.color)
    }
    /// The enemies that attack the man.
    fn Attackers(at, man: Man) -> Bitboard {
        at.position().attackers(man.square, !man.piece.color, at.position().occupied())
    }
    /// The friends that defend the man.
    fn Defenders(at, man: Man) -> Bitboard {
        at.position().attackers(man.square, man.piece.color, at.position().occupied())
    }
    /// The squares that the man bears on through exactly one other man.
    fn XRays(at, man: Man) -> Bitboard { at.position().x_rays(man) }
    /// The friends that back the man up along a line on which both slide.
    fn Battery(at, man: Man) -> Bitboard { at.position().battery(man) }
    /// The men, of either side, that stand alone between the man and an enemy slider.
    fn Screens(at, man: Man) -> Bitboard { at.position().screens(man.square, !man.piece.color) }
    /// The squares that the man could move to if its side had the move and were not in check.
    fn Mobility(at, man: Man) -> Bitboard { at.position().mobility(man) }

    /// What the enemy would win, in pawns, by starting an exchange on the man; never negative.
    fn AtStake(at, square: Square) -> f64 { in_pawns(at.position().at_stake(square, at.values())) }
    /// What would be at stake on the square if the men in the set were gone.
    fn AtStakeWithout(at, square: Square, absent: Bitboard) -> f64 {
        in_pawns(at.position().at_stake_without(square, absent, at.values()))
    }
}

#[inline]
fn attacks_from(at: At<'_>, man: Man, from: Square) -> Bitboard {
    attacks::attacks(
        from,
        man.piece,
        at.position().occupied().without(man.square),
    )
}

/// Attack is symmetric but for a pawn's direction, so look back from each target.
fn vantage(at: At<'_>, man: Man, targets: Bitboard) -> [Bitboard; 2] {
    let piece = Piece {
        color: !man.piece.color,
        ..man.piece
    };
    targets
        .into_iter()
        .fold([Bitboard::EMPTY; 2], |[once, twice], target| {
            let squares = attacks_from(at, Man { piece, ..man }, target);
            [once | squares, twice | (once & squares)]
        })
}
