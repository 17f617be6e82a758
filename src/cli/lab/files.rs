//! The lab's inputs.

use std::path::Path;

use crate::board::Game;
use crate::cli::batch::{Inputs, Item};
use crate::cli::complain;
use crate::formats::input::{Content, Fault, Hints, Record};
use crate::formats::output::one_line;
use crate::lab::puzzles::Puzzle;

/// Warnings beyond these are not shown, since one oddity tends to run through a whole file.
const MOST_WARNINGS: usize = 20;

/// What a file held, and whether all of it could be read.
pub(in crate::cli) struct Read<T> {
    pub items: Vec<T>,
    pub is_whole: bool,
}

/// The first `most` of what `make` finds in a file's records. The bad ones are told and left out.
pub(super) fn read<T>(
    path: &Path,
    most: Option<usize>,
    make: impl Fn(&Record, &Content) -> Result<Vec<T>, String>,
) -> Result<Read<T>, String> {
    let (mut items, mut is_whole, mut warnings) = (Vec::new(), true, 0);
    let most = most.unwrap_or(usize::MAX);
    let mut inputs = Inputs::open(&[path.into()], Hints::default())?;
    while let Some(item) = inputs.next().filter(|_| items.len() < most) {
        let record = match item {
            Item::Record(record, _) => record,
            Item::Failure(cause) => return Err(cause),
            Item::Warning(text) => {
                complain(&one_line(&format!("warning: {text}")));
                continue;
            }
        };
        let tell = |kind, fault: &Fault| {
            complain(&one_line(&format!(
                "{kind}: {}, {fault}",
                record.source.name
            )));
        };
        for warning in record.entry.warnings.iter().take(MOST_WARNINGS - warnings) {
            tell("warning", warning);
            warnings += 1;
        }
        let placed = |cause| Fault::new(record.entry.line, cause);
        let content = record.entry.content.as_ref().map_err(Fault::clone);
        match content.and_then(|content| make(&record, content).map_err(placed)) {
            Ok(made) => items.extend(made),
            Err(fault) => {
                tell("error", &fault);
                is_whole = false;
            }
        }
    }
    items.truncate(most);
    match items.is_empty() {
        true => Err(format!("{} holds nothing that can be used", path.display())),
        false => Ok(Read { items, is_whole }),
    }
}

/// Positions to play from, or games to play on.
pub(super) fn openings(path: &Path) -> Result<Read<Game>, String> {
    read(path, None, |_, content| {
        let game = match content {
            Content::Position(case) => Game::new(case.position),
            Content::Game(read) => {
                let mut game = Game::new(read.cases[0].position);
                for m in &read.moves {
                    game.play(m.ok_or("an opening cannot hold a null move")?);
                }
                game
            }
        };
        match game.ending() {
            Some(ending) => Err(format!("the game is already over: {}", ending.reason)),
            None => Ok(vec![game]),
        }
    })
}

pub(in crate::cli) fn puzzles(path: &Path, most: Option<usize>) -> Result<Read<Puzzle>, String> {
    read(path, most, |record, content| {
        Ok(vec![Puzzle::read(record, content)?])
    })
}
