//! One question from start to finish: search, verdict, review and words.

use std::sync::Arc;

use super::choice::Try;
use super::claim::{Reservation, SERIOUS_EFFORT};
use super::explorer::Explorer;
use super::judge::{Finding, LEAST_GAIN, as_good_as, horizon};
use super::planner::{Doubt, First, HOPELESS, Plan};
use super::proof::{MATE, Proof, verdict};
use super::{Analysis, Checked, Question, Verdict};
use crate::board::{Material, Move, Position, Values, side_name};
use crate::rules::{Halt, Row, SceneId};

/// What a proof names as the author of a move that the user asked about.
const ASKED: &str = "asked";
/// How many plans `explain` reports on.
const PLANS_CHECKED: usize = 8;

pub(super) struct Inquiry<'e, 'a> {
    pub(super) explorer: Explorer<'e, 'a>,
    pub(super) scene: SceneId,
    pub(super) position: Position,
    root: usize,
    pub(super) material: Material,
    pub(super) horizon: Doubt,
    pub(super) budget: u64,
}

impl<'e, 'a> Inquiry<'e, 'a> {
    pub fn new(mut explorer: Explorer<'e, 'a>, scene: SceneId) -> Inquiry<'e, 'a> {
        let world = &explorer.planner.world;
        let (position, budget) = (*world.position(scene), world.budget.limit);
        let material = world.values.balance(&position, position.turn());
        let root = explorer.choice_at(scene, material);
        Inquiry {
            explorer,
            scene,
            position,
            root,
            material,
            horizon: horizon(budget),
            budget,
        }
    }

    pub fn answer(mut self, question: &Question) -> Result<Analysis, Halt> {
        let values = self.explorer.planner.world.values;
        let mut analysis = Analysis::empty(
            self.position,
            (values != Values::default()).then(|| values.listed()),
        );
        let side = side_name(self.position.turn());
        if !self.position.has_move() {
            let state = if self.position.is_check() {
                "checkmated"
            } else {
                "stalemated"
            };
            analysis.explanation = format!("{side} is {state}.");
            return Ok(analysis);
        }
        let (finding, reservation) = self.search(question)?;
        match finding.proof.clone().filter(|_| reservation.is_none()) {
            Some(proof) => {
                let proof = if question.only_move.is_none() {
                    self.prefer_winnable(proof)?
                } else {
                    proof
                };
                self.report(&proof, &mut analysis)?;
                if question.only_move.is_none() {
                    analysis.alternatives = self.alternatives(&proof, question.all)?;
                }
            }
            None => self.report_no_claim(&finding, reservation, question, &mut analysis)?,
        }
        if question.checks_plans && question.only_move.is_none() {
            analysis.plans = self.check_plans(analysis.proof.as_ref())?;
        }
        if question.traces {
            let key = analysis.line.first().copied();
            analysis.trace = self.explorer.trace(self.root, finding.target, key, 0);
        }
        (self.explorer).give_credit(&self.position, analysis.proof.as_deref());
        analysis.nodes = self.explorer.planner.nodes;
        analysis.visited = self.explorer.planner.world.budget.visited;
        Ok(analysis)
    }

    /// The main search. It leaves some of the budget for what is to be said afterwards.
    fn search(&mut self, question: &Question) -> Result<(Finding, Option<Reservation>), Halt> {
        let (root, target, horizon) = (self.root, self.material + LEAST_GAIN, self.horizon);
        let only = question.only_move;
        if let Some(m) = only.filter(|_| !self.explorer.planner.agenda.general.is_empty()) {
            let row = Row {
                action: 0,
                start: 0,
                scene: SceneId(u32::MAX),
            };
            let plan = Plan {
                first: First::Move(m),
                row,
                origin: row,
                rest: None,
                doubt: 20,
                aim: MATE,
                depth: u8::MAX,
            };
            self.explorer.choices[root]
                .tries
                .push(Try::new(plan, ASKED));
        }
        let reserve = if only.is_some() {
            self.budget / 2
        } else {
            (self.budget / 16).clamp(self.budget.min(120) / 2, 1500)
        };
        let is_asked = |m| Some(m) == only;
        let allowed = only.map(|_| &is_asked as &dyn Fn(Move) -> bool);
        let decide = |e: &mut Explorer| e.decide(root, horizon, allowed);
        let nothing = Finding {
            proof: None,
            target,
            is_cut_short: true,
        };
        let decided = self.explorer.within(self.budget - reserve, decide)?;
        Ok(decided.unwrap_or((nothing, None)))
    }

    /// Swaps a proof whose ending cannot be won for one whose ending can, if there is one.
    fn prefer_winnable(&mut self, best: Arc<Proof>) -> Result<Arc<Proof>, Halt> {
        let (root, scene, target, horizon) = (
            self.root,
            self.scene,
            self.material + LEAST_GAIN,
            self.horizon,
        );
        let search = |explorer: &mut Explorer| {
            let (mut barren, mut next) = (Vec::new(), Some(best.clone()));
            while let Some(proof) = next {
                let remarks = explorer.assess(scene, &proof)?;
                if remarks
                    .iter()
                    .all(|&row| explorer.planner.own_doubt(row) == 0)
                {
                    return Ok(Some(proof));
                }
                barren.push(proof.play);
                next = explorer
                    .judge(root, target, horizon, Some(&|m| !barren.contains(&m)))?
                    .proof;
            }
            Ok(None)
        };
        let left = self.explorer.planner.world.budget.left();
        Ok(self
            .explorer
            .within(left / 2, search)?
            .flatten()
            .unwrap_or(best))
    }

