//! Partial diagrams: some men and empty squares, which may be mirrored or shifted.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square};

use super::{Options, call, men};
use crate::lisp::{Context, Error, Value};
use crate::rules::intrinsics::geometry::shifted;
use crate::rules::world::ChessValue;

const LIBERTIES: [&str; 4] = [
    ":mirrored",
    ":shifted",
    ":shifted-sideways",
    ":shifted-up-and-down",
];

/// What a square must hold: a man of the capitals' side or the other, perhaps of one kind, or nothing.
type Content = Option<(bool, Option<Role>)>;

pub(super) fn test(_: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let cells = cells(&args[0].plain()).map_err(|cause| {
        Error::new(format!("this is not a diagram: {cause}"))
            .with_help("write it like \"Kg1 Pf2 pg7 _h2\", or as the eight ranks of a FEN")
    })?;
    let options = Options::read(&args[1], &LIBERTIES)?;
    let [is_mirrored, anyhow, sideways, upright] = LIBERTIES.map(|liberty| options.has(liberty));
    let reach = (anyhow || sideways, anyhow || upright);
    Ok(options.for_owner(":white", |capitals: Color| {
        let wings = [false, true].into_iter().take(1 + usize::from(is_mirrored));
        let tests = wings.map(|mirrors| {
            let placed = cells.iter().map(|&(square, content)| {
                let square = capitals.fold_wb(square, square.flip_vertical());
                let holders = match content {
                    Some((is_capital, role)) => men(capitals ^ !is_capital, role),
                    None => call("Outside", [call("Men", [])]),
                };
                (
                    if mirrors {
                        square.flip_horizontal()
                    } else {
                        square
                    },
                    holders,
                )
            });
            fits(placed.collect(), reach)
        });
        call("or", tests)
    }))
}

/// Each square is to be in its set, once all are shifted alike along the ranks, the files or both.
fn fits(cells: Vec<(Square, Value)>, (sideways, upright): (bool, bool)) -> Value {
    let first = cells[0].0;
    let places = match (sideways, upright) {
        (true, true) => Bitboard::FULL,
        (true, false) => first.rank().into(),
        (false, true) => first.file().into(),
        (false, false) => {
            let holds = |(square, set)| call("In", [ChessValue::Square(square).into(), set]);
            return call("and", cells.into_iter().map(holds));
        }
    };
    // Each set is moved back onto the first square, and what is left are the places for that square.
    let (mut places, mut sets) = (places, Vec::new());
    for (square, set) in cells {
        let (files, ranks) = (first.file() - square.file(), first.rank() - square.rank());
        places &= shifted(Bitboard::FULL, files, ranks);
        sets.push(call(
            "Shifted",
            [set, Value::Int(files.into()), Value::Int(ranks.into())],
        ));
    }
    sets.push(ChessValue::Set(places).into());
    call("not", [call("IsEmpty", [call("Intersect", sets)])])
}

fn cells(text: &str) -> Result<Vec<(Square, Content)>, String> {
    let cells = match text.contains('/') {
        true => ranks(text.trim())?,
        false => listed(text)?,
    };
    let mut seen = Bitboard::EMPTY;
    match cells.iter().find(|(square, _)| !seen.insert(*square)) {
        Some((square, _)) => Err(format!("{square} is given twice")),
        None if cells.is_empty() => Err("it asks for nothing".into()),
        None => Ok(cells),
    }
}

fn listed(text: &str) -> Result<Vec<(Square, Content)>, String> {
    let cell = |word: &str| {
        let mut letters = word.chars();
        let (letter, square) = (letters.next(), letters.as_str().parse().ok());
        let fault = || format!("{word} is not a letter and a square");
        let (letter, square) = letter.zip(square).ok_or_else(fault)?;
        Ok((square, content(letter)?))
    };
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty()).map(cell).collect()
}

/// A digit passes over squares that may hold anything.
fn ranks(text: &str) -> Result<Vec<(Square, Content)>, String> {
    let rows = Vec::from_iter(text.split('/').map(str::trim));
    if rows.len() != 8 {
        return Err(format!("it has {} ranks, not 8", rows.len()));
    }
    if rows.iter().any(|row| row.contains(' ')) {
        return Err("only the men of a FEN belong in it".into());
    }
    let mut cells = Vec::new();
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let mut width = 0;
        for letter in row.chars() {
            match (letter.to_digit(9), File::ALL.get(width)) {
                (Some(count), _) => width += count as usize,
                (None, file) => {
                    let content = content(letter)?;
                    cells.extend(file.map(|&file| (Square::from_coords(file, rank), content)));
                    width += 1;
                }
            }
        }
        if width != 8 {
            return Err(format!("rank {rank} has {width} squares, not 8"));
        }
    }
    Ok(cells)
}

fn content(letter: char) -> Result<Content, String> {
    match (letter, Role::from_char(letter)) {
        ('_', _) => Ok(None),
        ('A' | 'a', role) | (_, role @ Some(_)) => Ok(Some((letter.is_uppercase(), role))),
        _ => Err(format!("{letter:?} is none of KQRBNPA, kqrbnpa and _")),
    }
}
