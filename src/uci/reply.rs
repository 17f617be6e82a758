//! The lines that an engine sends. As the protocol asks, whatever is not understood is skipped.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{i32, i64, space0, space1, u32, u64};
use nom::combinator::{eof, opt, peek, rest, value, verify};
use nom::multi::{fold_many0, many0};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};
use shakmaty::uci::UciMove;

use crate::judge::Score;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reply {
    Name(String),
    Option(Declared),
    UciOk,
    ReadyOk,
    Info(Info),
    /// The move as it was written, which may be anything.
    BestMove(String),
}

/// An option that the engine offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Declared {
    pub name: String,
    pub kind: String,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Info {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub score: Option<Score>,
    /// Whether the score is only a bound, or that of a line other than the best.
    pub is_aside: bool,
    pub line: Vec<String>,
}

#[derive(Clone)]
enum Field<'a> {
    Depth(u32),
    Nodes(u64),
    Score(Score),
    Aside,
    Line(Vec<&'a str>),
    Other,
}

type Parsed<'a, T> = IResult<&'a str, T>;
type Error<'a> = nom::error::Error<&'a str>;

pub(super) fn parse(line: &str) -> Option<Reply> {
    let name = preceded((key("id"), key("name")), rest);
    let best = preceded(key("bestmove"), opt(word));
    let reply = alt((
        preceded(key("info"), info).map(Reply::Info),
        best.map(|m| Reply::BestMove(m.unwrap_or_default().into())),
        value(Reply::UciOk, key("uciok")),
        value(Reply::ReadyOk, key("readyok")),
        name.map(|name: &str| Reply::Name(name.trim().into())),
        preceded(key("option"), option).map(Reply::Option),
    ));
    let parsed = preceded(space0, reply).parse(line);
    parsed.ok().map(|(_, reply)| reply)
}

fn info(input: &str) -> Parsed<'_, Info> {
    let score = alt((
        preceded(key("cp"), whole(i32)).map(Score::Centipawns),
        preceded(key("mate"), whole(i32)).map(Score::Mate),
    ));
    let uci_move = verify(word, |text: &str| text.parse::<UciMove>().is_ok());
    let later_line = preceded(key("multipv"), verify(whole(u32), |&rank| rank > 1));
    let field = alt((
        preceded(key("depth"), whole(u32)).map(Field::Depth),
        preceded(key("nodes"), whole(u64)).map(Field::Nodes),
        preceded(key("score"), score).map(Field::Score),
        preceded(key("pv"), many0(uci_move)).map(Field::Line),
        value(Field::Aside, alt((key("lowerbound"), key("upperbound")))),
        value(Field::Aside, later_line),
        value(Field::Other, (key("string"), rest)),
        value(Field::Other, word),
    ));
    let add = |mut info: Info, field| {
        match field {
            Field::Depth(depth) => info.depth = Some(depth),
            Field::Nodes(nodes) => info.nodes = Some(nodes),
            Field::Score(score) => info.score = Some(score),
            Field::Aside => info.is_aside = true,
            Field::Line(line) => info.line = line.into_iter().map(String::from).collect(),
            Field::Other => {}
        }
        info
    };
    fold_many0(field, Info::default, add).parse(input)
}

fn option(input: &str) -> Parsed<'_, Declared> {
    let phrase = |ends: &'static [&str]| {
        many0(verify(word, |word: &str| !ends.contains(&word))).map(|words| words.join(" "))
    };
    let parts = (
        preceded(key("name"), phrase(&["type"])),
        preceded(key("type"), word),
        opt(preceded(key("default"), phrase(&["min", "max", "var"]))),
        opt(preceded(key("min"), whole(i64))),
        opt(preceded(key("max"), whole(i64))),
        many0(preceded(key("var"), phrase(&["var"]))),
    );
    let declared = |(name, kind, _, min, max, choices): (_, &str, _, _, _, _)| Declared {
        name,
        kind: kind.into(),
        min,
        max,
        choices,
    };
    parts.map(declared).parse(input)
}

fn word(input: &str) -> Parsed<'_, &str> {
    terminated(take_till1(|c| c == ' ' || c == '\t'), space0).parse(input)
}

fn key<'a>(name: &'static str) -> impl Parser<&'a str, Output = &'a str, Error = Error<'a>> {
    whole(tag(name))
}

/// What `parser` reads, if that is a whole word.
fn whole<'a, T>(
    parser: impl Parser<&'a str, Output = T, Error = Error<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Error<'a>> {
    terminated(parser, (peek(alt((space1, eof))), space0))
}

#[cfg(test)]
mod tests {
    use super::{Info, Reply, Score, parse};

    fn info(line: &str) -> Info {
        match parse(line) {
            Some(Reply::Info(info)) => info,
            other => panic!("{line} was read as {other:?}"),
        }
    }

    #[test]
    fn fields_come_in_any_order_among_unknown_ones() {
        let read =
            info("info  seldepth 9 pv e2e4 a7a8q\tscore cp -31 wdl 1 2 997 depth 7 nodes 12");
        let expected = Info {
            depth: Some(7),
            nodes: Some(12),
            score: Some(Score::Centipawns(-31)),
            is_aside: false,
            line: vec!["e2e4".into(), "a7a8q".into()],
        };
        assert_eq!(read, expected);
    }

    #[test]
    fn bounds_and_later_lines_are_set_aside() {
        assert!(info("info score cp 9 lowerbound").is_aside);
        assert!(info("info multipv 2 score cp 9").is_aside);
        assert!(!info("info multipv 1 score mate -2").is_aside);
    }

    #[test]
    fn text_and_broken_numbers_are_not_read_as_fields() {
        assert_eq!(info("info string depth 9 score cp 1"), Info::default());
        assert_eq!(info("info depth 3x nodes -1 score cp 1.5"), Info::default());
        assert_eq!(parse("bestmoves e2e4"), None);
    }

    #[test]
    fn a_best_move_is_passed_on_as_written() {
        for (line, text) in [
            ("bestmove a1a8 ponder g8h8", "a1a8"),
            ("bestmove (none)", "(none)"),
            ("bestmove", ""),
        ] {
            assert_eq!(parse(line), Some(Reply::BestMove(text.into())));
        }
    }

    #[test]
    fn an_option_has_a_name_of_several_words_and_its_bounds() {
        let read = |line| match parse(line) {
            Some(Reply::Option(option)) => option,
            other => panic!("{line} was read as {other:?}"),
        };
        let spin = read("option name Skill Level type spin default 20 min -20 max 20");
        assert_eq!(
            (&*spin.name, spin.min, spin.max),
            ("Skill Level", Some(-20), Some(20))
        );
        let combo = read("option name Style type combo default Very Solid var Very Solid var Wild");
        assert_eq!(combo.choices, ["Very Solid", "Wild"]);
    }
}
