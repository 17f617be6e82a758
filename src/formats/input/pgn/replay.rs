//! Playing through a game's moves and variations.

use super::lexeme::Lexeme;
use super::notation::{self, ENGLISH, Language};
use super::split::Draft;
use super::{Game, Tag, Token, find_tag};
use crate::board::{Move, Position};
use crate::formats::input::{Case, Fault, epd, excerpt};

/// How deep variations may nest. Opening repertoires reach a few dozen.
const DEEPEST_VARIATION: usize = 500;

/// The most half-moves in a main line. The rules of chess end a game before 18,000.
const LONGEST_MAIN_LINE: usize = 20_000;

pub(super) fn game(draft: Draft, warnings: &mut Vec<Fault>) -> Result<Game, Fault> {
    let start = start(&draft, warnings)?;
    let replay = in_its_language(&draft, start, warnings)?;
    warnings.extend(replay.warnings);
    let last_line = draft
        .lexemes
        .last()
        .map_or(draft.first_line, |(line, _)| *line);
    if draft.result.is_none() && !replay.moves.is_empty() {
        let cause = "the game ends without a result, so it may be cut short";
        warnings.push(Fault::new(last_line, cause));
    } else if replay.moves.is_empty() && draft.fen_line == 0 {
        warnings.push(Fault::new(draft.first_line, "the game has no moves"));
    }
    let tagged = find_tag(&draft.tags, "Result").map(Tag::value);
    let mut results = ["1-0", "0-1", "1/2-1/2"].into_iter();
    let tagged = results.find(|&result| tagged.as_deref() == Some(result));
    Ok(Game {
        preamble: draft.preamble,
        tags: draft.tags,
        tokens: replay.tokens,
        result: draft.result.or(tagged).unwrap_or("*"),
        cases: replay.cases,
        moves: replay.moves,
    })
}

fn start(draft: &Draft, warnings: &mut Vec<Fault>) -> Result<Position, Fault> {
    let variant = find_tag(&draft.tags, "Variant").map(Tag::value);
    if let Some(variant) = variant.filter(|variant| !is_chess(variant)) {
        let cause = format!(
            "the variant {} is not standard chess or Chess960",
            excerpt(&variant)
        );
        return Err(Fault::new(draft.first_line, cause));
    }
    let fen = find_tag(&draft.tags, "FEN").map(Tag::value);
    let Some(fen) = fen.filter(|fen| !fen.trim().is_empty()) else {
        // A fragment may happen to be legal from the starting position.
        let mut moves = (draft.lexemes.iter())
            .filter(|(_, lexeme)| matches!(lexeme, Lexeme::Number(_) | Lexeme::Word(_)));
        if let Some((line, Lexeme::Number(number @ 2..))) = moves.next() {
            let cause = format!("a game starts at move {number}, and has no FEN tag");
            return Err(Fault::new(*line, cause));
        }
        return Ok(Position::default());
    };
    let at_tag = |cause| Fault::new(draft.fen_line, format!("in the FEN tag, {cause}"));
    let epd = epd::read(&fen).map_err(at_tag)?;
    warnings.extend(epd.warnings.into_iter().map(at_tag));
    Ok(epd.position)
}

fn is_chess(variant: &str) -> bool {
    let name = variant.to_lowercase().replace([' ', '-', '_'], "");
    let usual = [
        "",
        "?",
        "standard",
        "normal",
        "chess",
        "classical",
        "fromposition",
    ];
    usual.contains(&&*name)
        || ["960", "fischer", "freestyle", "odds"]
            .iter()
            .any(|part| name.contains(part))
}

/// The same letter is a different piece in different languages, so the whole game decides: it is
/// read only if the languages in which it is legal agree on its moves.
fn in_its_language(
    draft: &Draft,
    start: Position,
    warnings: &mut Vec<Fault>,
) -> Result<Replay, Fault> {
    let words = draft.lexemes.iter().filter_map(|(_, lexeme)| match lexeme {
        Lexeme::Word(word) => Some(word.as_str()),
        _ => None,
    });
    let mut legal: Option<Replay> = None;
    let mut furthest = (0, Fault::new(draft.first_line, ""));
    for language in notation::languages(words) {
        let mut replay = Replay::new(start, language);
        match (replay.run(&draft.lexemes), &legal) {
            (Ok(()), None) => legal = Some(replay),
            (Ok(()), Some(other)) if other.tokens != replay.tokens => {
                let (one, another) = (other.language.name, language.name);
                let cause =
                    format!("the piece letters may be {one} or {another}: use K, Q, R, B and N");
                return Err(Fault::new(draft.first_line, cause));
            }
            (Err(mut fault), _) if replay.tokens.len() >= furthest.0 => {
                if language != ENGLISH {
                    fault.cause += &format!(", if the piece letters are {}", language.name);
                }
                furthest = (replay.tokens.len() + 1, fault);
            }
            _ => {}
        }
    }
    let replay = legal.ok_or(furthest.1)?;
    if replay.language != ENGLISH {
        let Language { name, letters } = replay.language;
        let cause = format!("read the piece letters as {name} ({letters})");
        warnings.push(Fault::new(draft.first_line, cause));
    }
    Ok(replay)
}

