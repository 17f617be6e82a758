//! `estimate`: a position's score without a search, by term and by man.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use clap::{Args, ValueEnum};
use serde_json::json;
use shakmaty::{Bitboard, Color};

use super::options::{ReasonerOptions, read_fen};
use super::{Outcome, Status, complain, input_lines, show};
use crate::board::{Man, Position, in_pawns};
use crate::judge::{self, Estimator, Method, Term, Weights};

#[derive(Args)]
#[command(
    after_help = "Example:\n  zwischen estimate \"6k1/pp3ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - -\" --estimator reach"
)]
pub(super) struct Estimate {
    /// The position, or - for a FEN on each line of standard input
    #[arg(required_unless_present = "weights")]
    fen: Vec<String>,
    /// How to judge where the men stand
    #[arg(long, value_enum, value_name = "NAME", default_value_t)]
    estimator: Method,
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print the piece values and weights in use, as a file for --load
    #[arg(long, conflicts_with_all = ["fen", "estimator", "format"])]
    weights: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    #[value(alias = "json")]
    Jsonl,
}

impl Estimate {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let estimator = Estimator {
            method: self.estimator,
            weights: Weights::of(&options.library()?),
        };
        if self.weights {
            show(&estimator.weights.to_lisp())?;
        } else if self.fen == ["-"] {
            return self.run_piped(&estimator);
        } else {
            show(&self.written(&estimator, &read_fen(&self.fen)?))?;
        }
        Ok(Status::Done)
    }

    fn run_piped(&self, estimator: &Estimator) -> Outcome {
        let mut status = Status::Done;
        for (line, number) in input_lines().zip(1..) {
            let line = line?;
            match Position::from_fen(&line) {
                _ if line.trim().is_empty() => {}
                Ok((position, warnings)) => {
                    for warning in warnings {
                        complain(&format!("warning: line {number}: {warning}"));
                    }
                    show(&self.written(estimator, &position))?;
                }
                Err(fault) => {
                    complain(&format!("error: line {number}: {fault}"));
                    status = Status::SomeFailed;
                }
            }
        }
        Ok(status)
    }

    fn written(&self, estimator: &Estimator, position: &Position) -> String {
        let estimate = estimator.estimate(position);
        match self.format {
            Format::Text => text(estimator.method, position, &estimate),
            Format::Jsonl => record(estimator.method, position, &estimate),
        }
    }
}

fn text(method: Method, position: &Position, estimate: &judge::Estimate) -> String {
    let mut text = format!(
        "{}\n{:+.2} pawns for White, by {}, with {:.0}% of the middlegame left\n",
        position.fen(),
        in_pawns(estimate.score),
        method.name(),
        100.0 * estimate.middlegame,
    );
    if !position.has_move() {
        text += "The game is over, which an estimate does not see.\n";
    }
    let _ = writeln!(
        text,
        "\n{:<18}{:>8}{:>8}{:>8}",
        "Term", "White", "Black", "Lead"
    );
    for (term, [white, black]) in by_term(estimate) {
        let (title, lead) = (term.title(), shown(white - black));
        let (white, black) = (shown(white), shown(black));
        let _ = writeln!(text, "{title:<18}{white:>8.2}{black:>8.2}{lead:>+8.2}");
    }
    text += "\nMan    Worth\n";
    for man in men(position) {
        let terms = terms_of(estimate, man);
        let parts = terms.iter().filter(|&(_, &pawns)| shown(pawns) != 0.0);
        let parts = parts.map(|(term, pawns)| format!("{} {pawns:+.2}", term.title()));
        let (worth, parts) = (
            shown(terms.values().sum()),
            Vec::from_iter(parts).join(", "),
        );
        let _ = writeln!(text, "{}", format!("{man}{worth:>8.2}  {parts}").trim_end());
    }
    text
}

fn record(method: Method, position: &Position, estimate: &judge::Estimate) -> String {
    let rounded = |pawns: f64| (pawns * 1000.0).round() / 1000.0 + 0.0;
    let terms = (by_term(estimate).into_iter())
        .map(|(term, [white, black])| (term.title(), rounded(white - black)));
    let worth = |man| rounded(terms_of(estimate, man).values().sum());
    let men = men(position)
        .into_iter()
        .map(|man| (man.to_string(), worth(man)));
    let counts = estimate
        .counts
        .iter()
        .map(|(weight, times)| (weight.name(), times));
    let record = json!({
        "schema": 1,
        "fen": position.fen(),
        "estimator": method.name(),
        "score": in_pawns(estimate.score),
        "middlegame": rounded(estimate.middlegame),
        "terms": BTreeMap::from_iter(terms),
        "men": BTreeMap::from_iter(men),
        "scaled": estimate.is_scaled,
        "counts": BTreeMap::from_iter(counts),
    });
    format!("{record}\n")
}

/// What White and Black earn under each term.
fn by_term(estimate: &judge::Estimate) -> BTreeMap<Term, [f64; 2]> {
    let mut terms = BTreeMap::<Term, [f64; 2]>::new();
    for item in &estimate.items {
        terms.entry(item.term).or_default()[item.man.piece.color.fold_wb(0, 1)] += item.pawns;
    }
    terms
}

fn terms_of(estimate: &judge::Estimate, man: Man) -> BTreeMap<Term, f64> {
    let mut terms = BTreeMap::new();
    for item in estimate.items.iter().filter(|item| item.man == man) {
        *terms.entry(item.term).or_default() += item.pawns;
    }
    terms
}

/// White's men and then Black's, each from the king down.
fn men(position: &Position) -> Vec<Man> {
    let mut men: Vec<_> = position.men_on(Bitboard::FULL).collect();
    men.sort_by_key(|man| {
        let is_black = man.piece.color == Color::Black;
        (
            is_black,
            std::cmp::Reverse(man.piece.role),
            man.square.file(),
        )
    });
    men
}

/// Rounded as it is printed, and without a negative zero.
fn shown(pawns: f64) -> f64 {
    (pawns * 100.0).round() / 100.0 + 0.0
}
