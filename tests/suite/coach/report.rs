use serde_json::{Value, json};

use super::desk;

fn counts(rows: &Value) -> Value {
    let rows = rows.as_array().expect("a table").iter();
    rows.map(|row| json!([row["name"], row["found"], row["missed"], row["allowed"]]))
        .collect()
}

#[test]
fn a_pupil_is_summed_up_by_motif_colour_clock_and_date() {
    let report = desk()
        .run_on("report games.pgn --format jsonl --player", &["a. pupil"])
        .ends(0)
        .records();
    let [pupil] = &report[..] else {
        panic!("{report:?}")
    };
    assert_eq!([&pupil["total"]["games"], &pupil["total"]["moves"]], [3, 4]);
    assert_eq!(
        counts(&pupil["motifs"]),
        json!([["fork", 1, 1, 0], ["backRankMate", 0, 0, 1]])
    );
    assert_eq!(
        counts(&pupil["colours"]),
        json!([["White", 1, 1, 0], ["Black", 0, 0, 1]])
    );
    assert_eq!(
        counts(&pupil["clocks"]),
        json!([["under 10 seconds", 0, 1, 0], ["3 to 10 minutes", 1, 0, 0]])
    );
    assert_eq!(
        counts(&pupil["trend"]),
        json!([
            ["2026-01-10", 1, 0, 0],
            ["2026-02-10", 0, 1, 0],
            ["2026-03-10", 0, 0, 1]
        ])
    );
    assert_eq!(pupil["motifs"][0]["found_percent"], 50.0);
    assert_eq!(pupil["moments"].as_array().map(Vec::len), Some(2));
}

#[test]
fn what_annotate_wrote_gives_the_same_report() {
    let desk = desk();
    desk.run("annotate games.pgn -o games.jsonl").ends(0);
    for format in ["text", "jsonl", "csv", "html"] {
        // At this budget nothing could be found again.
        let stored = desk
            .run(&format!("report games.jsonl --budget 1 --format {format}"))
            .ends(0);
        assert_eq!(
            stored.out,
            desk.run(&format!("report games.pgn --format {format}"))
                .ends(0)
                .out
        );
    }
    let lines = desk.read("games.jsonl");
    desk.write(
        "gap.jsonl",
        lines
            .lines()
            .enumerate()
            .filter(|line| line.0 != 1)
            .map(|line| format!("{}\r\n", line.1))
            .collect::<String>(),
    );
    let ran = desk.run("report gap.jsonl").ends(1);
    assert!(
        ran.err
            .contains("gap.jsonl, line 2: the move before this one is missing"),
        "{}",
        ran.err
    );
}

#[test]
fn a_club_has_every_player_and_prose_has_players_words() {
    let desk = desk();
    assert_eq!(
        desk.run("report games.pgn --format jsonl").column("player"),
        ["Pupil, A.", "Coach", "<b>Rival</b> & Co"]
    );
    let text = desk.run("report games.pgn").ends(0).out;
    assert!(
        text.contains("back-rank mate") && !text.contains("backRankMate"),
        "{text}"
    );
    desk.run("report games.pgn -o club.html").ends(0);
    assert!(
        desk.read("club.html").contains("&lt;b&gt;Rival")
            && !desk.read("club.html").contains("<b>Rival")
    );
}

#[test]
fn a_wrong_call_says_what_is_wrong() {
    let desk = desk();
    desk.write("one.fen", "8/8/8/8/8/k7/8/KR6 w");
    for (line, words) in [
        (
            "report games.pgn --player Pupill",
            "the nearest names are \"Pupil, A.\"",
        ),
        (
            "puzzles games.pgn --player Pupill",
            "the nearest names are \"Pupil, A.\"",
        ),
        ("report one.fen", "games are needed"),
        ("report games.pgn -o games.pgn", "games.pgn"),
        ("puzzles games.pgn --theme frok", "did you mean fork?"),
        ("puzzles games.pgn --rating 1600-1200", "from low to high"),
        ("puzzles games.pgn --no-judge", "second solution"),
    ] {
        let ran = desk.run(line).ends(2);
        assert!(ran.err.contains(words), "{line}: {}", ran.err);
    }
    assert_eq!(desk.read("games.pgn"), super::GAMES);
}
