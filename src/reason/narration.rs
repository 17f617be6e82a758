//! Joins the productions' sentences and the shape of a proof into an explanation.

use shakmaty::{Color, Role};

use super::{Defence, Tree, Verdict};
use crate::board::{Move, Position, Values, in_pawns, role_name, side_name};
use crate::rules::listed;

/// The most side lines that an explanation mentions. The tree has them all.
const SIDE_LINES: usize = 3;

/// `sentences` holds what productions say of each attacking move of the main line.
pub(super) fn explain(
    start: &Position,
    tree: &Tree,
    sentences: &[Vec<String>],
    values: &Values,
) -> String {
    let line = tree.line();
    let mut text = sentences.first().cloned().unwrap_or_default();
    let (mut position, mut told) = (start.after(line[0]), 1);
    if text.is_empty() {
        text.push(format!(
            "{} plays {}.",
            side_name(start.turn()),
            start.san(line[0])
        ));
    }
    for (index, said) in sentences
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(_, said)| !said.is_empty())
    {
        let lead_in = &line[told..2 * index];
        text.push(format!(
            "After {}, {}",
            position.line(lead_in),
            lowered(&said.join(" "))
        ));
        position = play(&position, &line[told..=2 * index]);
        told = 2 * index + 1;
    }
    let result = result(start, start, &line, tree.outcome, values);
    match (&line[told..], tree.outcome) {
        ([], Verdict::Mate(_)) if sentences.iter().any(|said| !said.is_empty()) => {}
        ([], _) => text.push(format!("{} {result}.", side_name(start.turn()))),
        (rest, Verdict::Mate(_)) => text.push(format!("Mate follows: {}.", position.line(rest))),
        (rest, _) => text.push(format!(
            "After {}, {} {result}.",
            position.line(rest),
            side_name(start.turn())
        )),
    }
    text.extend(side_lines(&start.after(line[0]), &tree.defences));
    text.join(" ")
}

fn side_lines(position: &Position, defences: &[Defence]) -> Option<String> {
    let mut told = Vec::new();
    let answered = defences
        .iter()
        .skip(1)
        .filter_map(|d| Some((d, d.answer.as_ref()?)));
    let (rest, distinct): (Vec<_>, Vec<_>) = answered.partition(|(defence, _)| defence.is_rest);
    for (defence, answer) in distinct.iter().take(SIDE_LINES) {
        let reached = position.after(defence.replies[0]);
        let mut replies = vec![position.numbered(defence.replies[0])];
        replies.extend(
            defence.replies[1..]
                .iter()
                .take(2)
                .map(|&reply| position.san(reply)),
        );
        let line = answer.line();
        let shown = if defence.replies.len() == 1 {
            &line[..line.len().min(3)]
        } else {
            &line[..1]
        };
        let mating = matches!(answer.outcome, Verdict::Mate(moves) if moves as usize > shown.len().div_ceil(2));
        let then = if mating { " and mate follows" } else { "" };
        told.push(format!(
            "if {}, then {}{then}",
            listed(replies, "or"),
            reached.line(shown)
        ));
    }
    for (defence, answer) in rest {
        let others = if distinct.len() <= SIDE_LINES
            && defences.iter().all(|d| d.answer.is_some())
            && defences[0].replies.len() == 1
        {
            "any other move allows"
        } else {
            "most other moves allow"
        };
        told.push(format!(
            "{others} {}",
            position.after(defence.replies[0]).numbered(answer.play)
        ));
    }
    let text = told.join("; ");
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| format!("{}{}.", first.to_uppercase(), letters.as_str()))
}

/// What the attacker achieves, as a verb phrase: "wins a rook for a knight". The line is played
/// from `from`, and the gain is counted from `start`.
pub(super) fn result(
    start: &Position,
    from: &Position,
    line: &[Move],
    outcome: Verdict,
    values: &Values,
) -> String {
    let gain = match outcome {
        Verdict::Mate(1) => return "mates".into(),
        Verdict::Mate(moves) => return format!("mates in {moves} moves at most"),
        Verdict::Gain(gain) => gain,
        _ => return "wins nothing".into(),
    };
    let (side, mut end) = (from.turn(), play(from, line));
    let won = |end: &Position| in_pawns(values.balance(end, side) - values.balance(start, side));
    // The line stops at the capture that decides, and a plain recapture may be left to make.
    let last = line.last().map(|m| m.to());
    let recapture = end
        .legal_moves()
        .into_iter()
        .filter(|m| Some(m.to()) == last)
        .min_by_key(|m| m.role());
    if let Some(m) =
        recapture.filter(|&m| (won(&end.after(m)) - gain).abs() < (won(&end) - gain).abs())
    {
        end = end.after(m);
    }
    let amount = format!("at least {}", pawns(gain));
    match trade(start, &end, side).filter(|_| (won(&end) - gain).abs() < 0.5) {
        Some(trade) => trade,
        None => format!("wins material, worth {amount}"),
    }
}

/// The men that changed hands between two positions, if that can be put in a few words.
fn trade(start: &Position, end: &Position, side: Color) -> Option<String> {
    let change = |role, side| {
        end.men_of(side, role).count() as i32 - start.men_of(side, role).count() as i32
    };
    let mut net = Role::ALL.map(|role| change(role, side) - change(role, !side));
    let promoted = Role::ALL.into_iter().find(|&role| change(role, side) > 0);
    if let Some(role) = promoted {
        net[role as usize - 1] -= 1;
        net[0] += 1;
    }
    // A bishop for a knight is no news.
    let minors = if net[1] * net[2] < 0 {
        net[1].abs().min(net[2].abs())
    } else {
        0
    };
    (net[1], net[2]) = (
        net[1] - minors * net[1].signum(),
        net[2] - minors * net[2].signum(),
    );
    let men = |sign: i32| {
        let roles = Role::ALL
            .into_iter()
            .zip(net)
            .rev()
            .filter(|(_, count)| count * sign > 0);
        let words: Vec<_> = roles
            .map(|(role, count)| counted(count.abs(), role_name(role)))
            .collect();
        (!words.is_empty()).then(|| listed(words, "and"))
    };
    let price = men(-1)
        .map(|lost| format!(" for {lost}"))
        .unwrap_or_default();
    match (promoted.map(role_name), men(1)) {
        (Some(role), Some(won)) => Some(format!("gets a new {role} and wins {won}{price}")),
        (Some(role), None) => Some(format!("gets a new {role}{price}")),
        (None, won) => won.map(|won| format!("wins {won}{price}")),
    }
}

fn counted(count: i32, noun: &str) -> String {
    match count {
        1 => format!("a {noun}"),
        2 => format!("two {noun}s"),
        3 => format!("three {noun}s"),
        _ => format!("{count} {noun}s"),
    }
}

/// "1 pawn", "3.25 pawns".
pub(crate) fn pawns(amount: f64) -> String {
    format!("{amount} pawn{}", if amount == 1.0 { "" } else { "s" })
}

/// A sentence made fit to follow a comma. Moves and the names of the sides keep their capitals.
fn lowered(sentence: &str) -> String {
    let word = sentence.split(' ').next().unwrap_or_default();
    let is_plain =
        word.chars().skip(1).all(|c| c.is_ascii_lowercase()) && !matches!(word, "White" | "Black");
    match is_plain {
        true => word.to_lowercase() + &sentence[word.len()..],
        false => sentence.into(),
    }
}

pub(super) fn play(position: &Position, line: &[Move]) -> Position {
    line.iter()
        .fold(*position, |position, &m| position.after(m))
}
