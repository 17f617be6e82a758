//! Reading and writing FEN.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use shakmaty::fen::Fen;
use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, Position as _, PositionError,
    PositionErrorKinds, Role, Setup,
};

use super::{Position, side_name};

/// Why a text is not the FEN of a possible position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError(String);

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for FenError {}

impl Default for Position {
    /// The starting position.
    fn default() -> Position {
        Position::from_checked(&Chess::default())
    }
}

/// Reads a FEN as [`Position::from_fen`] does, without the warnings.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Position, FenError> {
        Position::from_fen(fen).map(|(position, _)| position)
    }
}

impl Position {
    /// Reads a FEN. Missing counters count as `0 1`. Castling rights and en passant squares that
    /// the board rules out are dropped, each with a warning.
    pub fn from_fen(fen: &str) -> Result<(Position, Vec<String>), FenError> {
        Position::from_fen_as(fen, false)
    }

    /// With `is_chess960`, `KQkq` is X-FEN even if the two sides did not start alike.
    pub(crate) fn from_fen_as(
        fen: &str,
        is_chess960: bool,
    ) -> Result<(Position, Vec<String>), FenError> {
        let fields: Vec<&str> = fen.split_whitespace().collect();
        let setup = Fen::from_ascii(fields.join(" ").as_bytes())
            .map_err(|fault| FenError(describe_syntax(&fields, fault)))?
            .into_setup();
        if fields.len() < 2 {
            let cause = "the FEN does not say who is to move: add w or b after the board";
            return Err(FenError(cause.into()));
        }
        if setup.pockets.is_some() || setup.remaining_checks.is_some() || setup.promoted.any() {
            return Err(FenError("the FEN is of a chess variant".into()));
        }
        let mut warnings = Vec::new();
        // KQkq with the king or a rook astray is far more often a stale field than Chess960.
        let names_files = (fields.get(2)).is_some_and(|f| f.contains(|c| !"KQkq-".contains(c)));
        let mode = match CastlingMode::detect(&setup) {
            CastlingMode::Chess960 if is_chess960 || names_files || could_be_chess960(&setup) => {
                CastlingMode::Chess960
            }
            _ => CastlingMode::Standard,
        };
        #[expect(clippy::result_large_err, reason = "the error is shakmaty's")]
        let checked = setup.clone().position::<Chess>(mode).or_else(|fault| {
            let kinds = fault.kinds();
            if kinds.contains(PositionErrorKinds::INVALID_CASTLING_RIGHTS) {
                warnings.push("dropped castling rights whose king or rook is not at home".into());
            }
            if kinds.contains(PositionErrorKinds::INVALID_EP_SQUARE) {
                warnings.push("dropped an en passant square that no pawn has just passed".into());
            }
            (fault.ignore_invalid_castling_rights())
                .or_else(PositionError::ignore_invalid_ep_square)
                .or_else(PositionError::ignore_too_much_material)
        });
        let checked = checked.map_err(|fault| FenError(describe(&setup, fault.kinds())))?;
        Ok((Position::from_checked(&checked), warnings))
    }

    /// The position as a FEN. In Chess960 the castling rights name the rooks' files.
    pub fn fen(&self) -> String {
        let fen = Fen::try_from_setup(self.to_setup()).unwrap_or_else(|lossy| lossy.ignore());
        let mut fields: Vec<String> = fen.to_string().split(' ').map(String::from).collect();
        if self.chess960 && self.castling.any() {
            let files = |side: Color| (self.castling & self.men(side)).into_iter().rev();
            let white = files(Color::White).map(|rook| rook.file().upper_char());
            let black = files(Color::Black).map(|rook| rook.file().char());
            fields[2] = white.chain(black).collect();
        }
        fields.join(" ")
    }

    /// The first four fields of the FEN, which are all that repetition compares.
    pub(crate) fn epd(&self) -> String {
        Vec::from_iter(self.fen().split(' ').take(4)).join(" ")
    }

    /// The position for shakmaty, which lets `verify` work without our own move generator.
    /// `None` with so many men that shakmaty's move list might overflow.
    pub(crate) fn to_shakmaty(self) -> Option<Chess> {
        let queens = self.all(Role::Queen) | self.all(Role::Pawn);
        let fits = |side| self.men(side).count() <= 16 && (self.men(side) & queens).count() <= 10;
        Color::ALL
            .into_iter()
            .all(fits)
            .then(|| self.to_crowded_shakmaty())?
    }

    /// As `to_shakmaty` with any number of men. Asking it for all moves at once may panic.
    pub(crate) fn to_crowded_shakmaty(self) -> Option<Chess> {
        let position = self.to_setup().position(self.castling_mode());
        position
            .or_else(PositionError::ignore_too_much_material)
            .ok()
    }

    pub(super) fn castling_mode(&self) -> CastlingMode {
        CastlingMode::from_chess960(self.chess960)
    }

    pub(super) fn to_setup(self) -> Setup {
        let men = self.men_on(Bitboard::FULL);
        Setup {
            board: men.map(|man| (man.square, man.piece)).collect::<Board>(),
            turn: self.turn,
            castling_rights: self.castling,
            ep_square: self.en_passant,
            halfmoves: self.clock,
            fullmoves: NonZeroU32::new(self.move_number).unwrap_or(NonZeroU32::MIN),
            ..Setup::empty()
        }
    }

