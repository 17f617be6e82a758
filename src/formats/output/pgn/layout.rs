//! A game's tags and tokens as text. Reading the text and laying it out again changes nothing.

use crate::formats::input::{Tag, Token};

/// Lines are broken between tokens. A comment is never broken, since that would change it.
const WIDTH: usize = 79;

pub(crate) fn game(preamble: &[String], tags: &[Tag], tokens: &[Token], result: &str) -> String {
    let mut text = String::new();
    for line in preamble {
        let escape = if line.starts_with('%') { "" } else { "% " };
        text += format!("{escape}{}", line.trim()).trim_end();
        text.push('\n');
    }
    for Tag { name, escaped } in tags {
        text += &format!("[{name} \"{escaped}\"]\n");
    }
    // Some readers need a tag to see where a game starts.
    if tags.is_empty() {
        text += &format!("[Result \"{result}\"]\n");
    }
    text.push('\n');
    let mut column = 0;
    for word in words(tokens).chain([result.into()]) {
        let width = word.lines().next().map_or(0, |line| line.chars().count());
        if column > 0 {
            let fits = column + 1 + width <= WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        column = match word.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => column + width,
        };
        text += &word;
    }
    text + "\n\n"
}

fn words(tokens: &[Token]) -> impl Iterator<Item = String> {
    let mut follows_move = false;
    tokens.iter().map(move |token| {
        let word = match token {
            Token::Move {
                number,
                is_white,
                san,
            } => match (is_white, follows_move) {
                (true, _) => format!("{number}. {san}"),
                (false, false) => format!("{number}... {san}"),
                (false, true) => san.clone(),
            },
            Token::Nag(nag) => return format!("${nag}"),
            // Only a comment that ran to the end of its line can hold a closing brace.
            Token::Comment(text) if text.contains('}') => format!(";{text}\n"),
            Token::Comment(text) => format!("{{{text}}}"),
            Token::StartVariation => "(".into(),
            Token::EndVariation => ")".into(),
        };
        follows_move = matches!(token, Token::Move { .. });
        word
    })
}
