//! Drafts a production from a position and its winning line.

mod clauses;

use std::fmt::Write as _;

use super::examples::Example;
use crate::board::{Move, Position};
use crate::lisp::Error;
use crate::rules::library::Library;
use crate::rules::world::{LOOK_AHEAD, World};
use clauses::Drafter;

/// The most half-moves that become clauses.
const LONGEST: usize = 15;
/// Each line of a draft is about this wide at most.
const WIDTH: usize = 96;

/// The text of a production that loads, and that passes its example with either colour.
pub(crate) fn draft(name: &str, position: &Position, line: &[Move]) -> Result<String, Error> {
    let is_plain = name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
    if !is_plain || name.strip_prefix("Pn").is_none_or(str::is_empty) {
        return Err(Error::new(format!(
            "{name} is no name for a production: try PnMyMotif"
        )));
    }
    let basic = Library::basic()?;
    let mut fault = Error::new("a draft needs at least one move");
    // A long line may leave so much open that matching runs away. Its start still makes a plan.
    for length in (1..=line.len().min(LONGEST))
        .rev()
        .filter(|length| length % 2 == 1)
    {
        let drafter = Drafter::new(&basic.program, position, line, length)?;
        match with_example(
            &basic,
            name,
            &body(name, &drafter, position, line),
            position,
            &line[..length],
        ) {
            Ok(text) => return Ok(text),
            Err(error) => fault = error,
        }
    }
    Err(fault)
}

/// All of the production but its example.
fn body(name: &str, drafter: &Drafter, position: &Position, line: &[Move]) -> String {
    let (bare, first) = (&name[2..], "$Move1");
    let mut theme = bare.chars();
    let theme: String = (theme.next().into_iter().flat_map(char::to_lowercase))
        .chain(theme)
        .collect();
    let mut text = format!(
        "(Production {name}\n  (Name \"{bare}\")\n  (Comment \"Drafted from {}\")\n  (Doubt 2)\n  (Declare",
        position.line(line)
    );
    for clause in &drafter.clauses {
        let _ = write!(text, "\n    {clause}");
    }
    let variables = [first]
        .into_iter()
        .chain(drafter.men.iter().map(|man| &*man.1));
    let slots: Vec<_> = variables.map(|v| format!("({} {v})", &v[1..])).collect();
    let post = filled(&format!("    (Post Ik{bare} ("), &slots);
    let _ = writeln!(
        text,
        ")\n  (Actions\n{post}))\n{}",
        filled("    (Plan ", &drafter.steps)
    );
    let (gain, sentence) = drafter.hope();
    let parts = [
        gain.map(|gain| format!("(Gain {gain})")),
        Some(format!("(Theme {theme})")),
        Some(format!("(Say \"{{{first}}} {sentence}.\")")),
        Some(format!("(Arrow (QFrSq {first}) (QToSq {first}))))")),
    ];
    text.extend(
        parts
            .into_iter()
            .flatten()
            .map(|part| format!("          {part}\n")),
    );
    text
}

/// Adds the position as an example that expects the moves of the line, and checks the whole.
fn with_example(
    basic: &Library,
    name: &str,
    body: &str,
    position: &Position,
    line: &[Move],
) -> Result<String, Error> {
    let whole = |words: &str| {
        format!(
            "{body}  (Examples\n    (Match \"{}\" \"{words}\")))\n",
            position.fen()
        )
    };
    let written = position.line(line);
    let mut words: Vec<_> = written
        .split(' ')
        .filter(|word| !word.ends_with('.'))
        .collect();
    for is_final in [false, true] {
        let mut library = basic.clone();
        library.load_text("<draft>", &whole(&words.join(" ")))?;
        let (program, index) = (&*library.program, library.program.find(name)?);
        let mut world = World::new(*position, program.values, LOOK_AHEAD);
        for example in Example::both_ways(&program.productions[index].source.examples[0])? {
            let lines = example.run(program, index, &mut world)?;
            if is_final && !example.passes(&lines) {
                return Err(Error::new("no production could be drafted from this line"));
            }
            if !is_final && !example.is_swapped {
                // A plan shows no reply that it does not expect, and the moves after it may read otherwise.
                let shown = |line: &String| {
                    let is_shown = |word: &&str| line.split(' ').any(|shown| shown == *word);
                    words[1..]
                        .iter()
                        .copied()
                        .filter(is_shown)
                        .collect::<Vec<_>>()
                };
                let own = lines
                    .iter()
                    .filter(|line| line.split(' ').nth(2) == Some(words[0]));
                let best = own.map(shown).max_by_key(Vec::len).unwrap_or_default();
                words.splice(1.., best);
            }
        }
    }
    Ok(whole(&words.join(" ")))
}

/// The items after an opening, on as many lines as they need.
fn filled(opening: &str, items: &[String]) -> String {
    let glued: Vec<_> = items
        .iter()
        .map(|item| item.replace(' ', "\u{a0}"))
        .collect();
    let indent = " ".repeat(opening.len());
    let options = textwrap::Options::new(WIDTH).break_words(false);
    let options = options.initial_indent(opening).subsequent_indent(&indent);
    textwrap::fill(&glued.join(" "), options).replace('\u{a0}', " ")
}
