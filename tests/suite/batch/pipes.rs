//! A program that keeps `annotate` open gets an answer to each line.

use super::{Desk, MATE};
use crate::desk::Conversation;

const CALL: &str = "annotate --format jsonl --budget 100 --no-judge";

#[test]
fn every_line_gets_its_record_although_the_first_is_bad() {
    let desk = Desk::with(&[]);
    let bad = ["x", "Title:\r", "# note", "{\"fen\": 1}", "{\"cut\":"];
    for first in bad {
        let mut program = Conversation::open(&desk, CALL);
        for (line, number) in [first, MATE, first].into_iter().zip(1..) {
            let record = program.ask(line, "{");
            let expected = if line == MATE {
                "Ra8#".into()
            } else {
                format!("\"line {number}: ")
            };
            assert!(record.contains(&expected), "{line}: {record}");
        }
    }
}

#[test]
fn a_row_or_a_game_is_answered_once_it_is_whole() {
    let desk = Desk::with(&[]);
    let mut table = Conversation::open(&desk, CALL);
    assert!(
        table
            .ask(&format!("id,fen\na,{MATE}"), "{")
            .contains("Ra8#")
    );
    assert!(table.ask("\"b,", "{").contains("never closed"));
    let exported = r#"{"players":{"white":{}},"moves":"e4"}"#;
    for game in ["1. e4 *", exported] {
        assert!(
            Conversation::open(&desk, CALL)
                .ask(game, "{")
                .contains("game1-ply1")
        );
    }
}