struct Replay {
    language: Language,
    tokens: Vec<Token>,
    cases: Vec<Case>,
    moves: Vec<Option<Move>>,
    warnings: Vec<Fault>,
    here: Branch,
    /// The lines that the open variations left, each with the line of its `(`.
    outer: Vec<(Branch, u64)>,
    /// How far the written move numbers are from the true ones.
    drift: Option<i64>,
}

#[derive(Clone, Copy)]
struct Branch {
    position: Position,
    /// The position before the last move, from which a variation starts.
    before: Option<Position>,
}

impl Replay {
    fn new(position: Position, language: Language) -> Replay {
        Replay {
            language,
            tokens: Vec::new(),
            cases: vec![Case::new(position)],
            moves: Vec::new(),
            warnings: Vec::new(),
            here: Branch {
                position,
                before: None,
            },
            outer: Vec::new(),
            drift: None,
        }
    }

    fn run(&mut self, lexemes: &[(u64, Lexeme)]) -> Result<(), Fault> {
        for (line, lexeme) in lexemes {
            let step = self.step(*line, lexeme);
            step.map_err(|cause| Fault::new(*line, cause))?;
        }
        match self.outer.last() {
            Some(&(_, line)) => Err(Fault::new(line, "a ( is never closed")),
            None => Ok(()),
        }
    }

    fn step(&mut self, line: u64, lexeme: &Lexeme) -> Result<(), String> {
        let token = match lexeme {
            Lexeme::Word(word) => self.play(word)?,
            Lexeme::Nag(nag) => Token::Nag(*nag),
            Lexeme::Comment(text) => Token::Comment(text.clone()),
            Lexeme::StartVariation => {
                let position = (self.here.before).ok_or("a variation starts before any move")?;
                if self.outer.len() == DEEPEST_VARIATION {
                    return Err(format!(
                        "variations nest deeper than the limit of {DEEPEST_VARIATION}"
                    ));
                }
                self.outer.push((self.here, line));
                self.here = Branch {
                    position,
                    before: None,
                };
                Token::StartVariation
            }
            Lexeme::EndVariation => {
                (self.here, _) = self.outer.pop().ok_or("a ) closes no variation")?;
                Token::EndVariation
            }
            Lexeme::Number(number) if self.outer.is_empty() => {
                self.check_number(line, *number);
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.tokens.push(token);
        Ok(())
    }

    fn play(&mut self, word: &str) -> Result<Token, String> {
        let position = self.here.position;
        let dots = position.turn().fold_wb(".", "...");
        let place = if self.outer.is_empty() {
            ""
        } else {
            "in a variation, "
        };
        let numbered = |cause: String| format!("{place}{}{dots} {cause}", position.move_number());
        let played = notation::read(&position, word, self.language).map_err(numbered)?;
        let next = match played {
            Some(m) => Case::new(position).after(m),
            None => (position.after_pass().map(Case::new))
                .ok_or_else(|| numbered(format!("{word} is a null move in check")))?,
        };
        self.here = Branch {
            position: next.position,
            before: Some(position),
        };
        if self.outer.is_empty() {
            if self.moves.len() == LONGEST_MAIN_LINE {
                return Err(format!(
                    "the game has more half-moves than the limit of {LONGEST_MAIN_LINE}"
                ));
            }
            self.moves.push(played);
            self.cases.push(next);
        }
        Ok(Token::of_move(&position, played))
    }

    /// A jump in the numbers is the only sign of a lost pair of moves when the rest stays legal.
    fn check_number(&mut self, line: u64, written: u32) {
        let expected = self.here.position.move_number();
        let drift = i64::from(written) - i64::from(expected);
        if self.drift.replace(drift).is_some_and(|old| old != drift) && self.warnings.is_empty() {
            let cause = format!("move {expected} is numbered {written}, so moves may be missing");
            self.warnings.push(Fault::new(line, cause));
        }
    }
}
