//! The members at work. One that dies or hangs sits out until the next game.

use std::path::Path;
use std::thread;
use std::time::Duration;

use shakmaty::ByColor;

use super::method::{Ballot, Method, Occasion};
use super::recipe::{Recipe, Written};
use crate::board::Game;
use crate::board::Move;
use crate::judge::Limits;
use crate::review::Player;
use crate::uci::{Clock, Engine, Fault, Go, Limit, Patience, Thought};

/// What a move loses on its way from a member, through the mix, to the GUI.
pub(super) const OVERHEAD: Duration = Duration::from_millis(50);
/// The least and the most that a member gets to obey `stop`.
const GRACE: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];
/// How deep Zwischen searches when no member has a move.
const STAND_IN_DEPTH: u32 = 6;

/// Tells the user something, in a line of words.
pub(super) type Note<'a> = &'a (dyn Fn(&str) + Sync);

pub(crate) struct Team {
    /// As the command line gave it, and as a file may have amended it.
    given: Recipe,
    recipe: Recipe,
    members: Vec<Member>,
    timeout: Duration,
    /// Proves moves, and stands in for the members.
    player: Player,
    random: fastrand::Rng,
    /// The moves chosen in this game.
    played: usize,
}

struct Member {
    engine: Engine,
    is_out: bool,
}

impl Team {
    pub fn new(recipe: Recipe, player: Player, timeout: Duration, random: fastrand::Rng) -> Team {
        Team {
            members: members(&recipe, timeout),
            given: recipe.clone(),
            recipe,
            timeout,
            player,
            random,
            played: 0,
        }
    }

    /// Amends the command line's recipe by a file, or by none. After an error nothing has changed.
    pub fn configure(&mut self, path: Option<&Path>) -> Result<(), crate::lisp::Error> {
        self.recipe = match path {
            Some(path) => self.given.amended(path, self.player.reasoner.library())?,
            None => self.given.clone(),
        };
        self.members = members(&self.recipe, self.timeout);
        Ok(())
    }

    pub(super) fn wake(&mut self, note: Note) {
        all_at_once(&mut self.members, note, Engine::start);
    }

    pub(super) fn start_game(&mut self, note: Note) {
        self.played = 0;
        (self.members.iter_mut()).for_each(|member| member.is_out = false);
        all_at_once(&mut self.members, note, Engine::new_game);
    }

    /// A move for a game that has one, and the thought of the member whose move it is.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        go: &Go,
        limits: &Limits,
        note: Note,
    ) -> (Move, Thought) {
        let (limit, patience) = orders(game, go, limits, self.timeout);
        let (members, player) = (&mut self.members, &self.player);
        let think = |engine: &mut Engine| engine.think_with(game, &limit, &patience);
        let (answers, proven) = thread::scope(|scope| {
            let answers = scope.spawn(|| all_at_once(members, note, think));
            let proven = matches!(self.recipe.method, Method::Proven)
                .then(|| prove(player, game, limits, note));
            (
                answers.join().unwrap_or_default(),
                proven.unwrap_or_default(),
            )
        });
        let mut ballots = Vec::new();
        for (member, answer) in answers {
            let (name, range) = (
                self.members[member].engine.spec.label(),
                self.recipe.engines[member].1,
            );
            let how = if answer.overran {
                ", after being told to stop"
            } else {
                ""
            };
            note(&format!(
                "{name} proposes {}{how}",
                game.position().san(answer.play)
            ));
            let ballot = Ballot {
                member,
                name,
                range,
                answer,
            };
            ballots.extend(limits.allows(ballot.answer.play).then_some(ballot));
        }
        let (chosen, own) = self.select(game, &ballots, &proven, note);
        // After `ponderhit` the same move is chosen again.
        self.played += usize::from(!go.is_pondering);
        let own = own.filter(|&m| limits.allows(m));
        match (chosen.or(ballots.first().filter(|_| own.is_none())), own) {
            (Some(ballot), _) => {
                note(&format!("the move is that of {}", ballot.name));
                (ballot.answer.play, ballot.answer.thought.clone())
            }
            (None, Some(m)) => (m, Thought::default()),
            (None, None) => (self.stand_in(game, limits, note), Thought::default()),
        }
    }

    /// The ballot that the method takes, or else a move that it has of its own.
    fn select<'b>(
        &mut self,
        game: &Game,
        ballots: &'b [Ballot],
        proven: &[Move],
        note: Note,
    ) -> (Option<&'b Ballot>, Option<Move>) {
        let position = game.position();
        let Method::Written(function) = &self.recipe.method else {
            let occasion = Occasion {
                position,
                turn: self.played % self.members.len().max(1),
                random: &mut self.random,
                proven,
            };
            return (
                self.recipe.method.choose(ballots, occasion),
                proven.first().copied(),
            );
        };
        match self
            .recipe
            .ask(function, ballots, position, self.player.reasoner.library())
        {
            Ok(Some(Written::Ballot(at))) => (ballots.get(at), None),
            Ok(Some(Written::Move(m))) => (ballots.iter().find(|b| b.answer.play == m), Some(m)),
            Ok(None) => (None, None),
            Err(fault) => {
                note(&format!("error: {fault}"));
                (None, None)
            }
        }
    }

    fn stand_in(&mut self, game: &Game, limits: &Limits, note: Note) -> Move {
        note("error: no member has a move, so Zwischen plays");
        let limits = Limits {
            depth: Some(STAND_IN_DEPTH),
            ..limits.clone()
        };
        let m = self.player.choose(game, &limits, |_| {});
        m.expect("the game has a move")
    }
}

