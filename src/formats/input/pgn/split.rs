//! Finding where each game starts and ends, whatever is wrong inside it.

use super::lexeme::{self, Lexeme, starts_moves, starts_tag};
use super::{Tag, find_tag, replay};
use crate::formats::input::lines::{Line, Lines};
use crate::formats::input::{Content, Entry, Fault, excerpt};

/// The longest game, in bytes, with its comments and variations.
const LONGEST_GAME: usize = 2 << 20;
const MOST_TAGS: usize = 1_000;

/// Where reading stands. One game may end, and the next start, in the middle of a line.
#[derive(Default)]
pub(in crate::formats::input) struct Games {
    line: Line,
    column: usize,
    after_blank: bool,
    /// The warning for text that follows the last game.
    pub leftover: Option<Fault>,
}

/// A game's text, cut into lexemes but not yet played through.
#[derive(Default)]
pub(super) struct Draft {
    pub preamble: Vec<String>,
    pub tags: Vec<Tag>,
    /// Each with its line.
    pub lexemes: Vec<(u64, Lexeme)>,
    pub result: Option<&'static str>,
    pub first_line: u64,
    pub fen_line: u64,
    text: String,
    last_line: u64,
    bytes: usize,
    depth: usize,
    has_moves: bool,
    fault: Option<Fault>,
    warnings: Vec<Fault>,
}

impl Games {
    pub fn next_entry(&mut self, lines: &mut Lines) -> Option<Entry> {
        let mut draft = Draft::default();
        while self.advance(lines, &mut draft) {
            let rest = &self.line.text[self.column..];
            let (lexeme, length) = lexeme::first(rest);
            let is_line_start = self.line.text[..self.column].trim_end().is_empty();
            if draft.is_ended_by(&lexeme, rest, is_line_start, self.after_blank) {
                break;
            }
            let is_aside =
                is_line_start && (rest.starts_with(['%', '#']) || rest.starts_with("```"));
            let is_outside = draft.result.is_some() || !draft.has_begun();
            let is_chess = starts_tag(rest) || starts_moves(rest) || rest.starts_with('{');
            if is_aside || (is_outside && !is_chess && !draft.awaits_move(&lexeme, rest)) {
                draft.add_prose(self.line.number, rest);
                self.take(rest.len(), &mut draft);
            } else if lexeme == Lexeme::StartComment {
                self.read_comment(lines, &mut draft);
            } else if rest.starts_with('[') && !matches!(lexeme, Lexeme::Tag(_)) {
                let cause = format!("{} is not a tag like [Name \"text\"]", excerpt(rest));
                draft.fail(Fault::new(self.line.number, cause));
                self.take(rest.len(), &mut draft);
            } else {
                draft.add(self.line.number, lexeme);
                self.take(length, &mut draft);
            }
            self.after_blank = false;
        }
        if !draft.has_begun() && !draft.text.trim().is_empty() {
            let cause = format!(
                "{} follows the last game, and is left out",
                excerpt(&draft.text)
            );
            self.leftover = Some(Fault::new(draft.last_line, cause));
        }
        draft.has_begun().then(|| draft.into_entry())
    }

    /// Moves to the next character that is no space. False at the end of the file or the game.
    fn advance(&mut self, lines: &mut Lines, draft: &mut Draft) -> bool {
        loop {
            let rest = &self.line.text[self.column..];
            let spaces = rest.len() - rest.trim_start().len();
            if spaces < rest.len() {
                self.take(spaces, draft);
                return true;
            }
            match lines.next() {
                None => return false,
                Some(Ok(line)) => {
                    self.after_blank |= line.is_blank();
                    (self.line, self.column) = (line, 0);
                }
                Some(Err(fault)) if draft.result.is_some() => {
                    lines.put_back(vec![Err(fault)]);
                    return false;
                }
                Some(Err(fault)) => {
                    // The line that was lost held moves, so a tag after it starts another game.
                    draft.has_moves = true;
                    draft.fail(fault);
                }
            }
        }
    }

    fn take(&mut self, length: usize, draft: &mut Draft) {
        let end = self.column + length;
        draft.keep(self.line.number, &self.line.text[self.column..end]);
        self.column = end;
    }

    fn read_comment(&mut self, lines: &mut Lines, draft: &mut Draft) {
        let start = self.line.number;
        let mut comment = String::new();
        let mut is_known_to_close = false;
        self.take(1, draft);
        loop {
            let rest = &self.line.text[self.column..];
            let end = rest.find('}');
            if comment.len() <= LONGEST_GAME {
                comment.push_str(&rest[..end.unwrap_or(rest.len())]);
            }
            self.take(end.map_or(rest.len(), |end| end + 1), draft);
            if end.is_some() {
                return draft.add(start, Lexeme::Comment(comment));
            }
            let line = match lines.next() {
                Some(Ok(line)) => line,
                Some(Err(fault)) => return draft.fail(fault),
                None => break,
            };
            // Tags here are the next game's, unless the comment quotes them.
            if !is_known_to_close && starts_tag(line.text.trim_start()) {
                lines.put_back(vec![Ok(line)]);
                is_known_to_close = closes_before_opening(lines);
                if is_known_to_close {
                    continue;
                }
                break;
            }
            comment.push('\n');
            (self.line, self.column) = (line, 0);
        }
        draft.has_moves = true;
        draft.fail(Fault::new(start, "a { is never closed"));
    }
}

/// Whether the next brace in the file is a closing one.
fn closes_before_opening(lines: &mut Lines) -> bool {
    const MOST_LINES: usize = 200;
    let mut taken = Vec::new();
    let (mut brace, mut bytes) = (None, 0);
    while brace.is_none() && taken.len() < MOST_LINES && bytes < LONGEST_GAME {
        let Some(line) = lines.next() else { break };
        let text = line.as_ref().map_or("", |line| &line.text);
        brace = text.chars().find(|c| matches!(c, '{' | '}'));
        bytes += text.len();
        taken.push(line);
    }
    lines.put_back(taken);
    brace == Some('}')
}

