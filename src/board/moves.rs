//! A move, packed so that it fits a matcher register.

use std::fmt;

use shakmaty::{CastlingSide, Color, Piece, Role, Square};

use super::Man;

/// A legal move of some position. That position prints it: see [`Position::san`](super::Position::san).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move(u32);

const TO: u32 = 6;
const PROMOTION: u32 = 12;
const ROLE: u32 = 15;
const CAPTURED: u32 = 18;
const WHITE: u32 = 1 << 21;
const EN_PASSANT: u32 = 1 << 22;
const CASTLING: u32 = 1 << 23;
const ROOK: u32 = 24;

impl Move {
    #[inline]
    pub(super) fn new(piece: Piece, from: Square, to: Square, captured: Option<Role>) -> Move {
        Move(
            from as u32
                | (to as u32) << TO
                | (piece.role as u32) << ROLE
                | captured.map_or(0, |role| role as u32) << CAPTURED
                | piece.color.fold_wb(WHITE, 0),
        )
    }

    pub(super) fn promoting(self, role: Role) -> Move {
        Move(self.0 | (role as u32) << PROMOTION)
    }

    pub(super) fn en_passant(side: Color, from: Square, to: Square) -> Move {
        Move(Move::new(side.pawn(), from, to, Some(Role::Pawn)).0 | EN_PASSANT)
    }

    pub(super) fn castling(side: Color, king: Square, rook: Square) -> Move {
        let to = CastlingSide::from_queen_side(rook < king).king_to(side);
        Move(Move::new(side.king(), king, to, None).0 | CASTLING | (rook as u32) << ROOK)
    }

    /// The move with the bits of its squares flipped, and perhaps played by the other side.
    pub(super) fn flipped(self, squares: u32, swaps: bool) -> Move {
        let rook = if self.is_castling() {
            squares << ROOK
        } else {
            0
        };
        Move(self.0 ^ squares ^ squares << TO ^ rook ^ if swaps { WHITE } else { 0 })
    }

    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Move {
        Move(bits)
    }

    #[inline]
    pub(crate) fn from(self) -> Square {
        Square::new(self.0 & 63)
    }

    /// Where the man lands; in castling, where the king does.
    #[inline]
    pub(crate) fn to(self) -> Square {
        Square::new(self.0 >> TO & 63)
    }

    #[inline]
    pub(crate) fn side(self) -> Color {
        Color::from_white(self.0 & WHITE != 0)
    }

    #[inline]
    pub(crate) fn role(self) -> Role {
        self.role_in(ROLE).unwrap_or(Role::Pawn)
    }

    #[inline]
    pub(crate) fn captured(self) -> Option<Role> {
        self.role_in(CAPTURED)
    }

    #[inline]
    pub(crate) fn promotion(self) -> Option<Role> {
        self.role_in(PROMOTION)
    }

    #[inline]
    pub(crate) fn is_capture(self) -> bool {
        self.0 & 7 << CAPTURED != 0
    }

    /// Neither a capture nor a promotion.
    #[inline]
    pub(crate) fn keeps_material(self) -> bool {
        self.0 & (7 << CAPTURED | 7 << PROMOTION) == 0
    }

    #[inline]
    pub(crate) fn is_en_passant(self) -> bool {
        self.0 & EN_PASSANT != 0
    }

    #[inline]
    pub(crate) fn is_castling(self) -> bool {
        self.0 & CASTLING != 0
    }

    /// In castling, the squares that the rook leaves and lands on.
    #[inline]
    pub(crate) fn rook_path(self) -> Option<(Square, Square)> {
        self.is_castling().then(|| {
            let rook = Square::new(self.0 >> ROOK & 63);
            let wing = CastlingSide::from_queen_side(rook < self.from());
            (rook, wing.rook_to(self.side()))
        })
    }

    /// Where the man taken stood, which en passant is not where the pawn lands.
    #[inline]
    pub(crate) fn victim_square(self) -> Square {
        if self.is_en_passant() {
            Square::from_coords(self.to().file(), self.from().rank())
        } else {
            self.to()
        }
    }

    /// The man that moves, as it stands before the move.
    #[inline]
    pub(crate) fn mover(self) -> Man {
        Man {
            square: self.from(),
            piece: self.role().of(self.side()),
        }
    }

    /// The man that moves, as it stands after the move.
    #[inline]
    pub(crate) fn arrived(self) -> Man {
        Man {
            square: self.to(),
            piece: self.promotion().unwrap_or(self.role()).of(self.side()),
        }
    }

    /// Whether this is the same man going the same way, whatever it finds there.
    #[inline]
    pub(crate) fn same_path(self, other: Move) -> bool {
        (self.0 ^ other.0) & !(7 << CAPTURED | EN_PASSANT) == 0
    }

    #[inline]
    fn role_in(self, shift: u32) -> Option<Role> {
        role_of_code(self.0 >> shift)
    }
}

/// Reads a role, or none, from the low three bits.
#[inline]
pub(crate) fn role_of_code(code: u32) -> Option<Role> {
    const ROLES: [Option<Role>; 8] = [
        None,
        Some(Role::Pawn),
        Some(Role::Knight),
        Some(Role::Bishop),
        Some(Role::Rook),
        Some(Role::Queen),
        Some(Role::King),
        None,
    ];
    ROLES[code as usize & 7]
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_shakmaty())
    }
}