    pub(crate) fn from_checked(checked: &Chess) -> Position {
        let mut position = Position::EMPTY;
        for (square, piece) in checked.board() {
            position.put(square, piece);
        }
        position.turn = checked.turn();
        position.castling = checked.castles().castling_rights();
        position.chess960 = checked.castles().mode().is_chess960();
        position.clock = checked.halfmoves();
        position.move_number = checked.fullmoves().get();
        if let Some(square) = checked.ep_square(EnPassantMode::Always) {
            position.offer_en_passant(square);
        }
        position
    }
}

/// Both sides start a Chess960 game alike, so kings that may both castle share a file.
fn could_be_chess960(setup: &Setup) -> bool {
    let may_castle = |side: Color| (setup.castling_rights & side.backrank()).any();
    let file = |side| setup.board.king_of(side).map(|king| king.file());
    !Color::ALL.into_iter().all(may_castle) || file(Color::White) == file(Color::Black)
}

fn describe_syntax(fields: &[&str], fault: shakmaty::fen::ParseFenError) -> String {
    let Some(board) = fields.first() else {
        return "the FEN is empty".into();
    };
    let ranks: Vec<&str> = board.split('/').collect();
    if ranks.len() != 8 {
        let count = ranks.len();
        return format!("not a FEN: a board has 8 ranks between slashes, and this has {count}");
    }
    for (rank, number) in ranks.iter().zip((1..=8).rev()) {
        if let Some(odd) = rank.chars().find(|c| !"pnbrqkPNBRQK12345678".contains(*c)) {
            return format!("rank {number} of the FEN has {odd:?}, which is none of KQRBNP");
        }
        let width: u32 = rank.chars().map(|c| c.to_digit(10).unwrap_or(1)).sum();
        if width != 8 {
            return format!("rank {number} of the FEN has {width} squares, not 8");
        }
    }
    fault.to_string()
}

fn describe(setup: &Setup, kinds: PositionErrorKinds) -> String {
    for side in [Color::White, Color::Black] {
        let colour = side_name(side).to_lowercase();
        match setup.board.by_piece(Role::King.of(side)).count() {
            0 => return format!("the {colour} king is missing"),
            1 => {}
            kings => return format!("there are {kings} {colour} kings"),
        }
    }
    if let Some(square) = (setup.board.pawns() & Bitboard::BACKRANKS).first() {
        format!("a pawn stands on {square}, on a back rank")
    } else if kinds.contains(PositionErrorKinds::OPPOSITE_CHECK) {
        let (checked, mover) = (side_name(!setup.turn), side_name(setup.turn));
        format!("{checked} is in check, but {mover} is to move")
    } else {
        "no move could have given this check".into()
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Position;
    use crate::board::random::positions;

    #[test]
    fn a_fen_survives_the_round_trip() {
        for position in positions(4, 500) {
            let read: Position = position.fen().parse().expect("our own FEN");
            assert!(read.repeats(&position), "{position:?}");
        }
    }

    #[test]
    fn impossible_rights_are_dropped_with_a_warning() {
        let cases = [
            ("4k3/8/8/2pP4/8/8/8/4K3 w - c6", "w - c6 0 1", 0, 7),
            ("4k3/8/8/3P4/8/8/8/4K3 w - c6 0 1", "w - - 0 1", 1, 6),
            (
                "4k3/pppp4/8/8/8/8/PPPP4/4K3 w KQkq - 0 1",
                "w - - 0 1",
                1,
                12,
            ),
            ("r3k2r/8/8/8/8/8/8/R4RK1 b KQkq - 0 1", "b kq - 0 1", 1, 23),
        ];
        for (fen, tail, warned, moves) in cases {
            let (position, warnings) = Position::from_fen(fen).expect("a usable FEN");
            assert!(position.fen().ends_with(tail), "{position:?}");
            assert_eq!(
                (warnings.len(), position.count_moves()),
                (warned, moves),
                "{fen}"
            );
        }
    }

    #[test]
    fn an_error_names_its_cause() {
        let cases = [
            ("6k1/8/8/8/8/8/8/R7 w - - 0 1", "the white king is missing"),
            ("R5k1/8/8/8/8/8/8/K7 w - - 0 1", "Black is in check"),
            ("P5k1/8/8/8/8/8/8/K7 w - - 0 1", "a pawn stands on a8"),
            (
                "6k1/8/8/8/8/8/7/K7 w - - 0 1",
                "rank 2 of the FEN has 7 squares",
            ),
            ("6k1/8/8/8/8/8/S7/K7 w - - 0 1", "rank 2 of the FEN has 'S'"),
            ("6k1/8/8/8/8/8/8/K7", "who is to move"),
        ];
        for (fen, cause) in cases {
            let error = fen.parse::<Position>().expect_err(fen).to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_crowd_of_queens_is_counted_without_a_panic() {
        let fen = "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1";
        let position: Position = fen.parse().expect("a composed position");
        assert!(position.legal_moves().len() > 256);
        assert_eq!(position.count_moves(), position.legal_moves().len());
    }
}
