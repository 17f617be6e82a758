//! The engine's side of the protocol. One thread reads, one thinks, and the caller's obeys and writes.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use shakmaty::CastlingMode;

use super::command::{self, Command, Go};
use super::info::{self, NO_MOVE};
use crate::board::{Game, Position};
use crate::judge::Limits;
use crate::lisp::Cancel;

const CHESS960: &str = "UCI_Chess960";

/// Sends a line to the GUI.
pub(crate) type Say<'a> = &'a (dyn Fn(&str) + Sync);

/// What chooses the moves behind the protocol.
pub(crate) trait Thinker: Send + 'static {
    const NAME: &str;

    /// Each option's name, and what follows `type`.
    fn options(&self) -> Vec<(&'static str, String)>;

    /// Gives any warnings. After an error, everything is as it was.
    fn set(&mut self, name: &str, value: &str) -> Result<Vec<String>, String>;

    /// Does any slow set-up, before `readyok`.
    fn get_ready(&mut self, _: Say) {}

    fn new_game(&mut self, say: Say);

    /// What a move loses on its way to the GUI.
    fn overhead(&self) -> Duration;

    /// The lines that answer `go`, ending with `bestmove`.
    fn think(&mut self, order: &Order, say: Say) -> String;
}

/// A `go`, with all that it refers to.
pub(crate) struct Order {
    pub game: Game,
    pub go: Go,
    pub limits: Limits,
    pub castling: CastlingMode,
}

/// Obeys the lines until `quit`, or until they end and the last search with a limit is done.
pub(crate) fn serve(
    thinker: impl Thinker,
    lines: impl Iterator<Item = io::Result<String>> + Send + 'static,
    out: impl Write,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let reader = sender.clone();
    thread::spawn(move || {
        for line in lines.map_while(Result::ok) {
            let _ = reader.send(Event::Line(line));
        }
        let _ = reader.send(Event::End);
    });
    let mut server = Server {
        thinker: Some(Box::new(thinker)),
        is_chess960: false,
        game: Some(Game::new(Position::default())),
        search: None,
        waiting: VecDeque::new(),
        has_input: true,
        sender,
        out,
    };
    for event in events {
        server.take(event)?;
        if !server.catch_up()? {
            break;
        }
    }
    Ok(())
}

enum Event<T> {
    Line(String),
    End,
    Info(String),
    /// The thinker is back, with its `bestmove` line.
    Done(Box<T>, String),
}

struct Server<T, W> {
    is_chess960: bool,
    /// `None` while it thinks.
    thinker: Option<Box<T>>,
    /// `None` after a bad `position`, since a move for the one before would mislead.
    game: Option<Game>,
    search: Option<Search>,
    /// The commands that wait for the search to end.
    waiting: VecDeque<Command>,
    has_input: bool,
    sender: Sender<Event<T>>,
    out: W,
}

/// A `go` that has not been answered.
struct Search {
    go: Go,
    stop: Cancel,
    answer: Option<String>,
}

impl<T: Thinker, W: Write> Server<T, W> {
    fn take(&mut self, event: Event<T>) -> io::Result<()> {
        match event {
            Event::Line(line) => {
                let (unknown, command) = Command::read(&line);
                self.waiting.extend(command);
                if !unknown.is_empty() {
                    self.note("error", [format!("unknown command: {}", unknown.join(" "))])?;
                }
            }
            Event::End => self.has_input = false,
            Event::Info(line) => self.say(&line)?,
            Event::Done(thinker, answer) => {
                self.thinker = Some(thinker);
                if let Some(search) = &mut self.search {
                    search.answer = Some(answer);
                }
            }
        }
        Ok(())
    }

    /// Does all that can be done now. False when it is time to leave.
    fn catch_up(&mut self) -> io::Result<bool> {
        loop {
            if let Some(search) = self.search.take() {
                self.attend(search)?;
            }
            if self.search.is_some() {
                return Ok(true);
            }
            match self.waiting.pop_front() {
                None => return Ok(self.has_input),
                Some(Command::Quit) => return Ok(false),
                Some(command) => self.obey(command)?,
            }
        }
    }

