//! EPD: `bm`, `pv`, `dm` and `c0`, after the operations that the input had.

use super::{Writer, one_line};
use crate::formats::input::{Fault, Operation, Record};
use crate::reason::Verdict;
use crate::review::{Finding, prize};

/// How our `c0` starts. It tells a second run that `bm`, `pv` and `dm` are ours too.
const SIGNATURE: &str = "zwischen: ";

const OUR_CODES: [&str; 4] = ["bm", "pv", "dm", "c0"];

pub(crate) struct Epd;

impl Writer for Epd {
    fn position(&self, record: &Record, finding: &Finding) -> String {
        let fen = finding.position().fen();
        let fields: Vec<&str> = fen.split(' ').collect();
        let mut operations = kept(record);
        let mut add = |operation: Operation| {
            if !operations.iter().any(|given| given.code == operation.code) {
                operations.push(operation);
            }
        };
        add(Operation::string("id", &finding.id(record)));
        if fields[4..] != ["0", "1"] {
            add(Operation::new("hmvc", fields[4].into()));
            add(Operation::new("fmvn", fields[5].into()));
        }
        let played = finding.turn.as_ref().and_then(|turn| turn.played);
        if let Some(played) = played {
            add(Operation::new("sm", finding.position().san(played)));
        }
        operations.extend(ours(finding));
        let operations: Vec<_> = operations.iter().map(Operation::to_string).collect();
        format!("{} {}\n", fields[..4].join(" "), operations.join(" "))
    }

    fn fault(&self, record: &Record, fault: &Fault) -> String {
        let lines = record.entry.text.lines().map(|line| format!("# {line}\n"));
        format!("# {}\n", one_line(&fault.to_string())) + &lines.collect::<String>()
    }
}

/// The input's operations. Its own `bm` becomes `given_bm`, and so on, so that nothing is lost and
/// nothing passes for a claim of ours.
fn kept(record: &Record) -> Vec<Operation> {
    let mut operations = record.entry.operations.clone();
    let is_signed = |op: &Operation| op.code == "c0" && op.text().starts_with(SIGNATURE);
    if operations.iter().any(is_signed) {
        operations.retain(|op| !OUR_CODES.contains(&&*op.code));
    }
    for operation in &mut operations {
        if OUR_CODES.contains(&&*operation.code) {
            operation.code.insert_str(0, "given_");
        }
        if operation.operands.starts_with('“') {
            *operation = Operation::string(&operation.code, &operation.text());
        }
    }
    operations
}

fn ours(finding: &Finding) -> Vec<Operation> {
    let analysis = &finding.analysis;
    let mut position = analysis.position;
    let mut operations = Vec::new();
    let mut comment = format!("{SIGNATURE}{}.", prize(analysis));
    if let Some(key) = analysis.shown_line().first() {
        let best = [key].into_iter().chain(&analysis.alternatives);
        let best: Vec<_> = best.map(|&m| position.san(m)).collect();
        operations.push(Operation::new("bm", best.join(" ")));
        let line = analysis.shown_line().iter().map(|&m| {
            let san = position.san(m);
            position = position.after(m);
            san
        });
        operations.push(Operation::new("pv", line.collect::<Vec<_>>().join(" ")));
        comment = format!("{comment} {}", analysis.explanation);
    }
    if let Verdict::Mate(moves) = analysis.verdict {
        operations.push(Operation::new("dm", moves.to_string()));
    }
    // Many readers split a line at every semicolon, quoted or not.
    operations.push(Operation::string("c0", &comment.replace(';', ",")));
    operations
}
