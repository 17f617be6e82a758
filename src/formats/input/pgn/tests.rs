use std::ops::ControlFlow;

use pgn_reader::{SanPlus, Visitor};
use proptest::prelude::{any, prop, proptest};

use super::Token;
use crate::board::{Move, Position};
use crate::formats::input::tests::{read, summary};
use crate::formats::seeded;

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Nxe5";

fn warnings(text: &str) -> String {
    let records = read(text).expect("games");
    let warnings = records.iter().flat_map(|record| &record.entry.warnings);
    warnings.map(|warning| format!("{warning}\n")).collect()
}

#[test]
fn moves_are_read_however_they_are_written() {
    let forms = [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 Nf6 5.Nxe5 1-0",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 o-o Nf6 Ne5",
        "1 e4 e5= 2 Nf3+= Nc6 3 Bc4 Bc5+/- 4 O-O=+ Nf6 5 Nxe5+- *",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O–O ♘f6 5. ♘xe5 ½–½",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Bf8-c5 4. 0-0 Ng8-f6 5. Nf3xe5 *",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6 f3e5",
        "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0-0 Sf6 5. S:e5 *",
        "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. 0-0 Cf6 5. Cxe5 *",
        "1. e4! 1... e5?! 2. Nf3$1 2…Nc6 += 3. Bc4± (3. Bb5 a6 (3... Nf6)) Bc5 N 4. O-O (=) Nf6 5. Nxe5?? -+ *",
        "[A \"b\"]\n\n\n1. e4 e5\n\n2. Nf3 {a\n\n[%clk 1]} Nc6 ; b\n% c\n3. Bc4 Bc5 4.\nO-O Nf6 5. Nxe5 *",
        "[A \"b\"] [C \"d\"] 1. e4 e5 2. Nf3 {see\n[Event \"x\"]\n} Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5 * {end}",
        "My games\n{ exported }\n[A \"b\"]\n1. e4 e5, 2. Nf3 Nc6, 3. Bc4 Bc5, 4. O-O Nf6, 5. Nxe5",
    ];
    for form in forms {
        assert_eq!(summary(form), [ITALIAN], "{form}");
    }
}

#[test]
fn special_moves_are_read_in_their_usual_spellings() {
    let from = |moves: &str| summary(format!("[FEN \"7k/P7/8/3pP3/8/8/8/K7 w - d6\"]\n{moves}"));
    for promotion in [
        "a8=Q",
        "a8Q+",
        "a8(Q)",
        "a8/Q",
        "a8=D",
        "a8♕",
        "a7a8q",
        "a7-a8=Q++",
    ] {
        assert_eq!(from(promotion), ["a8=Q+"], "{promotion}");
    }
    for capture in ["exd6", "exd6 e.p.", "exd6e.p.", "ed6", "e5xd6"] {
        assert_eq!(from(capture), ["exd6"], "{capture}");
    }
    for null in ["--", "Z0", "0000"] {
        assert_eq!(from(&format!("1. {null} d4")), ["-- d4"], "{null}");
    }
    assert_eq!(
        from("1. a8"),
        ["line 2: 1. a8 is not a legal move for White"]
    );
}

#[test]
fn the_whole_game_decides_what_a_letter_means() {
    let start = "[FEN \"4k2r/8/8/8/8/8/R7/4K3 w - -\"]\n";
    assert_eq!(summary(format!("{start}1. Re2 *")), ["Re2+"]);
    assert_eq!(summary(format!("{start}1. Re2 Th7 *")), ["Ke2 Rh7"]);
    assert!(warnings("1. Sf3 *").contains("German"));
    let mixed = summary("1. Nf3 Sf6 *");
    assert!(
        mixed[0].starts_with("line 1: 1... Sf6 has the piece letter S"),
        "{mixed:?}"
    );
    let both = summary("[FEN \"4k3/8/8/8/8/8/8/2B1KN2 w - -\"]\n1. Sd2 *");
    assert!(both[0].contains("may be German or Czech"), "{both:?}");
}

#[test]
fn games_part_wherever_they_meet() {
    let files = [
        "[Event \"A\"]\n1. e4 e5 *\n[Event \"B\"]\n1. d4 *",
        "[Event \"A\"]\n\n[Site \"?\"]\n\n1. e4 e5\n[Event \"B\"]\n1. d4",
        "[Event \"A\"]\n1. e4 e5 1-0[Event \"B\"]\n1. d4 *",
        "\u{feff}[Event \"A\"]\n1. e4 e5 *\n\n\u{feff}[Event \"B\"]\n1. d4 *",
        "1. e4 e5 * 1. d4 *",
        "1. e4\n1... e5\n1. d4",
        "1. e4 e5 *\n\nRound two\n\n1. d4 *",
    ];
    for file in files {
        assert_eq!(summary(file), ["e4 e5", "d4"], "{file}");
    }
    assert_eq!(summary("[Event \"A\"]\n[Event \"B\"]\n1. d4 *"), ["", "d4"]);
}

