//! The REPL: a position, a library, and commands or ChessLisp to try on them.

use std::io::{self, IsTerminal as _};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::explain::{explanation, question, show_matches};
use super::options::{ReasonerOptions, read_fen};
use super::{Failure, Outcome, Status, catalogue, complain, show};
use crate::board::Position;
use crate::formats::diagram::diagram;
use crate::rules::Library;

const HELP: &str = "\
fen FEN          set the position (a bare FEN does too)
board            draw it
load PATH        load a .lisp file or a folder
match [PnName]   list what the productions post
explain [MOVE]   find and explain the tactic, or judge one move
productions      list the library
history          list what was typed
quit             leave
Anything else is ChessLisp.
";

struct Repl<'a> {
    options: &'a ReasonerOptions,
    library: Library,
    position: Position,
    history: im::Vector<String>,
}

pub(super) fn run(options: &ReasonerOptions) -> Outcome {
    let (library, position) = (options.library()?, Position::default());
    let mut repl = Repl {
        options,
        library,
        position,
        history: im::Vector::new(),
    };
    let mut editor = DefaultEditor::new().map_err(|error| error.to_string())?;
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        show("Zwischen. Type help for the commands.\n")?;
    }
    let (mut entry, mut status) = (String::new(), Status::Done);
    loop {
        let prompt = if entry.is_empty() {
            "zwischen> "
        } else {
            "      ... "
        };
        let is_last = match editor.readline(if is_typed { prompt } else { "" }) {
            Ok(line) => {
                entry += &(line + "\n");
                false
            }
            Err(ReadlineError::Interrupted) => {
                entry.clear();
                continue;
            }
            Err(ReadlineError::Eof) => true,
            Err(error) => return Err(error.to_string().into()),
        };
        let is_open = entry.trim_start().starts_with('(')
            && crate::lisp::read("", &entry).is_err_and(|e| e.is_incomplete());
        if is_open && !is_last {
            continue;
        }
        let text = std::mem::take(&mut entry);
        if matches!(text.trim(), "quit" | "exit") {
            return Ok(status);
        }
        let _ = editor.add_history_entry(text.trim());
        match repl.obey(text.trim()) {
            Err(Failure::Unusable(message)) => {
                complain(&message);
                status = if is_typed { status } else { Status::SomeFailed };
            }
            outcome => outcome?,
        }
        if is_last {
            return Ok(status);
        }
    }
}

impl Repl<'_> {
    fn obey(&mut self, entry: &str) -> Result<(), Failure> {
        if entry.is_empty() {
            return Ok(());
        }
        self.history.push_back(entry.into());
        let (word, rest) = entry.split_once(char::is_whitespace).unwrap_or((entry, ""));
        let argument = Some(rest.trim().trim_matches('"')).filter(|rest| !rest.is_empty());
        let reasoner = || self.options.reasoner_with(self.library.clone());
        match (word, argument) {
            ("help", _) => show(HELP),
            ("board" | "fen" | "position", None) => self.show_board(),
            ("fen" | "position", Some(fen)) => self.set_position(fen),
            ("load", Some(path)) => Ok(self.library.load(&[path])?),
            ("load", None) => Err(String::from("load needs a file or a folder").into()),
            ("match", only) => show_matches(&reasoner(), &self.position, only),
            ("explain", play) => show(&explanation(&reasoner(), question(self.position, play)?)?),
            ("productions", _) => show(&catalogue::listing(&self.library, true)),
            ("history", _) => self
                .history
                .iter()
                .try_for_each(|line| show(&format!("{line}\n"))),
            _ if !word.starts_with('(') && word.matches('/').count() > 2 => {
                self.set_position(entry)
            }
            _ => {
                let value = self.library.evaluate(&mut self.position, |lisp, world| {
                    lisp.run("<repl>", entry, world)
                })?;
                show(&format!("{value}\n"))
            }
        }
    }

    fn set_position(&mut self, fen: &str) -> Result<(), Failure> {
        self.position = read_fen(&[fen.trim_matches('"').into()])?;
        self.show_board()
    }

    fn show_board(&self) -> Result<(), Failure> {
        show(&format!(
            "{}{}\n",
            diagram(&self.position, &[]),
            self.position.fen()
        ))
    }
}
