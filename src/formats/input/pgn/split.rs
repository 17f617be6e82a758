//! Finding where each game starts and ends, whatever is wrong inside it.

use super::lexeme::{self, LONGEST_TAG, Lexeme, starts_moves, starts_tag};
use super::{Tag, find_tag, replay, tags};
use crate::formats::input::lines::{Line, Lines};
use crate::formats::input::{Content, Entry, Fault, excerpt};

/// The longest game, in bytes, with its comments and variations.
pub(in crate::formats::input) const LONGEST_GAME: usize = 2 << 20;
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
    /// The place of a last lexeme such as `0-0` or `+/-` that may be a result, and that result.
    forfeit: Option<(usize, &'static str)>,
    fault: Option<Fault>,
    warnings: Vec<Fault>,
}

impl Games {
    pub fn next_entry(&mut self, lines: &mut Lines) -> Option<Entry> {
        // Room for a usual game.
        let mut draft = Draft {
            tags: Vec::with_capacity(20),
            lexemes: Vec::with_capacity(160),
            text: String::with_capacity(1024),
            ..Draft::default()
        };
        while self.advance(lines, &mut draft) {
            let (lexeme, length) = self.next_lexeme(lines);
            let rest = &self.line.text[self.column..];
            if draft.goes_on_with(&lexeme, rest) {
                draft.add(self.line.number, lexeme);
                self.take(length, &mut draft);
                self.after_blank = false;
                continue;
            }
            let is_line_start = self.line.text[..self.column].trim_end().is_empty();
            if draft.is_ended_by(&lexeme, rest, is_line_start, self.after_blank) {
                break;
            }
            let is_aside =
                is_line_start && (rest.starts_with(['%', '#']) || rest.starts_with("```"));
            let is_outside = draft.result.is_some() || !draft.has_begun();
            let is_chess = || starts_tag(rest) || starts_moves(rest) || rest.starts_with('{');
            if is_aside || (is_outside && !is_chess() && !draft.awaits_move(&lexeme, rest)) {
                draft.add_prose(self.line.number, rest);
                self.take(rest.len(), &mut draft);
            } else if lexeme == Lexeme::StartComment {
                self.read_comment(lines, &mut draft);
            } else if rest.starts_with('[') && !matches!(lexeme, Lexeme::Tag(_)) {
                let cause = match starts_tag(rest) && rest.len() > LONGEST_TAG {
                    true => format!(
                        "the tag {} is longer than the limit of 64 KiB",
                        excerpt(rest)
                    ),
                    false => format!("{} is not a tag like [Name \"text\"]", excerpt(rest)),
                };
                draft.fail(Fault::new(self.line.number, cause));
                self.take(rest.len(), &mut draft);
            } else if let Some((written, result)) = draft.forfeit_at(rest) {
                let (index, lexeme) = (draft.lexemes.len(), lexeme::first(written));
                let lexeme = match lexeme {
                    (lexeme, length) if length == written.len() => lexeme,
                    _ => Lexeme::Word(written.into()),
                };
                draft.add(self.line.number, lexeme);
                (draft.forfeit, draft.has_moves) = (Some((index, result)), true);
                self.take(written.len(), &mut draft);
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
            if draft.result.is_some() && lines.is_awaited() {
                return false;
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

    fn next_lexeme(&mut self, lines: &mut Lines) -> (Lexeme, usize) {
        let rest = &self.line.text[self.column..];
        let first = lexeme::first(rest);
        if !rest.starts_with('[') || matches!(first, (Lexeme::Tag(_), _)) {
            return first;
        }
        self.join_tag(lines);
        lexeme::first(&self.line.text[self.column..])
    }

    /// Puts a tag that starts here and spans lines on one line.
    fn join_tag(&mut self, lines: &mut Lines) {
        const MOST_LINES: usize = 100;
        let rest = &self.line.text[self.column..];
        if rest.len() > LONGEST_TAG {
            return;
        }
        let (mut joined, mut taken) = (rest.trim_end().to_owned(), Vec::new());
        while taken.len() < MOST_LINES && joined.len() <= LONGEST_GAME {
            let Some(next) = lines.next() else { break };
            taken.push(next);
            let Some(Ok(line)) = taken.last() else { break };
            if line.text.trim_start().starts_with('[') {
                break;
            }
            joined.extend(
                [" ", line.text.trim()]
                    .into_iter()
                    .filter(|_| !line.is_blank()),
            );
            let is_too_long = starts_tag(&joined) && joined.len() > LONGEST_TAG;
            if line.text.contains(']') && (is_too_long || lexeme::tag(&joined).is_some()) {
                self.line.text.replace_range(self.column.., &joined);
                return;
            }
        }
        lines.put_back(taken);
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

    /// Whether this is plainly the next of the game's moves or their numbers, as most of a file is.
    fn goes_on_with(&self, lexeme: &Lexeme, rest: &str) -> bool {
        let is_plain = match lexeme {
            Lexeme::Word(_) => rest.starts_with(|c: char| c.is_ascii_alphabetic()),
            other => matches!(other, Lexeme::Number(2..)),
        };
        is_plain && self.has_moves && self.result.is_none()
    }

    /// Whether this is the `1.` of a game without tags whose first move is on the next line.
    fn awaits_move(&self, lexeme: &Lexeme, rest: &str) -> bool {
        self.result.is_none() && *lexeme == Lexeme::Number(1) && rest.trim_end() == "1."
    }

    /// The word at the start of `rest`, if it is a result should no move follow: one that repeats the
    /// Result tag, or stands in place of any moves.
    fn forfeit_at<'a>(&self, rest: &'a str) -> Option<(&'a str, &'static str)> {
        const LONGEST: usize = 16;
        if rest.starts_with('[') {
            return None;
        }
        let ends = |c: char| c.is_whitespace() || "{[;".contains(c);
        let start = &rest[..rest.floor_char_boundary(LONGEST)];
        let word = start.split(ends).next()?;
        let result = tags::irregular_result(word)?;
        let is_numbered = matches!(
            self.lexemes.last(),
            Some((_, Lexeme::Number(_) | Lexeme::Ellipsis))
        );
        let is_alone = !self.has_moves && self.fen_line == 0;
        let repeats = || tags::value(&self.tags, "Result").is_some_and(|tag| tag == word);
        (self.depth == 0 && !is_numbered && (is_alone || repeats())).then_some((word, result))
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

    /// Text that is no part of the moves is kept: within a game as a comment, unless it is a `%` line.
    fn add_prose(&mut self, line: u64, text: &str) {
        let is_marked = text.starts_with(['%', '#', ';']) || text.starts_with("//");
        if !is_marked {
            let cause = format!("{} is outside any game", excerpt(text));
            self.warn(Fault::new(line, cause));
        }
        if self.has_begun() && !text.starts_with('%') {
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
            (0..breaks).for_each(|_| self.text.push('\n'));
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
        if let Some((index, result)) = self.forfeit.filter(|_| self.fault.is_none()) {
            let is_remark = |(_, lexeme): &(u64, Lexeme)| matches!(lexeme, Lexeme::Comment(_));
            let is_first = self.lexemes[..index].iter().all(is_remark);
            if (self.result.is_none() || is_first)
                && self.lexemes[index + 1..].iter().all(is_remark)
            {
                self.lexemes.remove(index);
                self.result = self.result.filter(|&last| last != "*").or(Some(result));
            }
        }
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