#[test]
fn a_bad_game_is_named_and_kept_whole() {
    let deep = format!("1. e4 {}", "(1. e4 ".repeat(600));
    let faults = [
        (
            "1. e4 e5 2. Ke3 Nc6 *",
            "2. Ke3 is not a legal move for White",
        ),
        (
            "1. e4 (1. e5) *",
            "in a variation, 1. e5 is not a legal move",
        ),
        ("1. e4 good e5 *", "\"good\" is not a move"),
        ("1. e4 nf6 *", "\"nf6\" is not a move"),
        ("1. e4 {good e5 *", "a { is never closed"),
        ("1. e4 (1. d4 d5 *", "a ( is never closed"),
        ("2. Nf3 Nc6 *", "starts at move 2, and has no FEN tag"),
        ("1. e4 ) *", "closes no variation"),
        ("1. e4 f5 2. Qh5+ -- *", "null move in check"),
        (
            "[FEN \"8/8/8/8/8/8/8/k7 w\"] *",
            "in the FEN tag, the white king is missing",
        ),
        ("[Site unquoted]\n1. e4 *", "is not a tag"),
        (&deep, "limit of 500"),
    ];
    for (moves, cause) in faults {
        let game = format!("[Event \"B\"]\n{moves}");
        let file = format!("[Event \"A\"]\n1. e4 *\n\n{game}\n\n[Event \"C\"]\n1. d4 {{x}} *");
        let summary = summary(file.as_str());
        assert!(
            summary[1].starts_with("line 5: ") && summary[1].contains(cause),
            "{summary:?}"
        );
        assert_eq!([&summary[0], &summary[2]], ["e4", "d4"]);
        assert_eq!(read(file).expect("games")[1].entry.text, game.trim_end());
    }
    assert!(summary("[Variant \"Atomic\"]\n1. e4 *")[0].contains("\"Atomic\" is not standard"));
}

#[test]
fn a_game_past_the_limit_costs_no_other() {
    let comment = format!("{{{}}}\n", "x".repeat(1000));
    let read = summary(format!("1. e4 {} *\n\n1. d4 *", comment.repeat(2200)));
    assert!(read[0].contains("limit of 2 MiB"), "{read:?}");
    assert_eq!(read[1], "d4");
}

#[test]
fn what_may_hide_a_move_is_warned_of() {
    assert!(warnings("1. e4 {good e5 2. Nf3 {fine} Nc6 *").contains("a } may be missing"));
    assert!(warnings("1. e4 e5 3. Nf3 *").contains("move 2 is numbered 3"));
    assert!(warnings("1. e4 e5").contains("cut short"));
    assert_eq!(
        warnings("[FEN \"7k/8/8/8/8/8/8/K7 w - -\"]\n31. Ka2 Kh7 32. Ka1 *"),
        ""
    );
}

fn result(text: &str) -> (String, &'static str) {
    (
        summary(text).remove(0),
        read(text).expect("a game")[0].game().expect(text).result,
    )
}

#[test]
fn a_forfeit_is_a_result() {
    let opening = "e4 e5 Nf3 Nc6 Bc4 Bc5";
    for (written, meant) in [
        ("0-0", "*"),
        ("+/-", "1-0"),
        ("-/+", "0-1"),
        ("-:-", "*"),
        ("--", "*"),
    ] {
        for moves in ["", opening] {
            let text = format!(
                "[Result \"{written}\"]\n\n{moves} {written} {{absent}}\n\n[Event \"B\"]\n1. d4 *"
            );
            assert_eq!(result(&text), (moves.into(), meant), "{text}");
            assert!(!warnings(&text).contains("cut short") && summary(text)[1] == "d4");
        }
    }
    for ending in ["0-0 0-0", "0-0 *", "4. 0-0"] {
        assert_eq!(
            result(&format!("[Result \"0-0\"] {opening} {ending}")).0,
            format!("{opening} O-O")
        );
    }
    assert_eq!(result("[Event \"?\"]\n+/-"), (String::new(), "1-0"));
}

#[test]
fn tags_at_odds_with_the_moves_are_warned_of() {
    let mate = "[SetUp \"0\"][FEN \"6k1/5ppp/8/8/8/8/7P/R5K1 w - - 0 1\"]";
    for (text, moves, meant, warning) in [
        (
            "[Result \"1-0\"] 1. e4 0-1".into(),
            "e4",
            "1-0",
            "Result tag says 1-0",
        ),
        (
            "[Result \"1-0\"] f3 e5 g4 Qh4 0-1".into(),
            "f3 e5 g4 Qh4#",
            "0-1",
            "0-1 is taken",
        ),
        (
            format!("{mate} 1. h3 e5 *"),
            "h3 e5",
            "*",
            "not from its FEN tag",
        ),
        (
            format!("{mate} 1. Ra8 *"),
            "Ra8#",
            "*",
            "read from its FEN tag",
        ),
    ] {
        assert_eq!(result(&text), (moves.into(), meant));
        assert!(warnings(&text).contains(warning), "{text}");
    }
}

