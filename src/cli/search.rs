//! `search`: the positions that fit a production, a theme or a gain.

use clap::{ArgGroup, Args};

use super::Outcome;
use super::batch::{self, Analyst, BatchOptions, Job, Output, pawns};
use super::options::ReasonerOptions;
use crate::board::Position;
use crate::formats::input::{Case, Game};
use crate::lisp::Error;
use crate::reason::Analysis;
use crate::review::{Finding, GameQuestion, Review, Turn, worth};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  zwischen search games.pgn --theme deflection -o puzzles.pgn")]
pub(super) struct Search {
    #[command(flatten)]
    query: Query,
    #[command(flatten)]
    batch: BatchOptions,
}

/// A position must pass every test that is given.
#[derive(Args, Clone, Debug)]
#[command(group = ArgGroup::new("test").required(true).multiple(true))]
struct Query {
    /// This production matches, whether or not a tactic follows (repeatable)
    #[arg(long, value_name = "PnName", group = "test")]
    production: Vec<String>,
    /// A tactic or a draw is proven whose main line has this theme (repeatable)
    #[arg(long, value_name = "NAME", group = "test")]
    theme: Vec<String>,
    /// A mate is proven, or a gain of at least this many pawns
    #[arg(long, value_name = "PAWNS", group = "test", value_parser = pawns)]
    min_gain: Option<f64>,
    /// In a game, the player missed the tactic: a mate, or 1.5 pawns unless --min-gain says
    #[arg(long, group = "test")]
    missed: bool,
    /// In a game, the name of the player to move contains this, in any case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

impl Search {
    pub fn run(&self, options: &ReasonerOptions) -> Outcome {
        let analyst = Analyst::new(options, &self.batch)?;
        for name in &self.query.production {
            analyst.check_production(name)?;
        }
        for name in &self.query.theme {
            analyst.check_theme(name)?;
        }
        batch::run(self.query.clone(), analyst, &self.batch)
    }
}

impl Job for Query {
    fn position(&self, analyst: &Analyst, case: &Case) -> Result<Option<Finding>, Error> {
        let Some(instances) = self.instances(analyst, &case.position)? else {
            return Ok(None);
        };
        let finding = Finding {
            instances,
            ..Finding::new(analyst.analyse(case)?)
        };
        Ok(self.admits(&finding.analysis).then_some(finding))
    }

    fn game(&self, analyst: &Analyst, game: &Game) -> Result<Vec<Finding>, Error> {
        let usual = if self.missed {
            GameQuestion::DEFAULT_MIN_GAIN
        } else {
            0.0
        };
        let question = analyst.question(game, self.min_gain.unwrap_or(usual));
        let review = Review::new(&analyst.reviewer, &question);
        // The cheap tests come first, so that most positions are never analysed.
        let candidates = Review::each(game.size(), |index| {
            let position = &game.cases[index].position;
            if !self.is_players_turn(game, position) {
                return Ok(None);
            }
            let Some(instances) = self.instances(analyst, position)? else {
                return Ok(None);
            };
            Ok(self.admits(&*review.analysis(index)?).then_some(instances))
        })?;
        let picks = Review::each(game.size(), |index| {
            let Some(instances) = candidates[index].clone() else {
                return Ok(None);
            };
            let finding = review.finding(index)?;
            let tactic = finding.tactic();
            let fits = match self.missed {
                true => finding.turn.as_ref().is_some_and(Turn::is_a_miss),
                false => {
                    !self.needs_claim()
                        || tactic.is_some()
                        || finding.draw().is_some()
                        || review.is_news(index)?
                }
            };
            Ok(fits.then_some(Finding {
                instances,
                ..finding
            }))
        })?;
        Ok(picks.into_iter().flatten().collect())
    }

    fn output(&self) -> Output {
        Output::Picks
    }

    fn has_instances(&self) -> bool {
        !self.production.is_empty()
    }

    fn needs_games(&self) -> Option<&'static str> {
        let player = self.player.is_some().then_some("--player");
        self.missed.then_some("--missed").or(player)
    }
}

impl Query {
    /// What the productions post, or `None` if one of them does not match.
    fn instances(
        &self,
        analyst: &Analyst,
        position: &Position,
    ) -> Result<Option<Vec<String>>, Error> {
        let mut all = Vec::new();
        for name in &self.production {
            let instances = analyst.instances(position, name)?;
            if instances.is_empty() {
                return Ok(None);
            }
            all.extend(instances);
        }
        Ok(Some(all))
    }

    fn needs_claim(&self) -> bool {
        self.missed || self.min_gain.is_some() || !self.theme.is_empty()
    }

    fn admits(&self, analysis: &Analysis) -> bool {
        (!analysis.shown_line().is_empty() || !self.needs_claim())
            && self
                .theme
                .iter()
                .all(|theme| analysis.themes.contains(theme))
            && self.min_gain.is_none_or(|least| worth(analysis) >= least)
    }

    fn is_players_turn(&self, game: &Game, position: &Position) -> bool {
        self.player.as_ref().is_none_or(|wanted| {
            let name = game.tag(position.turn().fold_wb("White", "Black"));
            name.is_some_and(|name| name.to_lowercase().contains(&wanted.to_lowercase()))
        })
    }
}
