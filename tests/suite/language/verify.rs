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
            (r["verdict"], r["mate"]) = ("mate".into(), 2.into())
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

#[test]
fn a_file_without_records_is_unusable() {
    let ran = desk().run("verify small.lisp").ends(2);
    assert_eq!(ran.err, "error: small.lisp holds no jsonl records\n");
}
