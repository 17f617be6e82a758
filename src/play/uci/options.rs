//! The options that a GUI can set.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ValueEnum as _;

use crate::play::player::Player;
use crate::play::{Method, Searcher, Weights};
use crate::reason::Reasoner;
use crate::rules::Library;

const HASH: u64 = 16;
const HASHES: RangeInclusive<u64> = 1..=1024;
const OVERHEAD: u64 = 30;
const OVERHEADS: RangeInclusive<u64> = 0..=5000;
const BUDGETS: RangeInclusive<u64> = 1..=Reasoner::MOST_BUDGET;
/// How the protocol writes an empty text.
pub(crate) const EMPTY: &str = "<empty>";

/// What the command line chose.
pub(crate) struct Setup<'a> {
    pub library: Library,
    pub budget: u64,
    pub reasoner_with: &'a dyn Fn(Library) -> Reasoner,
}

pub(super) struct Options<'a> {
    pub is_chess960: bool,
    pub overhead: Duration,
    setup: Setup<'a>,
    /// The productions and then the weights, as they are loaded.
    paths: [Option<String>; 2],
}

impl Options<'_> {
    pub fn new(setup: Setup) -> (Options, Player) {
        let player = Player::new((setup.reasoner_with)(setup.library.clone()), HASH as usize);
        let options = Options {
            is_chess960: false,
            overhead: Duration::from_millis(OVERHEAD),
            setup,
            paths: [None, None],
        };
        (options, player)
    }

    pub fn listed(&self) -> Vec<String> {
        let spin = |default, range: RangeInclusive<u64>| {
            let (min, max) = range.into_inner();
            format!("spin default {default} min {min} max {max}")
        };
        let (method, methods) = (Method::default().name(), methods(" var "));
        let options = [
            ("Hash", spin(HASH, HASHES)),
            ("Threads", spin(1, 1..=1)),
            ("Move Overhead", spin(OVERHEAD, OVERHEADS)),
            ("UCI_Chess960", "check default false".into()),
            ("Estimator", format!("combo default {method} var {methods}")),
            ("Weights", format!("string default {EMPTY}")),
            ("Productions", format!("string default {EMPTY}")),
            ("Reasoner", "check default true".into()),
            ("Budget", spin(self.setup.budget, BUDGETS)),
        ];
        let line = |(name, kind)| format!("option name {name} type {kind}");
        options.map(line).into()
    }

    /// Gives any warnings. After an error, everything is as it was.
    pub fn set(
        &mut self,
        name: &str,
        value: &str,
        player: &mut Player,
    ) -> Result<Vec<String>, String> {
        match name.to_ascii_lowercase().as_str() {
            "hash" => player.searcher = Searcher::new(spin(value, HASHES)? as usize),
            "threads" => drop(spin(value, 1..=1)?),
            "move overhead" => self.overhead = Duration::from_millis(spin(value, OVERHEADS)?),
            "uci_chess960" => self.is_chess960 = check(value)?,
            "estimator" => {
                let method = Method::from_str(value, true);
                player.estimator.method =
                    method.map_err(|_| format!("{value:?} is not {}", methods(" or ")))?;
                player.searcher.clear();
            }
            "productions" => return self.load(0, value, player),
            "weights" => return self.load(1, value, player),
            "reasoner" => player.reasons = check(value)?,
            "budget" => player.budget = spin(value, BUDGETS)?,
            _ => return Err("there is no such option".into()),
        }
        Ok(Vec::new())
    }

    fn load(
        &mut self,
        slot: usize,
        path: &str,
        player: &mut Player,
    ) -> Result<Vec<String>, String> {
        let mut paths = self.paths.clone();
        paths[slot] = (!matches!(path, "" | EMPTY)).then(|| path.into());
        let mut library = self.setup.library.clone();
        let loaded = library.load(&Vec::from_iter(paths.iter().flatten()));
        loaded.map_err(|error| error.to_string())?;
        let warnings = library.conflicts().to_vec();
        self.paths = paths;
        player.estimator.weights = Weights::of(&library);
        player.reasoner = (self.setup.reasoner_with)(library);
        player.searcher.clear();
        Ok(warnings)
    }
}

fn methods(separator: &str) -> String {
    Vec::from_iter(Method::value_variants().iter().map(|m| m.name())).join(separator)
}

fn spin(value: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = value.parse().ok().filter(|n| range.contains(n));
    let (min, max) = range.into_inner();
    number.ok_or_else(|| format!("{value:?} is not a whole number from {min} to {max}"))
}

pub(crate) fn check(value: &str) -> Result<bool, String> {
    let truth = value.to_ascii_lowercase().parse();
    truth.map_err(|_| format!("{value:?} is not true or false"))
}
