//! `--format jsonl` for the author's commands.

use serde_json::json;

use crate::language::{FORK, SMALL, desk};

#[test]
fn match_why_and_trace_give_their_parts_by_name() {
    let records = |command: &str, fen| {
        let ran = desk().run_on(&format!("{command} {SMALL} --format jsonl"), &[fen]);
        ran.ends(0).records()
    };
    let found = records("match", FORK);
    assert_eq!(
        (&found[0]["schema"], &found[0]["kind"], &found[0]["slots"]),
        (
            &json!(1),
            &json!("IkKnightFork"),
            &json!({ "Move": "d5c7", "Prey": "bRa8" })
        )
    );
    assert_eq!(found[1]["steps"][0], json!({ "play": "d5c7" }));
    let text = desk().run_on(&format!("match {SMALL}"), &[FORK]).out;
    assert!(found.iter().map(|record| &record["text"]).eq(text.lines()));
    assert_eq!(
        records("match --only PnBasic", FORK)[0]["slots"],
        json!({ "Man": "wKe1" })
    );

    assert_eq!(
        records("why PnKnightFork", FORK)[0]["postings"][0]["slots"],
        found[0]["slots"]
    );
    let missed = &records("why PnKnightFork", "1r2k3/7p/8/3N4/8/8/7P/4K3 w")[0];
    assert_eq!(
        (&missed["matches"], &missed["miss"]["only_fault"]),
        (&json!(false), &json!(true))
    );

    let attempt = &records("trace", "r2bk3/7p/8/3N4/8/8/7P/4K3 w")[0]["attempts"][0];
    assert_eq!(
        ["san", "fate", "obstacle"].map(|field| &attempt[field]),
        ["Nc7+", "refuted", "d8c7"]
    );
}

#[test]
fn test_gives_a_record_for_each_example() {
    let desk = desk();
    let examples = format!("(Match \"{FORK}\") (Miss \"{FORK}\") (Match \"8/8\")");
    let text = "(Declare (InstVar $N IkMan (IsKnight))) (Actions (Post IkN ((Knight $N))))";
    desk.write(
        "a.lisp",
        format!("(Production PnN {text} (Examples {examples}))"),
    );
    let ran = desk.run("test a.lisp --no-library --format jsonl").ends(1);
    assert_eq!(ran.column("passed"), ["true", "false", "false"]);
    let records = ran.records();
    assert_eq!(records[1]["failure"]["found"][0]["slots"]["Knight"], "wNd5");
    assert!(records[2]["error"].is_string());
}