    /// Stops, restarts or answers a search as the waiting commands ask, or else puts it back.
    fn attend(&mut self, mut search: Search) -> io::Result<()> {
        let waits = |command| self.waiting.contains(&command);
        let is_hit = search.go.is_pondering && waits(Command::PonderHit);
        let is_endless = search.go.is_endless();
        let is_followed = self.waiting.iter().any(|c| matches!(c, Command::Go(_)));
        let is_left = !self.has_input || (is_followed && !search.go.is_infinite);
        let must_end =
            is_hit || waits(Command::Stop) || waits(Command::Quit) || is_endless && is_left;
        if must_end {
            search.stop.cancel();
        }
        match &search.answer {
            // The time starts now, and the table keeps what pondering found.
            Some(_) if is_hit => {
                self.waiting.retain(|c| *c != Command::PonderHit);
                search.go.is_pondering = false;
                self.start(search.go)?;
                return self.search.take().map_or(Ok(()), |next| self.attend(next));
            }
            Some(answer) if must_end || !search.go.is_held() => return self.say(answer),
            _ => self.search = Some(search),
        }
        while !must_end && let Some(at) = self.waiting.iter().position(|c| *c == Command::IsReady) {
            self.waiting.remove(at);
            self.obey(Command::IsReady)?;
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match (command, &mut self.thinker) {
            (Command::Uci, Some(thinker)) => {
                let mut options = thinker.options();
                options.push((CHESS960, "check default false".into()));
                self.say(&format!(
                    "id name {}\nid author the Zwischen project",
                    T::NAME
                ))?;
                for (name, kind) in options {
                    self.say(&format!("option name {name} type {kind}"))?;
                }
                self.say("uciok")
            }
            (Command::IsReady, _) => {
                self.at_leisure(T::get_ready)?;
                self.say("readyok")
            }
            (Command::NewGame, _) => self.at_leisure(T::new_game),
            (Command::SetOption(text), Some(thinker)) => {
                let set = command::setting(&text).and_then(|(name, value)| {
                    let set = match name.eq_ignore_ascii_case(CHESS960) {
                        true => check(value)
                            .map(|is| self.is_chess960 = is)
                            .map(|()| Vec::new()),
                        false => thinker.set(&name, value),
                    };
                    set.map_err(|fault| format!("option {name}: {fault}"))
                });
                match set {
                    Ok(warnings) => self.note("warning", warnings),
                    Err(fault) => self.note("error", [fault]),
                }
            }
            (Command::Position(text), _) => match command::game(&text, self.is_chess960) {
                Ok((game, warnings)) => {
                    self.game = Some(game);
                    self.note("warning", warnings)
                }
                Err(fault) => {
                    self.game = None;
                    self.note("error", [fault])
                }
            },
            (Command::Go(text), _) => {
                let Some(game) = &self.game else {
                    self.note("error", ["the last position was refused".into()])?;
                    return self.start(Go::read(&text, &Position::default()).0);
                };
                let (go, faults) = Go::read(&text, game.position());
                self.note("error", faults)?;
                self.start(go)
            }
            _ => Ok(()),
        }
    }

    fn start(&mut self, go: Go) -> io::Result<()> {
        let Some(game) = self.game.clone() else {
            let (stop, answer) = (Cancel::new(), Some(NO_MOVE.into()));
            self.search = Some(Search { go, stop, answer });
            return Ok(());
        };
        let Some(mut thinker) = self.thinker.take() else {
            return Ok(());
        };
        let order = Order {
            limits: go.limits(game.position(), thinker.overhead()),
            castling: CastlingMode::from_chess960(self.is_chess960 || game.start().is_chess960()),
            go: go.clone(),
            game,
        };
        let (stop, sender, answer) = (order.limits.stop.clone(), self.sender.clone(), None);
        self.search = Some(Search { go, stop, answer });
        let think = move || {
            let send = |event| drop(sender.send(event));
            let answer = thinker.think(&order, &|line| send(Event::Info(line.into())));
            send(Event::Done(thinker, answer));
        };
        thread::Builder::new().spawn(think).map(drop)
    }

    /// Has the thinker do something unless it is thinking, and passes on what it says.
    fn at_leisure(&mut self, work: fn(&mut T, Say)) -> io::Result<()> {
        let (sender, said) = mpsc::channel::<String>();
        if let Some(thinker) = &mut self.thinker {
            work(thinker, &|line| drop(sender.send(line.into())));
        }
        said.try_iter().try_for_each(|line| self.say(&line))
    }

    fn note(&mut self, kind: &str, texts: impl IntoIterator<Item = String>) -> io::Result<()> {
        let mut texts = texts.into_iter();
        texts.try_for_each(|text| self.say(&info::string(&format!("{kind}: {text}"))))
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{line}").and_then(|()| self.out.flush())
    }
}

pub(super) fn check(value: &str) -> Result<bool, String> {
    let truth = value.to_ascii_lowercase().parse();
    truth.map_err(|_| format!("{value:?} is not true or false"))
}
