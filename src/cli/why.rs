//! `why` and `trace`: what a production and the search made of a position.

use std::fmt::Write as _;

use clap::Args;
use serde_json::{Value as Json, json};

use super::explain::question;
use super::lines::{Style, json_line};
use super::options::{ReasonerOptions, read_fen};
use super::{Failure, Outcome, Status, show};
use crate::board::Position;
use crate::formats::text::headline;
use crate::lisp::{Cancel, Error, Value};
use crate::reason::{Attempt, Fate, Question};
use crate::review::Reviewer;
use crate::rules::{Diagnosis, Example, LOOK_AHEAD, Library, World, in_json};

/// The most characters of a clause that are shown.
const CLAUSE_WIDTH: usize = 88;
/// The most attempts shown against one reply.
const FOLLOW_UPS: usize = 3;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen why PnFork \"1r2k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"")]
pub(super) struct Why {
    /// The production
    #[arg(value_name = "PnName")]
    name: String,
    /// The position
    #[arg(required = true)]
    fen: Vec<String>,
    /// Options as in an example, such as '(Line "Nc7+ Kd7 Nxa8")' or '(Given (Square a8))'
    #[arg(
        long,
        value_name = "OPTIONS",
        default_value = "",
        hide_default_value = true
    )]
    with: String,
    #[command(flatten)]
    style: Style,
}

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen trace \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"")]
pub(super) struct Trace {
    /// The position
    #[arg(required = true)]
    fen: Vec<String>,
    /// Search this move alone
    #[arg(long = "move", value_name = "SAN")]
    play: Option<String>,
    #[command(flatten)]
    style: Style,
}

impl Why {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        show(&why(
            &options.library()?,
            &self.name,
            &read_fen(&self.fen)?,
            &self.with,
            self.style,
            &Cancel::new(),
        )?)?;
        Ok(Status::Done)
    }
}

impl Trace {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let question = question(Question::new(read_fen(&self.fen)?), self.play.as_deref())?;
        show(&trace(
            &options.reviewer(&Default::default())?,
            question,
            self.style,
        )?)?;
        Ok(Status::Done)
    }
}

pub(super) fn why(
    library: &Library,
    name: &str,
    position: &Position,
    with: &str,
    style: Style,
    cancel: &Cancel,
) -> Result<String, Failure> {
    let (program, example) = (&*library.program, Example::of(position, with)?);
    let mut world = World::new(*position, program.values, LOOK_AHEAD).cancelled_by(cancel);
    let diagnosis = program
        .diagnose(program.find(name)?, &example, &mut world)
        .map_err(Error::from)?;
    let culprit = diagnosis.miss.as_ref().map(|miss| miss.stage);
    if style.is_jsonl() {
        let stages = diagnosis.stages.iter().enumerate().map(|(index, stage)| {
            let bindings = culprit.is_none_or(|culprit| index <= culprit).then_some(stage.survivors);
            json!({ "clause": stage.text, "depth": stage.depth, "place": stage.span.to_string(), "bindings": bindings })
        });
        return Ok(json_line(json!({
            "production": name,
            "fen": position.fen(),
            "matches": !diagnosis.postings.is_empty(),
            "clauses": Vec::from_iter(stages),
            "postings": diagnosis.postings,
            "miss": miss_in_json(&diagnosis),
        })));
    }
    let mut text = String::from("bindings  clause\n");
    for (index, stage) in diagnosis.stages.iter().enumerate() {
        let (count, mark) = match culprit {
            Some(culprit) if index > culprit => ("-".into(), ""),
            Some(culprit) if index == culprit => ("0".into(), "   <- removes the last"),
            _ => (stage.survivors.to_string(), ""),
        };
        let indent = "  ".repeat(stage.depth);
        let _ = writeln!(text, "{count:>8}  {indent}{}{mark}", shortened(&stage.text));
    }
    Ok(text + "\n" + &conclusion(name, &diagnosis))
}

/// What the production posts, or the clause that stops it and the nearest miss.
pub(super) fn conclusion(name: &str, diagnosis: &Diagnosis) -> String {
    let Some(miss) = &diagnosis.miss else {
        let lines: String = diagnosis
            .postings
            .iter()
            .map(|posting| format!("  {}\n", posting.text))
            .collect();
        return match lines.is_empty() {
            true => format!("{name} meets its clauses, but has no action whose When holds.\n"),
            false => format!("{name} matches:\n{lines}"),
        };
    };
    let stage = &diagnosis.stages[miss.stage];
    let mut text = format!(
        "{name} stops at {}: {}\n",
        stage.span,
        shortened(&stage.text)
    );
    let pair = |(name, value): &(String, Value)| format!("{} = {value}", shortened(name));
    if !miss.bindings.is_empty() {
        let rest = if miss.is_only_fault {
            ", which meets every other clause"
        } else {
            ""
        };
        let bindings: Vec<_> = miss.bindings.iter().map(pair).collect();
        let _ = writeln!(text, "Nearest miss{rest}:\n  {}", bindings.join(", "));
    }
    text.extend(miss.parts.iter().map(|part| format!("  {}\n", pair(part))));
    text
}