fn members(recipe: &Recipe, timeout: Duration) -> Vec<Member> {
    let specs = recipe.engines.iter().map(|(spec, _)| spec.clone());
    let member = |spec| Member {
        engine: Engine::new(spec, timeout),
        is_out: false,
    };
    specs.map(member).collect()
}

/// What each member that is in the game gives, with its place. Faults are told and left out.
fn all_at_once<T: Send>(
    members: &mut [Member],
    note: Note,
    work: impl Fn(&mut Engine) -> Result<T, Fault> + Sync,
) -> Vec<(usize, T)> {
    let attempt = &|member: &mut Member| {
        let outcome = work(&mut member.engine).inspect_err(|fault| {
            member.is_out = !matches!(fault, Fault::Illegal(_));
            let until = if member.is_out {
                "; it is out until the next game"
            } else {
                ""
            };
            note(&format!(
                "error: {} {fault}{until}",
                member.engine.spec.label()
            ));
        });
        outcome.ok()
    };
    thread::scope(|scope| {
        let playing = members.iter_mut().enumerate().filter(|(_, m)| !m.is_out);
        let threads: Vec<_> = playing
            .map(|(at, member)| scope.spawn(move || Some((at, attempt(member)?))))
            .collect();
        threads
            .into_iter()
            .filter_map(|thread| thread.join().ok()?)
            .collect()
    })
}

/// Members divide the clock as they like, but none may take more than Zwischen would allow itself.
fn orders<'s>(
    game: &Game,
    go: &Go,
    limits: &'s Limits,
    timeout: Duration,
) -> (Limit, Patience<'s>) {
    let clock = |side| {
        Some(Clock {
            left: go.left[side].or(go.left[!side])?.saturating_sub(OVERHEAD),
            increment: go.increment[side],
        })
    };
    let [white, black] = [shakmaty::Color::White, shakmaty::Color::Black].map(clock);
    let is_endless = go.is_endless();
    let mut limit = match is_endless {
        true => Limit {
            others: vec!["infinite".into()],
            ..Limit::default()
        },
        false => Limit {
            depth: limits.depth,
            nodes: limits.nodes,
            movetime: go.move_time,
            clocks: white
                .zip(black)
                .map(|(white, black)| ByColor { white, black }),
            others: Vec::from_iter(go.moves_to_go.map(|moves| format!("movestogo {moves}"))),
        },
    };
    limit
        .others
        .extend(limits.mate.map(|moves| format!("mate {moves}")));
    limit
        .others
        .extend((!limits.moves.is_empty()).then(|| "searchmoves".into()));
    limit
        .others
        .extend(limits.moves.iter().map(|&m| game.position().uci(m)));

    let most = limits.time_left();
    let stop = &limits.stop;
    let patience = match (is_endless, most.filter(|_| limit.clocks.is_some())) {
        (true, _) => Patience {
            stop_after: Duration::MAX,
            grace: GRACE[1],
            stop,
        },
        (_, Some(most)) => Patience {
            stop_after: most,
            grace: (most / 5).clamp(GRACE[0], GRACE[1]),
            stop,
        },
        (_, None) => Patience {
            stop_after: go.move_time.map_or(timeout, |time| time + GRACE[0]),
            grace: GRACE[1],
            stop,
        },
    };
    (limit, patience)
}

/// The moves that Zwischen proves in the time there is, the key move first.
fn prove(player: &Player, game: &Game, limits: &Limits, note: Note) -> Vec<Move> {
    // Depth and nodes are limits for the members.
    let limits = Limits {
        depth: None,
        nodes: None,
        ..limits.clone()
    };
    match player.prove(game, &limits) {
        Ok(Some(analysis)) => {
            note(&analysis.explanation);
            [&analysis.line[..1], &analysis.alternatives].concat()
        }
        Ok(None) => Vec::new(),
        Err(fault) => {
            note(&format!("error: {fault}"));
            Vec::new()
        }
    }
}
