//! `verify` accepts true proofs and refuses each kind of forgery.

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{FORK, SMALL, desk};
use crate::desk::Ran;

const MATE: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";

fn proven(fen: &str) -> Value {
    let ran = desk().run_on(&format!("explain --format jsonl --proof {SMALL}"), &[fen]);
    ran.ends(0).records().remove(0)
}

fn verify(records: &[Value]) -> Ran {
    let lines: String = records.iter().map(|record| format!("{record}\n")).collect();
    desk().run_reading("verify -", &lines)
}

/// A claim of a gain whose proof is a single line that ends in a leaf.
fn claim(id: &str, fen: &str, gain: f64, line: &[&str]) -> Value {
    let step = |answer: Value, pair: &[&str]| {
        let replies = pair.get(1).map(|&reply| json!({ reply: answer }));
        json!({"move": pair[0], "by": "PnForger", "replies": replies})
    };
    let proof = line.chunks(2).rev().fold(Value::Null, step);
    json!({"id": id, "fen": fen, "verdict": "gain", "gain": gain, "move": line[0], "proof": proof})
}

#[test]
fn true_proofs_pass() {
    let taken = claim("", "4k3/8/8/3q4/8/8/8/3RK3 w - - 0 1", 9.0, &["d1d5"]);
    let ran = verify(&[proven(FORK), proven(MATE), taken]).ends(0);
    assert_eq!(ran.out, "records: 3, proofs valid: 3, faults: 0\n");
}

#[test]
fn forged_proofs_are_refused() {
    let (fork, mate) = (proven(FORK), proven(MATE));
    let forged = |id: &str, record: &Value, change: fn(&mut Value)| {
        let mut record = record.clone();
        record["id"] = id.into();
        change(&mut record);
        record
    };
    let perpetual = [
        "h5e8", "g8h7", "e8h5", "h7g8", "h5e8", "g8h7", "e8h5", "h7g8", "h5e8",
    ];
    let records = [
        forged("a reply left out", &fork, |r| {
            r["proof"]["replies"]
                .as_object_mut()
                .expect("replies")
                .remove("e8d7");
        }),
        forged("an illegal reply", &fork, |r| {
            r["proof"]["replies"]["e8e6"] = Value::Null
        }),
        forged("an illegal answer", &fork, |r| {
            r["proof"]["replies"]["e8d7"]["move"] = "c7h8".into()
        }),
        forged("a leaf too early", &fork, |r| {
            r["proof"]["replies"]["e8d7"] = Value::Null
        }),
        forged("a gain too large", &fork, |r| r["gain"] = 5.5.into()),
        forged("a gain too small", &fork, |r| r["gain"] = 0.1.into()),
        forged("a gain called mate", &fork, |r| {
            (r["verdict"], r["mate"], r["gain"]) = ("mate".into(), 2.into(), Value::Null)
        }),
        forged("another move", &fork, |r| r["move"] = "d5f6".into()),
        forged("no proof", &fork, |r| r["proof"] = Value::Null),
        forged("no production", &fork, |r| r["proof"]["by"] = "".into()),
        forged("a later schema", &fork, |r| r["schema"] = 2.into()),
        forged("a mate too short", &mate, |r| r["mate"] = 0.into()),
        forged("a mate with a way out", &mate, |r| {
            r["fen"] = MATE.replace("5ppp", "5pp1").into()
        }),
        claim(
            "a recapture",
            "8/8/4k3/3p4/8/8/8/3RK3 w - - 0 1",
            1.0,
            &["d1d5"],
        ),
        claim(
            "a mate in reply",
            "4r1k1/n4ppp/8/8/8/8/5PPP/R5K1 w - - 0 1",
            3.0,
            &["a1a7"],
        ),
        claim(
            "a promotion",
            "4k3/n6R/8/8/8/8/1p5K/8 w - - 0 1",
            3.0,
            &["h7a7"],
        ),
        claim(
            "stalemate",
            "7k/5n2/8/8/8/8/8/K4Q2 w - - 0 1",
            3.0,
            &["f1f7"],
        ),
        claim(
            "fifty moves",
            "7k/6pp/8/8/8/8/8/K4Q2 w - - 99 80",
            1.0,
            &["f1f2"],
        ),
        claim(
            "repetition",
            "6k1/6p1/8/7Q/8/8/8/K7 w - - 0 1",
            1.0,
            &perpetual,
        ),
    ];
    let ran = verify(&records).ends(1);
    assert!(
        ran.out
            .ends_with("records: 19, proofs valid: 0, faults: 19\n"),
        "{}",
        ran.out
    );
    assert_snapshot!(ran.out);
}

/// A record with one value changed, which `verify` must refuse with these words.
fn assert_refused(record: &Value, path: &str, value: Value, cause: &str) {
    let mut record = record.clone();
    match record.pointer_mut(path) {
        Some(field) => *field = value,
        None => record[&path[1..]] = value,
    }
    let fault = zwischen::verify(&record.to_string())
        .expect_err(path)
        .to_string();
    assert!(fault.contains(cause), "{path}: {fault}");
}

fn by_the_library(fen: &str) -> Value {
    let ran = desk().run_on("explain --format jsonl --proof --no-judge", &[fen]);
    ran.ends(0).records().remove(0)
}

