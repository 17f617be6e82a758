//! One player's report, in the order and with the rates in which it is read.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Account, CLOCKS, Choice, PHASES, PLAIN_GAIN, PLAIN_MATE, Tally, motifs};
use crate::rules::Glossary;

const TO_TRAIN: usize = 3;
/// The trend goes by days, months or years, whichever is the finest to give no more periods than this.
const MOST_PERIODS: usize = 18;

#[derive(Serialize)]
pub(crate) struct Summary<'l> {
    pub player: &'l str,
    pub total: Row,
    pub motifs: Vec<Row>,
    pub phases: Vec<Row>,
    pub colours: Vec<Row>,
    pub clocks: Vec<Row>,
    pub trend: Vec<Row>,
    /// The motifs whose misses have cost most.
    pub train: Vec<Row>,
    /// Every move that missed or allowed something, the costliest first, with its motifs.
    #[serde(skip)]
    pub moments: Vec<(&'l Choice, Vec<&'l str>)>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Row {
    /// A theme's name, or else the same as `words`.
    pub name: String,
    pub words: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub meaning: String,
    /// Only where whole games are counted.
    pub games: Option<u64>,
    /// For a motif, all the player's moves.
    pub moves: u64,
    pub found: u64,
    pub missed: u64,
    pub allowed: u64,
    /// Of those found and missed. `None` if there were none.
    pub found_percent: Option<f64>,
    pub allowed_per_100_moves: f64,
    /// In points of chance.
    pub cost: f64,
}

impl<'l> Summary<'l> {
    pub(super) fn new(account: &'l Account, glossary: &Glossary) -> Summary<'l> {
        let motif = |(name, tally): (&String, &Tally)| Row {
            words: match &**name {
                PLAIN_MATE => "other mates".into(),
                PLAIN_GAIN => "no named motif".into(),
                name => glossary.words(name),
            },
            meaning: glossary.meaning(name).into(),
            ..Row::new(
                name,
                Tally {
                    moves: account.all.moves,
                    ..*tally
                },
                false,
            )
        };
        let mut by_motif = Vec::from_iter(account.motifs.iter().map(motif));
        by_motif.sort_by_key(|row| std::cmp::Reverse(row.found + row.missed + row.allowed));
        let mut train = by_motif.clone();
        train.retain(|row| row.name != PLAIN_GAIN && row.missed + row.allowed > 0);
        train.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        train.truncate(TO_TRAIN);
        let moment = |choice: &'l Choice| {
            let mut all = Vec::new();
            for motif in choice.tactics[1..]
                .iter()
                .flatten()
                .flat_map(|themes| motifs(glossary, themes))
            {
                all.extend((!all.contains(&motif)).then_some(motif));
            }
            (choice, all)
        };
        let mut moments = Vec::from_iter(account.slips.iter().map(moment));
        moments.sort_by(|a, b| b.0.cost().total_cmp(&a.0.cost()));
        Summary {
            player: &account.name,
            total: Row::new("all", account.all, true),
            motifs: by_motif,
            phases: rows(PHASES.into_iter().zip(account.phases), false),
            colours: rows(["White", "Black"].into_iter().zip(account.colours), true),
            clocks: rows(
                CLOCKS.map(|band| band.1).into_iter().zip(account.clocks),
                false,
            ),
            trend: trend(&account.dates),
            train,
            moments,
        }
    }

    /// Each table with its name in data and its heading.
    pub fn tables(&self) -> [(&'static str, &'static str, &[Row]); 5] {
        [
            ("motif", "By motif", &self.motifs),
            ("phase", "By phase", &self.phases),
            ("colour", "By colour", &self.colours),
            ("clock", "By time on the clock", &self.clocks),
            ("date", "By date", &self.trend),
        ]
    }
}

impl Row {
    fn new(name: &str, tally: Tally, has_games: bool) -> Row {
        let [found, missed, allowed] = tally.counts;
        let percent = |part: u64, whole: u64| (1000.0 * part as f64 / whole as f64).round() / 10.0;
        Row {
            name: name.into(),
            words: name.into(),
            meaning: String::new(),
            games: has_games.then_some(tally.games),
            moves: tally.moves,
            found,
            missed,
            allowed,
            found_percent: (found + missed > 0).then(|| percent(found, found + missed)),
            allowed_per_100_moves: percent(allowed, tally.moves),
            cost: tally.cost.round(),
        }
    }
}

fn rows(tallies: impl Iterator<Item = (impl AsRef<str>, Tally)>, has_games: bool) -> Vec<Row> {
    let used = tallies.filter(|(_, tally)| tally.moves > 0);
    used.map(|(name, tally)| Row::new(name.as_ref(), tally, has_games))
        .collect()
}

fn trend(dates: &BTreeMap<Vec<u32>, Tally>) -> Vec<Row> {
    let by = |parts: usize| {
        let mut periods = BTreeMap::<String, Tally>::new();
        for (date, &tally) in dates.iter().filter(|(date, _)| !date.is_empty()) {
            let period = Vec::from_iter(date.iter().take(parts).map(|part| format!("{part:02}")));
            periods.entry(period.join("-")).or_default().add(tally);
        }
        periods
    };
    let periods = [3, 2]
        .into_iter()
        .map(by)
        .find(|periods| periods.len() <= MOST_PERIODS);
    rows(periods.unwrap_or_else(|| by(1)).into_iter(), true)
}