    fn alternatives(&mut self, proof: &Proof, all: bool) -> Result<Vec<Move>, Halt> {
        let mut found = Vec::new();
        if proof.score == MATE - 1 {
            // These are promised whatever the budget, and the library has already made them.
            let mates = |&m: &Move| {
                m != proof.play
                    && self.position.gives_check(m)
                    && self.position.after(m).is_checkmate()
            };
            found.extend(self.position.legal_moves().into_iter().filter(mates));
        } else if all {
            let target = as_good_as(proof.score, self.material);
            let (root, horizon) = (self.root, self.horizon);
            loop {
                let is_new = |m| m != proof.play && !found.contains(&m);
                match self.spare(|e| e.prove(root, target, horizon, Some(&is_new)))? {
                    Some(other) => found.push(other.play),
                    None => break,
                }
            }
        }
        Ok(found)
    }

    fn report_no_claim(
        &mut self,
        finding: &Finding,
        reservation: Option<Reservation>,
        question: &Question,
        analysis: &mut Analysis,
    ) -> Result<(), Halt> {
        let mut contenders = self.explorer.contenders(self.root, finding.target);
        let withheld = finding.proof.as_deref().zip(reservation);
        contenders.retain(|other| withheld.is_none_or(|(proof, _)| proof.play != other.play));
        // A move that holds out this long has not failed, although the search gave up on it.
        let holds_out = contenders.iter().any(|other| other.effort > SERIOUS_EFFORT);
        analysis.is_undecided = finding.is_cut_short || withheld.is_some();
        let is_open = analysis.is_undecided || holds_out;
        if is_open {
            analysis.verdict = Verdict::Unknown;
        }
        if let Some(m) = question.only_move {
            analysis.explanation = self.why_not(m, is_open)?;
            return Ok(());
        }
        analysis.candidate = match withheld {
            // With the counterplay unresolved, the move is not proven to keep what it wins.
            Some((proof, Reservation::Counterplay)) => Some(proof.play),
            _ => (contenders.first().filter(|_| is_open)).map(|best| best.play),
        };
        analysis.explanation = self.tell_no_claim(is_open, withheld, analysis.candidate)?;
        Ok(())
    }

    /// Gives each of the root's leading plans a search of its own.
    fn check_plans(&mut self, best: Option<&Arc<Proof>>) -> Result<Vec<Checked>, Halt> {
        let (root, horizon, target) = (self.root, self.horizon, self.material + LEAST_GAIN);
        self.spare(|e| e.ask_more(root, HOPELESS))?;
        let planner = &*self.explorer.planner;
        let mut plans: Vec<(Move, Plan)> = (self.explorer.choices[root].tries.iter())
            .filter_map(|attempt| Some((attempt.plan.play()?, attempt.plan)))
            .filter(|&(m, plan)| {
                best.is_some_and(|b| b.play == m)
                    || (plan.aim >= target && !planner.is_catch_all(plan.origin))
            })
            .collect();
        let foreseen = |plan: &Plan| planner.foreseen(plan, &self.position).len();
        plans.sort_by_key(|(m, plan)| {
            (
                best.is_none_or(|b| b.play != *m),
                foreseen(plan) < 3,
                plan.doubt,
            )
        });
        let mut seen = Vec::new();
        plans.retain(|&(m, _)| {
            !seen.contains(&m) && {
                seen.push(m);
                true
            }
        });
        plans.truncate(PLANS_CHECKED);
        let mut checked = Vec::new();
        for (index, &(m, plan)) in plans.iter().enumerate() {
            let share =
                self.explorer.planner.world.budget.left() / (plans.len() - index).min(3) as u64;
            let only = |other| other == m;
            let found = match best.filter(|best| best.play == m) {
                Some(best) => Some(Some(best.clone())),
                None => self
                    .explorer
                    .within(share, |e| e.prove(root, target, horizon, Some(&only)))?,
            };
            let outcome = match found {
                Some(proof) => {
                    proof.map_or(Verdict::None, |proof| verdict(proof.score, self.material))
                }
                None => Verdict::Unknown,
            };
            let (planner, obstacle) = (
                &*self.explorer.planner,
                self.obstacle(m).filter(|_| !outcome.is_claim()),
            );
            checked.push(Checked {
                by: planner.author(plan.row),
                line: planner.foreseen(&plan, &self.position),
                outcome,
                obstacle,
            });
        }
        Ok(checked)
    }

    pub(super) fn obstacle(&self, m: Move) -> Option<Move> {
        self.explorer.trial_of(self.root, m)?.obstacle
    }

    /// Does work that may be left undone if the budget runs out.
    pub(super) fn spare<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Explorer<'e, 'a>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        Ok(self.explorer.within(u64::MAX, work)?.unwrap_or_default())
    }
}
