//! The UCI engine. One thread reads, one thinks, and the caller's obeys and writes.

mod command;
mod info;
mod options;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use shakmaty::CastlingMode;

use super::Game;
use super::player::Player;
use crate::board::Position;
use command::{Command, Go};
use info::{Info, NO_MOVE};
use options::Options;
pub(crate) use options::Setup;

/// The parts that another engine can be built from.
pub(crate) mod protocol {
    pub(crate) use super::command::{Command, Go, moves, setting};
    pub(crate) use super::info::{NO_MOVE, string};
    pub(crate) use super::options::{EMPTY, check};
}

/// Obeys the lines until `quit`, or until they end and the last search with a limit is done.
pub(crate) fn serve(
    setup: Setup,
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
    let (options, player) = Options::new(setup);
    let mut engine = Engine {
        options,
        player: Some(Box::new(player)),
        game: Some(Game::new(Position::default())),
        search: None,
        waiting: VecDeque::new(),
        has_input: true,
        sender,
        out,
    };
    for event in events {
        engine.take(event)?;
        if !engine.catch_up()? {
            break;
        }
    }
    Ok(())
}

enum Event {
    Line(String),
    End,
    Info(String),
    /// The player is back, with its `bestmove` line.
    Done(Box<Player>, String),
}

struct Engine<'a, W> {
    options: Options<'a>,
    /// `None` while it thinks.
    player: Option<Box<Player>>,
    /// `None` after a bad `position`, since a move for the one before would mislead.
    game: Option<Game>,
    search: Option<Search>,
    /// The commands that wait for the search to end.
    waiting: VecDeque<Command>,
    has_input: bool,
    sender: Sender<Event>,
    out: W,
}

/// A `go` that has not been answered.
struct Search {
    go: Go,
    stop: Arc<AtomicBool>,
    answer: Option<String>,
}

impl<W: Write> Engine<'_, W> {
    fn take(&mut self, event: Event) -> io::Result<()> {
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
            Event::Done(player, answer) => {
                self.player = Some(player);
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
        let is_left = !self.has_input || self.waiting.iter().any(|c| matches!(c, Command::Go(_)));
        let must_end =
            is_hit || waits(Command::Stop) || waits(Command::Quit) || is_endless && is_left;
        search.stop.store(must_end, Ordering::Relaxed);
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
        match (command, &mut self.player) {
            (Command::Uci, _) => {
                self.say(concat!("id name Zwischen ", env!("CARGO_PKG_VERSION")))?;
                self.say("id author the Zwischen project")?;
                self.say(&self.options.listed().join("\n"))?;
                self.say("uciok")
            }
            (Command::IsReady, _) => self.say("readyok"),
            (Command::NewGame, Some(player)) => {
                player.searcher.clear();
                Ok(())
            }
            (Command::SetOption(text), Some(player)) => {
                let set = command::setting(&text).and_then(|(name, value)| {
                    let set = self.options.set(name, value, player);
                    set.map_err(|fault| format!("option {name}: {fault}"))
                });
                match set {
                    Ok(warnings) => self.note("warning", warnings),
                    Err(fault) => self.note("error", [fault]),
                }
            }
            (Command::Position(text), _) => match command::game(&text) {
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
                    return self.say(NO_MOVE);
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
            return Ok(());
        };
        let Some(mut player) = self.player.take() else {
            return Ok(());
        };
        let position = *game.position();
        let limits = go.limits(&position, self.options.overhead);
        let is_chess960 = self.options.is_chess960 || position.is_chess960();
        let info = Info {
            position,
            castling: CastlingMode::from_chess960(is_chess960),
            values: player.estimator.weights.values,
            start: Instant::now(),
        };
        let (stop, sender, answer) = (limits.stop.clone(), self.sender.clone(), None);
        self.search = Some(Search { go, stop, answer });
        let think = move || {
            let send = |event| drop(sender.send(event));
            let m = player.choose(&game, &limits, |news| send(Event::Info(info.news(news))));
            send(Event::Done(player, info.best(m)));
        };
        thread::Builder::new().spawn(think).map(drop)
    }

    fn note(&mut self, kind: &str, texts: impl IntoIterator<Item = String>) -> io::Result<()> {
        let mut texts = texts.into_iter();
        texts.try_for_each(|text| self.say(&info::string(&format!("{kind}: {text}"))))
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{line}").and_then(|()| self.out.flush())
    }
}
