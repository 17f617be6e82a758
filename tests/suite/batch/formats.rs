//! What each format keeps, adds and protects.

use std::collections::HashMap;

use super::{BLUNDERS, Desk, HANGING_QUEEN, MATE, NO_KING, QUIET, annotate, plainly};

const FORMATS: [&str; 5] = ["text", "jsonl", "csv", "epd", "pgn"];

fn positions() -> String {
    format!(
        "{MATE} bm Ra7; id \"set 1; no. 4\"; c0 \"a }} b\"; acd 9;\n{NO_KING}\n{HANGING_QUEEN}\n{QUIET}\n"
    )
}

fn puzzles() -> String {
    "PuzzleId,FEN,Moves,Popularity,Themes\n\
     =1+1,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b2,-5,\"@x, \"\"y\"\"\"\n"
        .into()
}

fn rows(text: &str) -> Vec<HashMap<String, String>> {
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
    rows.collect::<Result<_, _>>().expect("a regular table")
}

#[test]
fn what_users_see() {
    for format in ["text", "csv", "epd", "pgn"] {
        insta::assert_snapshot!(
            format!("positions_as_{format}"),
            plainly(&positions(), format)
        );
    }
    for format in ["text", "pgn"] {
        insta::assert_snapshot!(format!("game_as_{format}"), plainly(BLUNDERS, format));
    }
}

#[test]
fn a_bad_record_keeps_its_place_and_fails_the_run() {
    let ran = annotate(positions(), "jsonl").ends(1);
    assert_eq!(ran.column("id"), ["set 1; no. 4", "2", "3", "4"]);
    assert_eq!(ran.column("san"), ["Ra8#", "-", "Rxd5", "-"]);
    assert_eq!(ran.column("error")[1], "line 2: the white king is missing");
    assert_eq!(
        ran.err,
        "error: in, line 2: the white king is missing\n\
         4 records, 3 positions, 2 with a tactic; 1 record failed\n"
    );
}

#[test]
fn a_table_keeps_its_cells_and_holds_no_formula() {
    let row = &rows(&annotate(puzzles(), "csv").ends(0).out)[0];
    let cells = ["PuzzleId", "Popularity", "Themes", "Moves", "zw_san"].map(|name| &row[name]);
    assert_eq!(cells, ["'=1+1", "-5", "'@x, \"y\"", "a7a6 b1b2", "Rb8#"]);
    assert_eq!(row["zw_fen"], "6k1/5ppp/p7/8/8/8/8/1R4K1 w - - 0 2");
}

#[test]
fn tables_of_different_columns_share_one_header() {
    let (a, b) = (format!("fen,x,x\n{MATE},1,2"), format!("y;FEN\n3;{QUIET}"));
    let out = Desk::with(&[("a", &a), ("b", &b)])
        .run("annotate a b --format csv")
        .ends(0)
        .out;
    let starts = [
        "fen,x,x,y,zw_".into(),
        format!("{MATE},1,2,,mate,"),
        format!("{QUIET},,,3,"),
    ];
    assert!(
        out.lines()
            .zip(starts)
            .all(|(line, start)| line.starts_with(&start)),
        "{out}"
    );
    assert_eq!(rows(&out)[1]["zw_file"], "b");
}

#[test]
fn annotating_twice_adds_nothing() {
    let good = positions().replace(NO_KING, "");
    let study = format!("[FEN \"{MATE}\"]\n{{ Find it. }} *");
    for input in [&good, &puzzles(), BLUNDERS, &study] {
        for format in ["csv", "epd", "pgn"] {
            let once = annotate(input, format).ends(0).out;
            // A game's moves are gone from these, and with them the look back.
            if format == "pgn" || !input.starts_with('[') {
                assert_eq!(annotate(&once, format).ends(0).out, once);
            }
        }
    }
}

#[test]
fn every_format_is_the_same_for_any_number_of_threads() {
    let desk = Desk::with(&[("a", &positions().repeat(30)), ("b", &BLUNDERS.repeat(4))]);
    for format in FORMATS {
        let run = |threads| {
            desk.run(&format!(
                "annotate a b --budget 500 --judge-nodes 300 --format {format} -j {threads}"
            ))
        };
        assert_eq!(run(1).ends(1).out, run(5).out);
    }
}

#[test]
fn a_name_cannot_break_out_of_its_place() {
    let table = format!("id,fen\n\"a\"\"] }}\n\u{1b}[2J;\\\",{MATE}\n");
    for format in ["epd", "pgn"] {
        let once = annotate(&table, format).ends(0).out;
        assert!(!once.contains('\u{1b}'));
        assert_eq!(annotate(once, "jsonl").ends(0).column("san"), ["Ra8#"]);
    }
    assert!(!annotate(&table, "text").out.contains('\u{1b}'));
}

#[test]
fn the_ending_of_the_output_chooses_the_format() {
    let desk = Desk::with(&[("in", MATE)]);
    desk.run("annotate in -o out.EPD").ends(0);
    assert!(desk.read("out.EPD").contains(" bm Ra8#; c0 \""));
    desk.run("annotate in -o out.jsonl.gz").ends(2);
    desk.run("annotate in --proof --format csv").ends(2);
}
