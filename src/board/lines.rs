//! Who attacks what, directly and through other men: x-rays, batteries and pins.

use shakmaty::{Bitboard, Color, Piece, Role, Square, attacks};

use super::legal::pawn_strikes;
use super::{Man, Move, Position, Values};

/// As shakmaty's `attacks`, but inlined, so that a caller who knows the kind of man pays for no choice.
#[inline(always)]
pub(crate) fn attacks_from(square: Square, piece: Piece, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => attacks::pawn_attacks(piece.color, square),
        Role::Knight => attacks::knight_attacks(square),
        Role::Bishop => attacks::bishop_attacks(square, occupied),
        Role::Rook => attacks::rook_attacks(square, occupied),
        Role::Queen => attacks::queen_attacks(square, occupied),
        Role::King => attacks::king_attacks(square),
    }
}

impl Position {
    /// The men of `side` that bear on `square` when only `occupied` blocks lines. Pins are ignored.
    #[inline]
    pub(crate) fn attackers(&self, square: Square, side: Color, occupied: Bitboard) -> Bitboard {
        self.men(side)
            & ((attacks::rook_attacks(square, occupied) & self.straight_sliders())
                | (attacks::bishop_attacks(square, occupied) & self.diagonal_sliders())
                | (attacks::knight_attacks(square) & self.all(Role::Knight))
                | (attacks::king_attacks(square) & self.all(Role::King))
                | (attacks::pawn_attacks(!side, square) & self.all(Role::Pawn)))
    }

    #[inline]
    pub(crate) fn attacks_of(&self, man: Man) -> Bitboard {
        attacks_from(man.square, man.piece, self.occupied())
    }

    /// The squares that `men` of `side` attack at least once, and at least twice.
    pub(crate) fn cover(&self, side: Color, men: Bitboard, occupied: Bitboard) -> [Bitboard; 2] {
        let men = men & self.men(side);
        let [west, east] = pawn_strikes(men & self.all(Role::Pawn), side);
        let (mut once, mut twice) = (west | east, west & east);
        let mut add = |attacked: Bitboard| {
            twice |= once & attacked;
            once |= attacked;
        };
        // A loop for each kind of man is quicker than asking each man its kind.
        (men & self.all(Role::King)).for_each(|from| add(attacks::king_attacks(from)));
        (men & self.all(Role::Knight)).for_each(|from| add(attacks::knight_attacks(from)));
        (men & self.diagonal_sliders())
            .for_each(|from| add(attacks::bishop_attacks(from, occupied)));
        (men & self.straight_sliders()).for_each(|from| add(attacks::rook_attacks(from, occupied)));
        [once, twice]
    }

    /// The squares that `man` would attack if the first man on each of its lines were gone.
    pub(crate) fn x_rays(&self, man: Man) -> Bitboard {
        let direct = self.attacks_of(man);
        attacks_from(man.square, man.piece, self.occupied() & !direct) & !direct
    }

    /// The first man past `through` on the line from `from`, as a set.
    pub(crate) fn behind(&self, from: Square, through: Square) -> Bitboard {
        let line = attacks::ray(from, through);
        let seen = attacks::queen_attacks(through, self.occupied().with(from)) & line;
        seen & !attacks::between(from, through).with(from) & self.occupied()
    }

    /// The friends of `man` that back it up along a line on which both slide.
    pub(crate) fn battery(&self, man: Man) -> Bitboard {
        let (square, occupied) = (man.square, self.occupied());
        let partners = (attacks::rook_attacks(square, occupied) & self.straight_sliders())
            | (attacks::bishop_attacks(square, occupied) & self.diagonal_sliders());
        let slides = matches!(man.piece.role, Role::Bishop | Role::Rook | Role::Queen);
        let own_lines = if slides {
            self.attacks_of(man)
        } else {
            Bitboard::EMPTY
        };
        partners & own_lines & self.men(man.piece.color)
    }

    /// The sliders of `side` that would attack `square` on an empty board.
    #[inline]
    pub(crate) fn snipers(&self, square: Square, side: Color) -> Bitboard {
        self.men(side)
            & ((attacks::rook_attacks(square, Bitboard::EMPTY) & self.straight_sliders())
                | (attacks::bishop_attacks(square, Bitboard::EMPTY) & self.diagonal_sliders()))
    }

    /// The men, of either colour, that stand alone between `square` and a slider of `side`.
    #[inline]
    pub(crate) fn screens(&self, square: Square, side: Color) -> Bitboard {
        let mut screens = Bitboard::EMPTY;
        for sniper in self.snipers(square, side) {
            let between = attacks::between(square, sniper) & self.occupied();
            if !between.more_than_one() {
                screens |= between;
            }
        }
        screens
    }

