//! Help for every name, and the catalogue that gathers it.

use std::collections::BTreeSet;
use std::fmt::Write as _;

use super::examples;
use crate::lisp::{Error, Span, Symbol, suggest};
use crate::rules::compile::program::{Kind, Production, Program};
use crate::rules::intrinsics::{self, natives};
use crate::rules::syntax::condition::Sign;
use crate::rules::syntax::{ACTIONS, BOARD_KINDS, CLAUSES, Goal, PARTS, SECTIONS};
use crate::rules::world::Type;

/// Its tables are the help for the words of the language.
const REFERENCE: &str = include_str!("../../../docs/productions.md");

impl Program {
    /// Every name that [`Program::help`] knows, sorted.
    pub fn names(&self) -> BTreeSet<&'static str> {
        let mut names: BTreeSet<_> = self.interpreter.names().into_iter().collect();
        names.extend(keywords());
        names.extend(self.productions.iter().map(Production::name));
        names.extend(self.kinds.iter().map(|kind| kind.name.name()));
        names.extend(self.goals.iter().map(|goal| goal.name.symbol.name()));
        names.extend(self.signs.iter().map(|sign| sign.name.symbol.name()));
        names.extend(self.themes(0..self.productions.len()));
        names
    }

    /// A paragraph for each thing that has this name.
    pub fn help(&self, name: &str) -> Vec<String> {
        let mut found = keyword_help(name);
        let symbol = Symbol::new(name);
        let value = || Some(format!("{name} is {}.", self.interpreter.global(symbol)?));
        found.extend(self.interpreter.help(symbol).or_else(value));
        found.extend(self.find(name).map(|index| {
            let source = &self.productions[index].source;
            let span = &source.form.span;
            format!("{}\n\n;; {span}\n{}", self.summary(index), span.text())
        }));
        let kinds = self.kinds.iter().filter(|kind| kind.name == symbol);
        found.extend(kinds.map(|kind| self.kind_help(kind)));
        found.extend(
            self.goal_named(name)
                .map(|goal| goal_help(&self.goals[goal])),
        );
        found.extend(
            self.signs
                .iter()
                .filter(|sign| sign.name.symbol == symbol)
                .map(sign_help),
        );
        let givers = (0..self.productions.len()).filter(|&p| self.themes([p]).contains(name));
        let givers: Vec<_> = givers.map(|p| self.productions[p].name()).collect();
        if !givers.is_empty() {
            found.push(format!(
                "{name} is a theme, given by {}.",
                givers.join(", ")
            ));
        }
        found
    }

    /// The help for a name, or else the names that contain it.
    pub fn look_up(&self, name: &str) -> Result<String, Error> {
        let paragraphs = self.help(name);
        if !paragraphs.is_empty() {
            return Ok(paragraphs.join("\n") + "\n");
        }
        let (names, part) = (self.names(), name.to_lowercase());
        let containing = names
            .iter()
            .filter(|known| known.to_lowercase().contains(&part));
        let containing = Vec::from_iter(containing.copied());
        if !containing.is_empty() {
            return Ok(textwrap::fill(&containing.join(" "), 96) + "\n");
        }
        let near = suggest(name, names).map(|near| format!(": did you mean {near}?"));
        Err(Error::new(format!(
            "nothing is called {name}{}",
            near.unwrap_or_default()
        )))
    }

    /// Where ChessLisp defines each thing that has this name. A kind is defined by every `Post` of it.
    pub fn places_of(&self, name: &str) -> Vec<Span> {
        let symbol = Symbol::new(name);
        let sources = self.productions.iter().map(|production| &production.source);
        let names = (sources.flat_map(|source| source.kinds_posted().chain([&source.name])))
            .chain(self.goals.iter().map(|goal| &goal.name))
            .chain(self.signs.iter().map(|sign| &sign.name));
        let spans = names
            .filter(|name| name.symbol == symbol)
            .map(|name| &name.span);
        spans
            .chain(self.interpreter.place_of(symbol))
            .cloned()
            .collect()
    }

    /// The productions in the order of their files.
    pub fn in_file_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.productions.len()).collect();
        order.sort_by_cached_key(|&index| {
            let span = &self.productions[index].source.name.span;
            (span.file(), span.line())
        });
        order
    }

    /// A production's title, comment and themes on one line.
    pub fn summary(&self, production: usize) -> String {
        let source = &self.productions[production].source;
        let mark = if source.is_catch_all {
            " (catch-all)"
        } else {
            ""
        };
        let title = if source.is_learned {
            "Learned"
        } else {
            &source.title
        };
        let mut text = format!("{title}{mark}. {}", source.comment);
        text.truncate(text.trim_end().len());
        let themes = Vec::from_iter(self.themes([production]));
        if !themes.is_empty() {
            let _ = write!(text, " [{}]", themes.join(", "));
        }
        text
    }

    /// All productions, kinds, goals and chess functions, in Markdown.
    pub fn catalogue(&self) -> String {
        let mut text = String::from(
            "# Catalogue\n\nWritten by `zwischen productions --catalogue`. In the REPL, `help NAME` \
             shows any entry.\n[The reference](productions.md) explains the language.\n\n## Intrinsics\n",
        );
        let help = |name| entry(&self.interpreter.help(Symbol::new(name)).unwrap_or_default());
        for (title, table) in intrinsics::FAMILIES {
            let _ = writeln!(text, "\n### {title}\n");
            text.extend(table.iter().map(|intrinsic| help(intrinsic.name)));
        }
        text += "\n### Lists, text and whole positions\n\n";
        text.extend(natives::names().map(help));
        text += "\n## Functions written in ChessLisp\n";
        let mut defined = self.interpreter.defined_since(&Default::default());
        defined.sort_by(|a, b| a.1.file().cmp(b.1.file()));
        for file in defined.chunk_by(|a, b| a.1.file() == b.1.file()) {
            let _ = writeln!(text, "\n### {}\n", file[0].1.file());
            text.extend(file.iter().map(|(name, _)| match help(name.name()) {
                call if call.starts_with("- `") => call,
                words => format!("- `{name}`{}", &words[1..]),
            }));
        }
        text += "\n## Kinds of instance\n\n";
        text.extend(self.kinds.iter().map(|kind| entry(&self.kind_help(kind))));
        text += "\n## Goals\n\n";
        text.extend(self.goals.iter().map(|goal| entry(&goal_help(goal))));
        text += "\n## Signs\n\n";
        text.extend(self.signs.iter().map(|sign| entry(&sign_help(sign))));
        text += "\n## Productions\n\nThemes are in square brackets. Learned productions are left out.\n";
        let folder = |&index: &usize| {
            let file = self.productions[index].source.name.span.file();
            file.rsplit_once(['/', '\\'])
                .map_or(".", |(folder, _)| folder)
        };
        let mut written = self.in_file_order();
        written.retain(|&index| !self.productions[index].source.is_learned);
        for family in written.chunk_by(|a, b| folder(a) == folder(b)) {
            let _ = writeln!(text, "\n### {}\n", folder(&family[0]));
            for &index in family {
                let _ = writeln!(
                    text,
                    "- `{}` {}",
                    self.productions[index].name(),
                    self.summary(index)
                );
            }
        }
        text
    }

    fn themes(&self, productions: impl IntoIterator<Item = usize>) -> BTreeSet<&'static str> {
        let actions = productions.into_iter().flat_map(|p| self.actions_of(p));
        actions
            .flat_map(|action| &action.themes)
            .map(|theme| theme.name())
            .collect()
    }

    fn kind_help(&self, kind: &Kind) -> String {
        let producers: Vec<_> = kind
            .producers
            .iter()
            .map(|&p| self.productions[p].name())
            .collect();
        format!(
            "({}{}) Posted by {}.",
            kind.name,
            slots(&kind.slots),
            producers.join(", ")
        )
    }
}

