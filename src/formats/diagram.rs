//! A board drawn in text.

use shakmaty::{File, Rank, Square};

use crate::board::Position;

/// The board from White's side, with the men on `marks` in brackets.
pub(crate) fn diagram(position: &Position, marks: &[Square]) -> String {
    let mut text = String::new();
    for rank in Rank::ALL.into_iter().rev() {
        let mut row = format!("{rank} ");
        for square in File::ALL.map(|file| Square::from_coords(file, rank)) {
            let letter = position.man_at(square).map_or('.', |man| man.piece.char());
            let (open, close) = if marks.contains(&square) {
                ('[', ']')
            } else {
                (' ', ' ')
            };
            row.extend([open, letter, close]);
        }
        text.push_str(row.trim_end());
        text.push('\n');
    }
    text + "   a  b  c  d  e  f  g  h\n"
}
