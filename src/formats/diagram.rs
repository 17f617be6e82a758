//! A board drawn in text.

use std::fmt::Write as _;

use anstyle::{Ansi256Color, Style};
use shakmaty::{Bitboard, File, Piece, Rank, Square};

use crate::board::Position;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Palette {
    Plain,
    Colour,
}

/// The plain board, with the men on `marks` in brackets.
pub(crate) fn diagram(position: &Position, marks: &[Square]) -> String {
    drawn(position, marks.iter().copied().collect(), Palette::Plain)
}

/// The board from White's side.
pub(crate) fn drawn(position: &Position, marks: Bitboard, palette: Palette) -> String {
    let mut text = String::new();
    for rank in Rank::ALL.into_iter().rev() {
        let mut row = format!("{rank} ");
        for square in File::ALL.map(|file| Square::from_coords(file, rank)) {
            let (piece, is_marked) = (
                position.man_at(square).map(|man| man.piece),
                marks.contains(square),
            );
            let [open, close] = if is_marked { ['[', ']'] } else { [' ', ' '] };
            let _ = match palette {
                Palette::Plain => write!(row, "{open}{}{close}", piece.map_or('.', Piece::char)),
                Palette::Colour => {
                    let style = style(square, piece, is_marked);
                    write!(
                        row,
                        "{style}{open}{}{close}{style:#}",
                        piece.map_or(' ', Piece::char)
                    )
                }
            };
        }
        text.push_str(row.trim_end());
        text.push('\n');
    }
    text + "   a  b  c  d  e  f  g  h\n"
}

/// Middling squares, so that white and black letters both stand out on each.
fn style(square: Square, piece: Option<Piece>, is_marked: bool) -> Style {
    let ground = match (is_marked, square.is_light()) {
        (false, true) => 137,
        (false, false) => 94,
        (true, true) => 71,
        (true, false) => 28,
    };
    let ink = if piece.is_some_and(|piece| piece.color.is_black()) {
        16
    } else {
        231
    };
    Ansi256Color(ink).on(Ansi256Color(ground)).bold()
}