    /// The men of `side` that are pinned to their king.
    pub(crate) fn pinned(&self, side: Color) -> Bitboard {
        self.screens(self.king(side), !side) & self.men(side)
    }

    /// The men of `side` that shield, from a slider, a dearer man other than the king which that
    /// slider could take at a profit.
    pub(crate) fn relatively_pinned(&self, side: Color, values: &Values) -> Bitboard {
        let mut pinned = Bitboard::EMPTY;
        let worth = |man: Man| values.of(man.piece.role);
        let sliders = self.men(!side) & (self.straight_sliders() | self.diagonal_sliders());
        let shielded = self.men(side) & !self.all(Role::King);
        for slider in self.men_on(sliders) {
            for front in self.men_on(self.attacks_of(slider) & shielded) {
                for back in self.men_on(self.behind(slider.square, front.square) & shielded) {
                    let guards = self.attackers(back.square, side, self.occupied());
                    let pays = worth(back) > worth(slider) || guards.is_empty();
                    if worth(back) > worth(front) && pays {
                        pinned.add(front.square);
                    }
                }
            }
        }
        pinned
    }

    /// The squares that are occupied once `m` is made.
    #[inline]
    pub(crate) fn occupied_after(&self, m: Move) -> Bitboard {
        let occupied = self.occupied().without(m.from()).without(m.victim_square());
        match m.rook_path() {
            Some((from, to)) => occupied.without(from).with(to).with(m.to()),
            None => occupied.with(m.to()),
        }
    }

    /// The squares that the man moved attacks from where it lands.
    #[inline]
    pub(crate) fn attacks_after(&self, m: Move) -> Bitboard {
        attacks_from(m.to(), m.arrived().piece, self.occupied_after(m))
    }

    /// The men that give check once `m` is made, found without making it.
    pub(crate) fn checkers_after(&self, m: Move) -> Bitboard {
        let (side, occupied) = (m.side(), self.occupied_after(m));
        let king = self.king(!side);
        let mut checkers = self.attackers(king, side, occupied).without(m.from());
        let mut arrived = m.arrived();
        if let Some((from, square)) = m.rook_path() {
            checkers.discard(from);
            let piece = side.rook();
            arrived = Man { square, piece };
        }
        if attacks_from(arrived.square, arrived.piece, occupied).contains(king) {
            checkers.add(arrived.square);
        }
        checkers
    }

    #[inline]
    pub(crate) fn gives_check(&self, m: Move) -> bool {
        self.checkers_after(m).any()
    }

    /// Every square on which the man on `from` might give check, and a few more.
    #[inline]
    pub(super) fn checking_squares(&self, from: Square, discoverers: Bitboard) -> Bitboard {
        let side = self.turn;
        let role = match self.role_at(from) {
            Some(role) if !discoverers.contains(from) => role,
            _ => return Bitboard::FULL,
        };
        let color = !side;
        let direct = attacks_from(self.king(color), Piece { color, role }, self.occupied());
        match role {
            Role::Pawn => direct | Bitboard::BACKRANKS | self.en_passant_landing(),
            Role::King if (self.castling & self.men(side)).any() => side.backrank().into(),
            Role::King => Bitboard::EMPTY,
            _ => direct,
        }
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{Bitboard, Color, Square};

    use crate::board::{Position, Values};

    fn position(fen: &str) -> Position {
        fen.parse().expect("a valid FEN")
    }

    #[test]
    fn pins_to_the_king_and_to_the_queen_are_told_apart() {
        let p = position("3qk3/8/2n5/1B1n4/8/8/8/3RK3 w - - 0 1");
        assert_eq!(p.pinned(Color::Black), Square::C6.into());
        let relative = p.relatively_pinned(Color::Black, &Values::default());
        assert_eq!(relative, Square::D5.into());
    }

    #[test]
    fn a_battery_needs_a_line_that_both_men_slide_on() {
        let p = position("4k3/8/8/3n4/8/3R4/2B5/3QK3 w - - 0 1");
        let man = |square| p.man_at(square).expect("a man");
        assert_eq!(p.battery(man(Square::D3)), Square::D1.into());
        assert_eq!(p.battery(man(Square::C2)), Square::D1.into());
        assert_eq!(p.battery(man(Square::D5)), Bitboard::EMPTY);
        assert!(p.x_rays(man(Square::D1)).contains(Square::D5));
        assert!(!p.x_rays(man(Square::D1)).contains(Square::D6));
        assert_eq!(p.behind(Square::D1, Square::D3), Square::D5.into());
    }
}
