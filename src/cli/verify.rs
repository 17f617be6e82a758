//! `verify`: re-checks stored proofs.

use std::path::PathBuf;

use clap::Args;

use super::{Outcome, Status, records, show};
use crate::formats::stored::StoredRecord;

#[derive(Args)]
#[command(
    after_help = "Example:\n  zwischen annotate positions.epd --format jsonl --proof -o out.jsonl\n  zwischen verify out.jsonl"
)]
pub(super) struct Verify {
    /// The output of annotate --format jsonl --proof, or - for standard input
    #[arg(value_name = "FILE.jsonl")]
    file: PathBuf,
}

impl Verify {
    pub fn run(&self) -> Outcome {
        let name = self.file.display();
        let (mut records, mut valid, mut bad) = (0, 0, 0);
        for line in records::lines(&self.file)? {
            let (number, line) = line?;
            let record = serde_json::from_slice::<StoredRecord>(&line);
            records += u64::from(record.is_ok());
            let checked = record
                .map_err(|error| format!("not a record: {error}"))
                .and_then(|record| {
                    let id = record
                        .id
                        .as_ref()
                        .map(|id| format!("{id}: "))
                        .unwrap_or_default();
                    record.check().map_err(|cause| id + &cause)
                });
            match checked {
                Ok(is_claim) => valid += u64::from(is_claim),
                Err(cause) => {
                    bad += 1;
                    show(&format!(
                        "{name}:{}: {}\n",
                        number,
                        cause.replace(char::is_control, " ")
                    ))?;
                }
            }
        }
        if records == 0 {
            return Err(format!("{name} holds no jsonl records").into());
        }
        show(&format!(
            "records: {records}, proofs valid: {valid}, faults: {bad}\n"
        ))?;
        Ok(if bad == 0 {
            Status::Done
        } else {
            Status::SomeFailed
        })
    }
}