fn keywords() -> impl Iterator<Item = &'static str> {
    let words = [
        SECTIONS,
        CLAUSES,
        ACTIONS,
        PARTS,
        examples::EXAMPLES,
        examples::OPTIONS,
    ];
    words
        .into_iter()
        .flatten()
        .copied()
        .chain(BOARD_KINDS.map(|kind| kind.0))
}

fn keyword_help(name: &str) -> Vec<String> {
    let rows = REFERENCE
        .lines()
        .filter_map(|line| line.strip_prefix("| `(")?.split_once(" | "));
    let is_keyword = keywords().any(|word| word == name);
    let rows =
        rows.filter(|(usage, _)| is_keyword && usage.split([' ', '(', ')']).any(|w| w == name));
    let plain = |(usage, meaning): (&str, &str)| {
        format!("({usage} {}", meaning.trim_end_matches(" |")).replace('`', "")
    };
    rows.map(plain).collect()
}

fn sign_help(sign: &Sign) -> String {
    format!(
        "(Shows $Move {}) The move {}.",
        sign.name.symbol, sign.words[0]
    )
}

fn goal_help(goal: &Goal) -> String {
    format!("({}{}) {}", goal.name.symbol, slots(&goal.slots), goal.help)
}

fn slots(slots: &[(Symbol, Type)]) -> String {
    let slot = |(name, of): &(Symbol, Type)| format!(" ({name} {})", of.name());
    slots.iter().map(slot).collect()
}

/// A line of help as an item of a Markdown list, with the call that it starts with set as code.
fn entry(help: &str) -> String {
    let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut depth = 0;
    let end = help.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    match end.filter(|_| help.starts_with('(')) {
        Some(end) => format!("- `{}`{}\n", &help[..=end], &help[end + 1..]),
        None => format!("- {help}\n"),
    }
}
