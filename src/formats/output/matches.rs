//! What a search found in a game: as marks among its moves, or as one record for the whole game.

use std::collections::BTreeMap;

use serde_json::json;

use super::pgn::{by_main_move, comment, puzzle_tags};
use super::{Pgn, Writer, csv_line, lay_out_game, one_line, title};
use crate::formats::input::{Game, Record, Token};
use crate::formats::json::SCHEMA;
use crate::formats::text::headline;
use crate::review::{Finding, Hit};

/// Starts each mark, so that a viewer's search for text finds them.
const MARK: &str = "MATCH";

const TAG_COLUMNS: [&str; 7] = [
    "White", "Black", "WhiteElo", "BlackElo", "Event", "Site", "Date",
];

/// How many half-moves have been played where a hit is marked: after the first move that it names,
/// or the move that a proof judges, or else in the position itself.
fn place(hit: &Hit) -> usize {
    let judged = (hit.finding.is_analysed && hit.finding.turn.is_some()).then_some(&hit.index);
    (hit.named.first().or(judged)).map_or(hit.index, |index| index + 1)
}

/// The comments for each place. A hit's further moves get the bare mark.
fn marks(hits: &[Hit]) -> BTreeMap<usize, Vec<Token>> {
    let mut marks = BTreeMap::<_, Vec<_>>::new();
    for hit in hits {
        let mark = comment(&format!("{MARK} {}", words(&hit.finding, false)));
        let there = marks.entry(place(hit)).or_default();
        there.extend((!there.contains(&mark)).then_some(mark));
    }
    for index in hits.iter().flat_map(|hit| &hit.named) {
        marks
            .entry(index + 1)
            .or_insert_with(|| vec![comment(MARK)]);
    }
    marks
}

/// What was posted, and what was proven unless a note beside it tells of that.
fn words(finding: &Finding, with_note: bool) -> String {
    let proven = match finding.note() {
        Some(note) => with_note.then_some(note),
        None => (!finding.analysis.shown_line().is_empty()).then(|| headline(&finding.analysis)),
    };
    Vec::from_iter(finding.instances.iter().cloned().chain(proven)).join("; ")
}

/// The whole game, with the marks and with our notes on the moves that were analysed.
pub(crate) fn pgn(record: &Record, game: &Game, hits: &[Hit]) -> String {
    let (mut marks, mut tokens) = (marks(hits), Vec::new());
    let (opening, moves) = by_main_move(&game.tokens);
    for (place, part) in [opening].into_iter().chain(moves).enumerate() {
        let end = part
            .iter()
            .position(|token| *token == Token::StartVariation);
        let (own, variations) = part.split_at(end.unwrap_or(part.len()));
        tokens.extend_from_slice(own);
        let marks = marks.remove(&place).into_iter().flatten();
        tokens.extend(marks.filter(|mark| !own.contains(mark)));
        tokens.extend_from_slice(variations);
    }
    if !hits.iter().any(|hit| hit.finding.is_analysed) {
        return lay_out_game(&game.preamble, &game.tags, &tokens, game.result);
    }
    let finding = |index| match hits.iter().find(|hit| hit.index == index) {
        Some(hit) => hit.finding.clone(),
        None => Finding::unanalysed(&game.cases[index], index, &game.moves),
    };
    let findings = Vec::from_iter((0..game.moves.len()).map(finding));
    Pgn.game(
        record,
        &Game {
            tokens,
            ..game.clone()
        },
        &findings,
    )
}

/// A position that was not analysed, with the game's moves from there to the last that is named.
pub(crate) fn excerpt(record: &Record, hit: &Hit) -> String {
    let opening = format!("{MARK} {}", words(&hit.finding, false));
    let mut tokens = vec![comment(&opening)];
    if let Some(game) = record.game() {
        let last = hit
            .named
            .last()
            .map_or(hit.index, |&last| last.max(hit.index));
        for (index, &m) in game.moves.iter().enumerate().take(last + 1).skip(hit.index) {
            tokens.push(Token::of_move(&game.cases[index].position, m));
            tokens.extend(hit.named.contains(&index).then(|| comment(MARK)));
        }
    }
    lay_out_game(&[], &puzzle_tags(record, &hit.finding), &tokens, "*")
}

/// The game's title, and under it a line for each hit.
pub(crate) fn text(record: &Record, game: &Game, hits: &[Hit], names_file: bool) -> String {
    let file = names_file.then(|| format!("{}: ", record.source.name));
    let heading = format!(
        "{}{}  {}",
        file.unwrap_or_default(),
        record.id(),
        title(game)
    );
    let lines = lines(game, hits)
        .into_iter()
        .map(|line| format!("  {line}\n"));
    format!("{}\n{}", one_line(&heading), String::from_iter(lines))
}

fn lines(game: &Game, hits: &[Hit]) -> Vec<String> {
    let line = |hit: &Hit| {
        let index = place(hit).checked_sub(1);
        let played =
            index.and_then(|index| Some(game.cases[index].position.numbered(game.moves[index]?)));
        let at = played.unwrap_or_else(|| format!("ply {}", hit.index + 1));
        let line = format!("{at}  {}", words(&hit.finding, true));
        one_line(line.trim_end())
    };
    hits.iter().map(line).collect()
}

/// One record for the game. Its `matches` are those that `jsonl` writes for the hits.
pub(crate) fn json(record: &Record, game: &Game, hits: &[Hit], jsonl: &dyn Writer) -> String {
    let tags = game.tags.iter().map(|tag| (&tag.name, tag.value()));
    let about = json!({
        "schema": SCHEMA,
        "id": record.id(),
        "game": record.number,
        "white": game.tag("White"),
        "black": game.tag("Black"),
        "site": game.tag("Site"),
        "date": game.date(),
        "result": game.result,
        "tags": BTreeMap::from_iter(tags),
        "file": record.source.name,
    })
    .to_string();
    let matches = hits
        .iter()
        .map(|hit| jsonl.position(record, &hit.finding).trim_end().to_owned());
    let fields = about.strip_suffix('}').unwrap_or_default();
    format!(
        "{fields},\"matches\":[{}]}}\n",
        Vec::from_iter(matches).join(",")
    )
}

pub(crate) fn csv_header() -> String {
    let names = [
        &["id"],
        &TAG_COLUMNS[..],
        &["Result", "zw_plies", "zw_matches", "zw_file"],
    ];
    csv_line(&Vec::from_iter(
        names.concat().into_iter().map(String::from),
    ))
}

pub(crate) fn csv(record: &Record, game: &Game, hits: &[Hit]) -> String {
    let plies = Vec::from_iter(hits.iter().map(|hit| (hit.index + 1).to_string()));
    let mut cells = vec![record.id()];
    cells.extend(TAG_COLUMNS.map(|name| game.tag(name).unwrap_or_default()));
    cells.extend([
        game.result.into(),
        plies.join(" "),
        lines(game, hits).join("; "),
    ]);
    cells.push(record.source.name.clone());
    csv_line(&cells)
}