pub(super) fn miss_in_json(diagnosis: &Diagnosis) -> Option<Json> {
    let miss = diagnosis.miss.as_ref()?;
    let stage = &diagnosis.stages[miss.stage];
    let named = |pairs: &[(String, Value)]| {
        Json::from_iter(pairs.iter().map(|(name, value)| (name, in_json(value))))
    };
    Some(json!({
        "clause": stage.text,
        "place": stage.span.to_string(),
        "only_fault": miss.is_only_fault,
        "bindings": named(&miss.bindings),
        "parts": named(&miss.parts),
    }))
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(CLAUSE_WIDTH) {
        Some((end, _)) => format!("{} ...", &text[..end]),
        None => text.into(),
    }
}

pub(super) fn trace(
    reviewer: &Reviewer,
    question: Question,
    style: Style,
) -> Result<String, Failure> {
    // One move's own search is the prover's alone: beside a judge it shares a graph with the best move's.
    let analysis = match question.only_move {
        Some(_) => reviewer.reasoner.analyse(&question.tracing())?,
        None => reviewer.analyse(&question.tracing())?,
    };
    if style.is_jsonl() {
        let position = &analysis.position;
        return Ok(json_line(json!({
            "fen": position.fen(),
            "verdict": analysis.verdict.name(),
            "move": analysis.line.first().map(|&m| position.uci(m)),
            "attempts": attempts_in_json(position, &analysis.trace),
        })));
    }
    let mut text = String::new();
    if analysis.trace.is_empty() {
        text += "No production proposed a move.\n";
    }
    if analysis.verdict.is_claim() && analysis.trace.len() > 1 {
        text += "Once a move is proven, the others are asked to win more.\n\n";
    }
    attempts(&analysis.position, &analysis.trace, 0, &mut text);
    Ok(format!("{text}\nVerdict: {}\n", headline(&analysis)))
}

fn attempts(position: &Position, all: &[Attempt], depth: usize, text: &mut String) {
    let indent = "    ".repeat(depth);
    let tried = all.iter().filter(|attempt| attempt.fate != Fate::Untried);
    let count = if depth == 0 {
        all.len()
    } else {
        tried.count().min(FOLLOW_UPS)
    };
    for attempt in &all[..count] {
        let next = position.after(attempt.line[0]);
        let reply = attempt.obstacle.map(|reply| next.numbered(reply));
        let fate = match (attempt.fate, reply) {
            (Fate::Proven, _) => "proven".into(),
            (Fate::Untried, _) => "not tried".into(),
            (Fate::Refuted, Some(reply)) => format!("fails to {reply}"),
            (Fate::Refuted, None) if next.is_stalemate() => "stalemates".into(),
            (Fate::Refuted, None) => "fails".into(),
            (Fate::Unresolved, Some(reply)) => format!("no answer found to {reply}"),
            (Fate::Unresolved, None) => "set aside".into(),
        };
        let (line, by) = (position.line(&attempt.line), attempt.by.join(", "));
        let _ = writeln!(text, "{indent}{line} ({by}): {fate}");
        if let Some(reply) = attempt.obstacle {
            attempts(&next.after(reply), &attempt.then, depth + 1, text);
        }
    }
    if count > 0 && count < all.len() {
        let _ = writeln!(text, "{indent}and {} more", all.len() - count);
    }
}

fn attempts_in_json(position: &Position, all: &[Attempt]) -> Vec<Json> {
    let record = |attempt: &Attempt| {
        let (m, reply) = (attempt.line[0], attempt.obstacle);
        let then =
            reply.map(|reply| attempts_in_json(&position.after(m).after(reply), &attempt.then));
        json!({
            "move": position.uci(m),
            "san": position.san(m),
            "line": Vec::from_iter(attempt.line.iter().map(|&m| position.uci(m))),
            "by": attempt.by,
            "fate": match attempt.fate {
                Fate::Proven => "proven",
                Fate::Refuted => "refuted",
                Fate::Unresolved => "unresolved",
                Fate::Untried => "untried",
            },
            "obstacle": reply.map(|reply| position.uci(reply)),
            "then": then.unwrap_or_default(),
        })
    };
    all.iter().map(record).collect()
}
