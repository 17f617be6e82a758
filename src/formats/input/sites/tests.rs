use serde_json::{Value, json};

use crate::formats::input::Token;
use crate::formats::input::tests::{read, savings, summary};

fn lichess(moves: &str) -> Value {
    json!({
        "id": "abcd1234", "rated": true, "variant": "standard", "speed": "blitz",
        "createdAt": 1_709_251_199_999u64, "status": "resign", "winner": "black",
        "players": {"white": {"user": {"name": "é\"]{"}, "rating": 1500}, "black": {"aiLevel": 3}},
        "moves": moves, "clocks": [360_003, 5_951, 100], "clock": {"initial": 3600, "increment": 2},
        "analysis": [{"eval": -17}, {"mate": -3}],
    })
}

fn chesscom(pgn: &str) -> Value {
    json!({
        "url": "https://www.chess.com/game/live/1", "pgn": pgn, "rules": "chess", "end_time": 951_782_400,
        "initial_setup": "", "fen": "7k/8/8/8/8/8/8/K7 w - -", "time_control": "60",
        "white": {"username": "é", "result": "agreed"}, "black": {"username": "B", "result": "agreed"},
    })
}

fn tags(game: &Value, names: &[&str]) -> Vec<String> {
    let records = read(game.to_string()).expect("a game");
    let game = records[0].game().expect("legal moves");
    names
        .iter()
        .map(|name| game.tag(name).unwrap_or_default())
        .collect()
}

#[test]
fn games_are_found_however_they_are_laid_out_and_saved() {
    for [a, b] in [
        ["e4 e5", "d4"].map(lichess),
        ["1. e4 e5 *", "[Event \"x\"]\n\n1. d4 *"].map(chesscom),
    ] {
        let archive = json!({"before": {"games": []}, "games": [a, b], "then": ["]"]});
        let list = json!([a, b]);
        for text in [
            format!("{a}\n{b}\n"),
            format!("\n{a:#}\n\n{b:#}\n"),
            format!("```json\n{a}\n{b}\n```\n"),
            format!("[\n{a},\n{b}\n]\n"),
            format!("{list}"),
            format!("{list:#}"),
            format!("{archive}"),
            format!("{archive:#}\n"),
            format!("{}{}", json!({"games": [a]}), json!({"games": [b]})),
        ] {
            for saved in savings(&text) {
                assert_eq!(summary(saved), ["e4 e5", "d4"], "{text}");
            }
        }
    }
}

#[test]
fn a_game_from_lichess_has_what_its_pgn_would() {
    let names = [
        "White",
        "Black",
        "Date",
        "UTCTime",
        "Site",
        "Result",
        "TimeControl",
        "WhiteElo",
    ];
    let expected = [
        "é\"]{",
        "lichess AI level 3",
        "2024.02.29",
        "23:59:59",
        "https://lichess.org/abcd1234",
        "0-1",
        "3600+2",
        "1500",
    ];
    let mut game = lichess("e4 e5");
    assert_eq!(tags(&game, &names), expected);
    let records = read(game.to_string()).expect("a game");
    assert_eq!(
        String::from_iter(Token::words(&records[0].game().expect("legal").tokens)),
        "1. e4 [%eval -0.17] [%clk 1:00:00] 1... e5 [%eval #-3] [%clk 0:01:00] "
    );
    (game["variant"], game["moves"]) = ("chess960".into(), "O-O O-O-O".into());
    game["initialFen"] = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R4K1R w KQkq - 0 1".into();
    assert_eq!(summary(game.to_string()), ["O-O O-O-O"]);
}

#[test]
fn a_game_from_chesscom_keeps_its_tags_and_gains_those_it_lacks() {
    let mut game =
        chesscom("[Site \"Chess.com\"]\n[White \"Own\"]\n[Date \"????.??.??\"]\n\n1. Ra8# 1-0");
    game["initial_setup"] = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1".into();
    assert_eq!(
        tags(&game, &["Site", "White", "Black", "Date"]),
        [
            "https://www.chess.com/game/live/1",
            "Own",
            "B",
            "2000.02.29"
        ]
    );
}

#[test]
fn an_archive_may_be_one_line_of_any_length() {
    let game = chesscom(&format!("1. e4 {{{}}} *", "x".repeat(900_000)));
    assert_eq!(
        summary(json!({"games": [game, game, game]}).to_string()),
        ["e4"; 3]
    );
}

#[test]
fn a_whole_number_may_have_a_point() {
    for mut game in [lichess("e4"), chesscom("1. e4 *")] {
        let date = tags(&game, &["Date"]).remove(0);
        for path in ["/createdAt", "/end_time"] {
            if let Some(time) = game.pointer_mut(path) {
                *time = time.as_f64().into();
            }
        }
        game["players"]["black"]["rating"] = 900.0.into();
        game["black"]["rating"] = "900".into();
        assert_eq!(tags(&game, &["Date", "BlackElo"]), [&date, "900"]);
    }
}

#[test]
fn a_bad_game_costs_no_other() {
    let (good, with) = (lichess("e4").to_string(), |key: &str, value: Value| {
        let mut game = lichess("e4");
        game[key] = value;
        game.to_string()
    });
    let faults = [
        (
            with("moves", "e4 e4".into()),
            "in https://lichess.org/abcd1234, 1... e4 is not a legal move",
        ),
        (with("moves", "e4 e5 Nf3 * d4 d5".into()), "a second game"),
        (with("moves", Value::Null), "moves=true"),
        (
            with("variant", "atomic".into()),
            "\"atomic\" is not standard",
        ),
        (with("clocks", "soon".into()), "not as its site writes it"),
        (with("id", "x".repeat(3 << 20).into()), "limit of 2 MiB"),
        ("{\"fen\":1}".into(), "not a game"),
        ("oops".into(), "not valid JSON"),
    ];
    let cuts = (1..good.len()).filter_map(|end| Some((good.get(..end)?.into(), "not valid JSON")));
    for (bad, cause) in faults.into_iter().chain(cuts) {
        let read = summary(format!("{good}\r\n{bad}\r\n{good}"));
        assert!(
            read[1].starts_with("line 2: ") && read[1].contains(cause),
            "{read:?}"
        );
        assert_eq!([&read[0], &read[2]], ["e4"; 2]);
    }
    assert!(summary(format!("{{\"games\":[{good},"))[1].contains("cut short"));
}

#[test]
fn other_json_is_refused_by_name() {
    let fen = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
    for other in [
        json!({"fen": fen}),
        json!([fen]),
        json!([{"a": [fen]}]),
        json!({"games": [{"fen": fen}]}),
        json!([[fen]]),
    ] {
        for text in [format!("{other}"), format!("{other:#}")] {
            assert!(
                read(text).expect_err("no games").contains("this is JSON"),
                "{other}"
            );
        }
    }
    assert_eq!(
        summary("{\"Immortal\" game}\n[Event \"x\"] 1. e4 *"),
        ["e4"]
    );
}