#[test]
fn every_field_is_held_against_the_proof() {
    let (fork, mate) = (proven(FORK), proven(MATE));
    let values = |rook: f64| json!({"pawn": 1, "knight": 3, "bishop": 3, "rook": rook, "queen": 9});
    for (record, path, value, cause) in [
        (&fork, "/values", values(1e30), "`values`"),
        (&fork, "/values", values(-5.0), "`values`"),
        (&fork, "/san", json!("Nc7#"), "`san`"),
        (&fork, "/pv/2", json!("h2h3"), "leaves the proof"),
        (&fork, "/pv/1", json!("h7h6"), "not a legal move"),
        (&fork, "/pv", json!([]), "empty"),
        (&fork, "/mate", json!(2), "`mate` claims"),
        (&fork, "/verdict", json!("none"), "`gain` claims"),
        (&fork, "/alternatives", json!(["d5c7"]), "repeats"),
        (&fork, "/alternatives", json!(["a1a2"]), "not a legal move"),
        (&fork, "/candidate", json!("a1a2"), "`candidate`"),
        (&fork, "/tree/gain", json!(9), "not the record's"),
        (
            &fork,
            "/tree/defences/0/answer/gain",
            json!(9),
            "does not stand",
        ),
        (
            &fork,
            "/tree/defences/0/answer",
            Value::Null,
            "does not answer",
        ),
        (
            &mate,
            "/alternatives",
            json!(["a1a7"]),
            "does not do as well",
        ),
    ] {
        assert_refused(record, path, value, cause);
    }
    assert!(zwischen::verify(&claim("", MATE, 900.0, &["a1a8"]).to_string()).is_err());
    for name in ["false-san", "huge-values"] {
        let path = format!(
            "{}/tests/cases/files/verify-{name}.jsonl",
            env!("CARGO_MANIFEST_DIR")
        );
        desk().run_on("verify", &[&path]).ends(1);
    }
}

#[test]
fn an_outcome_is_held_against_its_strategy_or_a_table() {
    let draw = by_the_library("6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1");
    let win = by_the_library("8/8/8/8/8/7k/1P6/1K6 w - - 0 1");
    assert!(
        verify(&[draw.clone(), win.clone()])
            .ends(0)
            .out
            .contains("proofs valid: 2")
    );
    let blocked = json!({"fen": "8/8/8/1k6/8/8/1P6/1K6 w - - 0 1", "verdict": "none"});
    let opened = json!({"6k1/6p1/8/7Q/8/8/qr4PP/7K w - -": "h5e8"});
    for (record, path, value, cause) in [
        (&draw, "/outcome/strategy", opened, "has no move"),
        (&draw, "/outcome/strategy", Value::Null, "--proof"),
        (&draw, "/outcome/result", json!("win"), "only a draw"),
        (
            &draw,
            "/outcome/by",
            json!("faith"),
            "neither table nor strategy",
        ),
        (&draw, "/outcome/san", json!("Qe8#"), "`san`"),
        (
            &draw,
            "/outcome/pv",
            json!(["h5e8", "g8h7", "h2h3"]),
            "not the strategy's move",
        ),
        (
            &blocked,
            "/outcome",
            json!({"result": "win", "move": "b1a1", "by": "table"}),
            "does not win",
        ),
    ] {
        assert_refused(record, path, value, cause);
    }
}

#[test]
fn the_way_to_a_table_is_followed_through_every_reply() {
    let skewer = by_the_library("q7/8/8/k7/8/8/7K/1R6 w - - 0 1");
    let outcome = &skewer["outcome"];
    let mut record = json!({"fen": skewer["fen"], "verdict": "none", "outcome": {
        "result": "win", "move": outcome["move"], "by": "table", "approach": outcome["approach"],
    }});
    assert!(zwischen::verify(&record.to_string()).expect("a true record"));
    let after_kb4 = "q7/8/8/8/1k6/8/7K/R7 w - -";
    for (m, cause) in [("a1a4", "does not win"), ("a1b2", "not a legal move")] {
        assert_refused(&record, "/outcome/approach", json!({after_kb4: m}), cause);
    }
    record["outcome"]["approach"] = json!({});
    assert!(!zwischen::verify(&record.to_string()).expect("nothing to refute"));
}

#[test]
fn what_cannot_be_checked_is_said() {
    let mut fork = proven(FORK);
    fork["alternatives"] = json!(["h2h3"]);
    let outcome = json!({"result": "win", "move": "h2h3", "by": "table"});
    let ran = verify(&[
        fork,
        json!({"fen": FORK, "verdict": "none", "outcome": outcome}),
    ])
    .ends(0);
    assert_eq!(ran.out, "records: 2, proofs valid: 1, faults: 0\n");
    for words in ["line 1: `alternatives`", "line 2: an `outcome`", "themes"] {
        assert!(ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
fn a_crowd_of_men_is_checked_too() {
    let record = by_the_library("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1");
    assert!(verify(&[record]).ends(0).out.contains("proofs valid: 1"));
}

#[test]
fn records_are_read_as_other_inputs_are() {
    let (desk, record) = (desk(), proven(MATE));
    desk.write(
        "packed",
        zstd::encode_all(record.to_string().as_bytes(), 1).expect("memory"),
    );
    desk.run("verify packed").ends(0);
    let long = "x".repeat(2 << 20);
    let ran = desk
        .run_reading("verify -", &format!("{record}\n{long}\n{record}"))
        .ends(1);
    assert!(
        ran.out.contains("-:2: the line is longer than the limit") && ran.out.contains("valid: 2")
    );
    assert!(
        desk.run_reading("verify -", &long)
            .ends(2)
            .err
            .contains("limit of 1 MiB")
    );
}

#[test]
fn a_file_without_records_is_unusable() {
    let ran = desk().run("verify small.lisp").ends(2);
    assert_eq!(ran.err, "error: small.lisp holds no jsonl records\n");
}
