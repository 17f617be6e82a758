//! The mix's side of the protocol. It reads on while a thread of its own waits for the members.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use shakmaty::CastlingMode;

use super::team::{Team, limits};
use crate::board::{Move, Position};
use crate::lab::game::Game;
use crate::lab::uci::{Score, Thought};

use crate::play::protocol::{self, Command, EMPTY, Go, NO_MOVE};

/// Writes one line to the GUI.
type Say = fn(&str);

struct Server {
    /// `None` while it thinks.
    team: Option<Team>,
    search: Option<Search>,
    /// `None` after a bad `position`.
    game: Option<Game>,
    is_chess960: bool,
    say: Say,
}

struct Search {
    thread: JoinHandle<Team>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

/// Obeys the lines until `quit`, or until they end and the last search with a limit is done.
pub(crate) fn serve(team: Team, lines: impl Iterator<Item = io::Result<String>>, say: Say) {
    let mut server = Server {
        team: Some(team),
        search: None,
        game: Some(Game::new(Position::default())),
        is_chess960: false,
        say,
    };
    for line in lines.map_while(Result::ok) {
        let (unknown, command) = Command::read(&line);
        if !unknown.is_empty() {
            server.complain(&format!("unknown command: {}", unknown.join(" ")));
        }
        match command {
            Some(Command::Quit) => return server.finish(true),
            Some(command) => server.obey(command),
            None => {}
        }
    }
    server.finish(false);
}

impl Server {
    fn obey(&mut self, command: Command) {
        let say = self.say;
        let note = &|text: &str| say(&protocol::string(text));
        match command {
            Command::Uci => say(&format!(
                "id name Zwischen mix\nid author the Zwischen project\n\
                 option name Config type string default {EMPTY}\n\
                 option name UCI_Chess960 type check default false\nuciok"
            )),
            Command::IsReady => {
                if self
                    .search
                    .as_ref()
                    .is_none_or(|search| search.thread.is_finished())
                {
                    self.team().wake(note);
                }
                say("readyok");
            }
            Command::NewGame => self.team().new_game(note),
            Command::Stop | Command::PonderHit => self.finish(true),
            Command::SetOption(text) => {
                let set = protocol::setting(&text).and_then(|(name, value)| {
                    (self.set(name, value)).map_err(|fault| format!("option {name}: {fault}"))
                });
                set.unwrap_or_else(|fault| self.complain(&fault));
            }
            Command::Position(text) => {
                let read = protocol::moves(&text).inspect_err(|fault| self.complain(fault));
                self.game = read.ok().map(|(start, moves, warnings)| {
                    (warnings.iter()).for_each(|warning| note(&format!("warning: {warning}")));
                    let mut game = Game::new(start);
                    moves.into_iter().for_each(|m| game.play(m));
                    game
                });
            }
            Command::Go(text) => self.start(&text),
            Command::Idle | Command::Quit => {}
        }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name.to_ascii_lowercase().as_str() {
            "config" => {
                let path = (!matches!(value, "" | EMPTY)).then(|| Path::new(value));
                self.team()
                    .configure(path)
                    .map_err(|fault| fault.to_string())
            }
            "uci_chess960" => protocol::check(value).map(|is| self.is_chess960 = is),
            _ => Err("there is no such option".into()),
        }
    }

    fn start(&mut self, text: &str) {
        self.finish(false);
        let say = self.say;
        let Some(game) = self.game.clone().filter(|game| game.position().has_move()) else {
            self.complain("there is no position with a legal move");
            return say(NO_MOVE);
        };
        let (go, faults) = Go::read(text, game.position());
        faults.iter().for_each(|fault| self.complain(fault));
        let limits = limits(&game, &go);
        let (stop, is_endless) = (limits.stop.clone(), go.is_endless());
        let castling = CastlingMode::from_chess960(self.is_chess960 || game.start().is_chess960());
        let mut team = self.team.take().expect("the last search has ended");
        let thread = thread::spawn(move || {
            let (m, thought) =
                team.choose(&game, &go, &limits, &|text| say(&protocol::string(text)));
            while go.is_held() && !limits.stop.load(Ordering::Relaxed) {
                thread::park();
            }
            say(&answer(game.position(), m, &thought, castling));
            team
        });
        self.search = Some(Search {
            thread,
            stop,
            is_endless,
        });
    }

    /// Waits for the answer to `go`. A search with no end of its own is stopped in any case.
    fn finish(&mut self, at_once: bool) {
        if let Some(search) = self.search.take() {
            (search.stop).store(at_once || search.is_endless, Ordering::Relaxed);
            search.thread.thread().unpark();
            self.team = Some(search.thread.join().expect("a search does not panic"));
        }
    }

    fn team(&mut self) -> &mut Team {
        self.finish(false);
        self.team.as_mut().expect("the last search has ended")
    }

    fn complain(&self, fault: &str) {
        (self.say)(&protocol::string(&format!("error: {fault}")));
    }
}

/// The member's line is passed on only as far as it is legal, and only if it starts with the move.
fn answer(start: &Position, m: Move, thought: &Thought, castling: CastlingMode) -> String {
    let next = |position: &mut Position, text: &String| {
        let m = position.parse_move(text).ok()?;
        *position = position.after(m);
        Some(m)
    };
    let line: Vec<_> = thought.line.iter().scan(*start, next).collect();
    let line = if line.first() == Some(&m) {
        line
    } else {
        vec![m]
    };
    let written = |m: &Move| m.to_shakmaty().to_uci(castling).to_string();
    let mut words = vec!["info".to_owned()];
    words.extend(thought.depth.map(|depth| format!("depth {depth}")));
    words.extend(thought.score.map(|score| match score {
        Score::Centipawns(centipawns) => format!("score cp {centipawns}"),
        Score::Mate(moves) => format!("score mate {moves}"),
    }));
    words.extend(thought.nodes.map(|nodes| format!("nodes {nodes}")));
    words.push("pv".into());
    words.extend(line.iter().map(written));
    format!("{}\nbestmove {}", words.join(" "), written(&m))
}