impl Draft {
    fn has_begun(&self) -> bool {
        self.has_moves || !self.tags.is_empty() || self.fault.is_some()
    }

    /// Whether this is the `1.` of a game without tags whose first move is on the next line.
    fn awaits_move(&self, lexeme: &Lexeme, rest: &str) -> bool {
        self.result.is_none() && *lexeme == Lexeme::Number(1) && rest.trim_end() == "1."
    }

    /// Whether `lexeme`, at the start of `rest`, belongs to the next game.
    fn is_ended_by(&self, lexeme: &Lexeme, rest: &str, is_line_start: bool, gap: bool) -> bool {
        match lexeme {
            Lexeme::Tag(tag) => {
                let repeats = find_tag(&self.tags, &tag.name).is_some();
                let is_unique = matches!(&*tag.name, "Event" | "FEN");
                let has_body = self.has_moves || (gap && !self.lexemes.is_empty());
                self.result.is_some()
                    || (has_body && self.has_begun())
                    || repeats && (gap || is_unique)
            }
            _ if starts_tag(rest) => self.has_moves || self.result.is_some(),
            _ if self.result.is_some() => {
                starts_moves(rest) || (is_line_start && (gap || !rest.starts_with('{')))
            }
            Lexeme::Number(1) => {
                let dots = rest[1..]
                    .chars()
                    .take_while(|c| matches!(c, '.' | '…' | ' '));
                let is_for_white = dots.filter(|&c| c != ' ').eq(['.']);
                let stands_apart = gap || (is_line_start && self.tags.is_empty());
                self.has_moves && self.depth == 0 && stands_apart && is_for_white
            }
            _ => false,
        }
    }

    fn add(&mut self, line: u64, lexeme: Lexeme) {
        if !self.has_begun() {
            self.first_line = line;
        }
        let lexeme = match lexeme {
            Lexeme::Tag(tag) => return self.add_tag(line, tag),
            Lexeme::Filler => return,
            Lexeme::Result(result) if self.depth == 0 => return self.result = Some(result),
            Lexeme::Result(result) => Lexeme::Comment(result.into()),
            other => other,
        };
        match &lexeme {
            Lexeme::StartVariation => self.depth += 1,
            Lexeme::EndVariation => self.depth = self.depth.saturating_sub(1),
            Lexeme::Word(_) | Lexeme::Number(_) => self.has_moves = true,
            Lexeme::Comment(text) if text.contains('{') => {
                let cause = "a comment holds a {, so a } may be missing and moves with it";
                self.warn(Fault::new(line, cause));
            }
            _ => {}
        }
        if self.fault.is_none() {
            self.lexemes.push((line, lexeme));
        }
    }

    fn add_tag(&mut self, line: u64, tag: Tag) {
        if self.tags.is_empty() {
            for (_, lexeme) in std::mem::take(&mut self.lexemes) {
                if let Lexeme::Comment(text) = lexeme {
                    self.preamble.extend(text.lines().map(String::from));
                }
            }
        }
        if tag.name.eq_ignore_ascii_case("FEN") {
            self.fen_line = line;
        }
        if self.tags.len() == MOST_TAGS {
            let cause = format!("the game has more tags than the limit of {MOST_TAGS}");
            self.fail(Fault::new(line, cause));
        } else if self.bytes <= LONGEST_GAME {
            self.tags.push(tag);
        }
    }

    /// Text that is no part of the moves is kept: before a game as it is, within one as a comment.
    fn add_prose(&mut self, line: u64, text: &str) {
        let is_marked = text.starts_with(['%', '#', ';']) || text.starts_with("//");
        if !is_marked {
            let cause = format!("{} is outside any game", excerpt(text));
            self.warn(Fault::new(line, cause));
        }
        if self.has_begun() {
            self.add(line, Lexeme::Comment(text.trim_start_matches(';').into()));
        } else if self.bytes <= LONGEST_GAME {
            self.preamble.push(text.trim_end().into());
        }
    }

    /// Keeps the text, so that a game that cannot be read can be passed on whole.
    fn keep(&mut self, line: u64, text: &str) {
        let breaks = match self.last_line {
            0 => 0,
            last => (line - last).min(LONGEST_GAME as u64) as usize,
        };
        self.last_line = line;
        self.bytes += breaks + text.len();
        if self.bytes <= LONGEST_GAME {
            self.text.extend(std::iter::repeat_n('\n', breaks));
            self.text.push_str(text);
        } else if !self.text.is_empty() && !text.trim().is_empty() {
            let cause = "the game is longer than the limit of 2 MiB, and is left out";
            self.fault = Some(Fault::new(line, cause));
            (self.text, self.lexemes) = (String::new(), Vec::new());
        }
    }

    fn fail(&mut self, fault: Fault) {
        if !self.has_begun() || self.first_line == 0 {
            self.first_line = fault.line;
        }
        self.fault.get_or_insert(fault);
    }

    fn warn(&mut self, warning: Fault) {
        if self.bytes <= LONGEST_GAME {
            self.warnings.push(warning);
        }
    }

    fn into_entry(mut self) -> Entry {
        let (line, text) = (self.first_line, self.text.trim().to_string());
        let mut warnings = std::mem::take(&mut self.warnings);
        let game = match self.fault.take() {
            Some(fault) => Err(fault),
            None => replay::game(self, &mut warnings),
        };
        Entry {
            warnings,
            ..Entry::new(line, text, game.map(Content::Game))
        }
    }
}
