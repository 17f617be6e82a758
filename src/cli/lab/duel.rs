//! `lab duel`: a match between two engines.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use clap::{Args, value_parser};
use shakmaty::{ByColor, Color};

use super::files::{self, Read};
use super::options::{Engines, Jobs, PerMove};
use super::{progress, say, status};
use crate::board::Game;
use crate::cli::destination::Destination;
use crate::cli::options::{ReasonerOptions, positive_seconds, seconds};
use crate::cli::{Failure, Outcome, complain, show};
use crate::lab::duel::{Played, play};
use crate::lab::elo::Standing;
use crate::lab::opening::random_opening;
use crate::uci::{Clock, Engine, Limit, distinct_names};

const USUAL_GAMES: usize = 100;

#[derive(Args)]
#[command(after_help = "Example:\n  zwischen lab duel --engine 'zwischen uci' \
    --engine 'stockfish name=Weak \"option.Skill Level=3\"' --openings book.epd --nodes 5000 -o games.pgn")]
pub(super) struct Duel {
    #[command(flatten)]
    engines: Engines,
    /// Positions or games to start from, each played with both colours [default: random openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many games to play [default: 100, or two for each opening if that is fewer]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Seconds for the game, and seconds added for each move
    #[arg(long, value_name = "BASE+INC", group = "limit", default_value = "10+0.1", value_parser = clock)]
    clock: Clock,
    #[command(flatten)]
    per_move: PerMove,
    /// Shuffle the openings with this seed [default: the file's order]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the games to this file as PGN
    #[arg(short, long, value_name = "FILE", visible_alias = "pgn")]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Duel {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        if self.engines.specs.len() != 2 {
            return Err("a duel needs --engine exactly twice".to_owned().into());
        }
        if !options.load.is_empty() {
            return Err(
                "--load belongs in the engine: --engine 'zwischen uci --load PATH'"
                    .to_owned()
                    .into(),
            );
        }
        self.engines.check()?;
        let limit = self.per_move.limit().unwrap_or(Limit {
            clocks: Some(ByColor::new_with(|_| self.clock)),
            ..Limit::default()
        });
        let (openings, games) = self.schedule()?;
        let inputs = self.engines.files_with(self.openings.as_deref());
        let mut pgn = Destination::open(self.output.as_deref(), &inputs, None)?;
        let pair = |_| [0, 1].map(|index| self.engines.engine(index));
        let workers = self.jobs.workers_for(&limit)?;
        let mut tables: Vec<_> = (0..workers.count()).map(pair).collect();
        let names = self.introduce(&mut tables[0])?;
        let tables: Vec<_> = tables.into_iter().map(Mutex::new).collect();

        let first_plays = |number: usize| Color::from_white(number.is_multiple_of(2));
        let work = |number: usize| {
            let mut table = tables[workers.own_number()].lock().expect("no game panics");
            let [first, second] = &mut *table;
            let opening = &openings.items[number / 2 % openings.items.len()];
            play(seated(first_plays(number), first, second), opening, &limit)
        };
        let (bar, mut standing) = (progress(games, "games"), Standing::default());
        let (mut forfeits, mut overruns) = ([0; 2], [0; 2]);
        workers.numbered(games, work, |number, played: Played| {
            let first = first_plays(number);
            let seats = seated(first, &*names[0], &*names[1]);
            if self.output.is_some() {
                pgn.write(&played.pgn(number + 1, seats, &limit))?;
            }
            if let Some((side, _)) = played.forfeit {
                forfeits[usize::from(side != first)] += 1;
            }
            for answer in played.answers.iter().filter(|answer| answer.overran) {
                overruns[usize::from(answer.play.side() != first)] += 1;
            }
            standing.points.push(played.ending.points(first));
            let (result, reason) = (played.ending.result(), &played.ending.reason);
            let (white, black) = (seats.white, seats.black);
            say(
                &bar,
                &format!("game {}: {white} - {black} {result} ({reason})", number + 1),
            );
            bar.set_message(standing.to_string());
            bar.inc(1);
            Ok::<_, Failure>(())
        })?;
        drop((bar, tables));

        show(&format!("{} against {}: {standing}\n", names[0], names[1]))?;
        for (index, name) in names.iter().enumerate() {
            if forfeits[index] > 0 {
                show(&format!(
                    "{name} forfeited {} of {games} games.\n",
                    forfeits[index]
                ))?;
            }
            if overruns[index] > 0 {
                let count = overruns[index];
                show(&format!(
                    "{name} ignored the limit and was stopped on {count} of its moves.\n"
                ))?;
            }
        }
        Ok(status(openings.is_whole && forfeits == [0; 2]))
    }

    /// The openings in their order, and the number of games.
    fn schedule(&self) -> Result<(Read<Game>, usize), String> {
        let asked = self.games.map(|games| games as usize);
        let mut random = fastrand::Rng::with_seed(self.seed.unwrap_or(0));
        let mut openings = match &self.openings {
            Some(path) => files::openings(path)?,
            None => {
                let pairs = 0..asked.unwrap_or(USUAL_GAMES).div_ceil(2);
                let items = pairs.map(|_| random_opening(&mut random)).collect();
                Read {
                    items,
                    is_whole: true,
                }
            }
        };
        if self.seed.is_some() {
            random.shuffle(&mut openings.items);
        }
        let distinct = 2 * openings.items.len();
        let games = asked.unwrap_or(USUAL_GAMES.min(distinct));
        if games > distinct {
            complain(&format!(
                "warning: the openings repeat after {distinct} games, so the true error may be larger than shown"
            ));
        }
        Ok((openings, games))
    }

    /// Starts both engines, since one that cannot start makes a match pointless, and names them.
    fn introduce(&self, engines: &mut [Engine; 2]) -> Result<Vec<String>, String> {
        for engine in engines.iter_mut() {
            (engine.start()).map_err(|fault| format!("{} {fault}", engine.spec.label()))?;
        }
        let own_names = engines.each_ref().map(|engine| engine.own_name.clone());
        Ok(distinct_names(&self.engines.specs, &own_names))
    }
}

fn seated<T>(first_plays: Color, first: T, second: T) -> ByColor<T> {
    let (white, black) = match first_plays {
        Color::White => (first, second),
        Color::Black => (second, first),
    };
    ByColor { white, black }
}

fn clock(text: &str) -> Result<Clock, String> {
    let (base, increment) = match text.split_once('+') {
        Some((base, increment)) => (base, seconds(increment)?),
        None => (text, Duration::ZERO),
    };
    Ok(Clock {
        left: positive_seconds(base)?,
        increment,
    })
}
