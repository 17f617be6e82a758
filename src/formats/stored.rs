//! A JSON record read back for `verify`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::json::SCHEMA;
use crate::board::{Position, Values};
use crate::lisp::Error;
use crate::reason::{Verdict, WrittenProof, check_proof, check_strategy};

#[derive(Deserialize)]
struct PieceValues {
    pawn: f64,
    knight: f64,
    bishop: f64,
    rook: f64,
    queen: f64,
}

/// Re-checks the proof in a JSON record with the rules of chess alone. It gives `false` for a record
/// that makes no claim, and fails with the reason if the proof does not establish the claim.
pub fn verify(record: &str) -> Result<bool, Error> {
    let record: StoredRecord = serde_json::from_str(record)
        .map_err(|fault| Error::new(format!("not a record: {fault}")))?;
    record.check().map_err(Error::new)
}

/// The fields of a stored record that its proof is checked against.
#[derive(Deserialize)]
pub(crate) struct StoredRecord {
    schema: Option<u32>,
    pub id: Option<serde_json::Value>,
    fen: Option<String>,
    verdict: Option<String>,
    #[serde(rename = "move")]
    key: Option<String>,
    mate: Option<u32>,
    gain: Option<f64>,
    proof: Option<WrittenProof>,
    values: Option<PieceValues>,
    outcome: Option<StoredOutcome>,
    error: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct StoredOutcome {
    result: String,
    #[serde(rename = "move")]
    key: String,
    by: String,
    strategy: Option<BTreeMap<String, String>>,
}

impl StoredRecord {
    /// Whether the record makes a claim, or what is wrong with it.
    pub fn check(&self) -> Result<bool, String> {
        if let Some(schema) = self.schema.filter(|&schema| schema != SCHEMA) {
            return Err(format!(
                "the record has schema {schema}, and this version reads {SCHEMA}"
            ));
        }
        let outcome = self
            .outcome
            .as_ref()
            .filter(|outcome| outcome.by != "table");
        if let Some(outcome) = outcome {
            let strategy = outcome
                .strategy
                .as_ref()
                .ok_or("the outcome has no strategy: annotate with --proof")?;
            if outcome.result != "draw" {
                return Err("a strategy proves only a draw".into());
            }
            let position = self
                .fen
                .as_deref()
                .unwrap_or_default()
                .parse()
                .map_err(|error| format!("{error}"))?;
            check_strategy(&position, &outcome.key, strategy)?;
        }
        let claim = match self.verdict.as_deref() {
            Some("mate") => Verdict::Mate(
                self.mate
                    .ok_or("the verdict is mate, but `mate` is missing")?,
            ),
            Some("gain") => Verdict::Gain(
                self.gain
                    .ok_or("the verdict is gain, but `gain` is missing")?,
            ),
            Some("none" | "unknown") => return Ok(outcome.is_some()),
            None if self.error.is_some() => return Ok(false),
            _ => return Err("the record has no verdict of mate, gain, none or unknown".into()),
        };
        let proof = self
            .proof
            .as_ref()
            .ok_or("the claim has no proof: annotate with --proof")?;
        if self.key.as_ref() != Some(&proof.play) {
            return Err("the proof is of another move than the one claimed".into());
        }
        let fen = self.fen.as_ref().ok_or("the record has no `fen`")?;
        let position: Position = fen.parse().map_err(|error| format!("{error}"))?;
        let values = self
            .values
            .as_ref()
            .map(|v| [v.pawn, v.knight, v.bishop, v.rook, v.queen]);
        check_proof(
            &position,
            claim,
            values.unwrap_or(Values::default().listed()),
            proof,
        )
        .map(|()| true)
    }
}