#[test]
fn a_variation_that_continues_the_game_is_kept_as_a_comment() {
    for (text, comment) in [
        (
            "1. e4 ( 1... e5 {so} (1... c5) 2. Nf3 ) d5 *",
            " ( 1... e5 so ( 1... c5 ) 2. Nf3 ) ",
        ),
        ("1. e4 (e5 (Nf3)) *", " ( 1... e5 ( 2. Nf3 ) ) "),
        ("[Event \"?\"] (1. d4) 1. e4 *", " ( 1. d4 ) "),
        (
            "[FEN \"4k2r/8/8/8/8/8/P7/4K2R w Kk -\"] 1. a3 (1... O-O) *",
            " ( 1... O-O ) ",
        ),
    ] {
        let records = read(text).expect("a game");
        let tokens = &records[0].game().expect(text).tokens;
        assert!(
            tokens.contains(&Token::Comment(comment.into())),
            "{tokens:?}"
        );
        assert_eq!(warnings(text).matches("continues the game").count(), 1);
    }
    assert_eq!(
        warnings("[FEN \"4k2r/8/8/8/8/8/P7/4K2R w Kk -\"] 1. a3 (1. O-O) (O-O) *"),
        ""
    );
}

#[test]
fn tags_keep_their_text() {
    let tags = [
        (r#""a \"b\" \\ c""#, r#"a "b" \ c"#),
        (r#""the "Immortal" game""#, r#"the "Immortal" game"#),
        (r#""Cup \""#, r"Cup \"),
        (r#""C:\games [old]""#, r"C:\games [old]"),
        ("“Café”", "Café"),
        ("\"two\n  lines\"", "two lines"),
        ("\n\"apart\"\n", "apart"),
    ];
    for (written, value) in tags {
        let records = read(format!("[Event {written}] [Site \"x\"] 1. e4 *")).expect("a game");
        let game = records[0].game().expect(written);
        assert_eq!(
            (game.tag("Event"), game.tags.len()),
            (Some(value.into()), 2)
        );
    }
}

/// The main line as pgn-reader sees it.
struct SecondOpinion;

impl Visitor for SecondOpinion {
    type Tags = ();
    type Movetext = Vec<String>;
    type Output = String;

    fn begin_tags(&mut self) -> ControlFlow<String> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<String, Vec<String>> {
        ControlFlow::Continue(Vec::new())
    }

    fn san(&mut self, moves: &mut Vec<String>, san: SanPlus) -> ControlFlow<String> {
        moves.push(san.to_string());
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, moves: Vec<String>) -> String {
        moves.join(" ")
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_random_game_reads_as_it_was_played(
        plies in prop::collection::vec((any::<prop::sample::Index>(), 0..9, "[a-z ();\"é1.*]{0,9}"), 1..120),
    ) {
        let mut position = Position::default();
        let (mut text, mut sans, mut comments) = (String::from("[Event \"?\"]\n\n"), vec![], vec![]);
        for (pick, extra, comment) in plies {
            let moves: Vec<Move> = position.legal_moves();
            let Some(&other) = moves.first() else { break };
            let m = *pick.get(&moves);
            text += &position.numbered(m);
            match extra {
                0 => text += "!? ",
                1 => text += " $14\n",
                2 => text += &format!(" ({}) ", position.numbered(other)),
                3 => {
                    text += &format!("{{{comment}}}");
                    comments.push(Token::Comment(comment));
                }
                _ => text += " ",
            }
            sans.push(position.san(m));
            position = position.after(m);
        }
        text += "*";
        let theirs = pgn_reader::Reader::new(text.as_bytes()).read_game(&mut SecondOpinion)?;
        assert_eq!(theirs, Some(sans.join(" ")));
        let german = |c| "KQRBN".find(c).map_or(c, |role| char::from(b"KDTLS"[role]));
        let figurine = |c| "KQRBN".find(c).and_then(|role| "♔♕♖♗♘".chars().nth(role)).unwrap_or(c);
        assert_eq!(summary(text.chars().map(figurine).collect::<String>()), [sans.join(" ")]);
        let in_german = summary(text.chars().map(german).collect::<String>());
        assert!(in_german == [sans.join(" ")] || in_german[0].contains("may be German"));
        assert_eq!(summary(text.as_str()), [sans.join(" ")]);
        let mut tokens = read(text).expect("a game")[0].game().expect("legal").tokens.clone();
        tokens.retain(|token| matches!(token, Token::Comment(_)));
        assert_eq!(tokens, comments);
    }
}
