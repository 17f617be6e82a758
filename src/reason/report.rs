//! What is said once the search is over: the themes, the tree and the words.

use std::sync::Arc;

use super::explorer::Explorer;
use super::inquiry::Inquiry;
use super::judge::LEAST_GAIN;
use super::narration::{explain, result};
use super::proof::{Proof, verdict};
use super::review::Notes;
use super::tree::small_tree;
use super::{Analysis, Tree};
use crate::board::{Move, Position, side_name};
use crate::rules::{Halt, Row, SceneId};

/// How many side lines have their themes named.
const SIDE_LINES_REVIEWED: usize = 3;

impl Inquiry<'_, '_> {
    pub(super) fn report(
        &mut self,
        proof: &Arc<Proof>,
        analysis: &mut Analysis,
    ) -> Result<(), Halt> {
        let (scene, material, line) = (self.scene, self.material, proof.line());
        let remarks = self.spare(|e| e.remarks(scene, &line, 0))?;
        let ending = self.spare(|e| e.assess(scene, proof))?;
        let plans = self.spare(|e| e.plans_carried_out(scene, material, proof))?;
        let mut tree = small_tree(proof, material);
        self.name_side_lines(&mut tree)?;
        let planner = &*self.explorer.planner;
        let notes = |index: usize| -> Notes {
            [remarks.get(index), plans.get(index)]
                .into_iter()
                .flatten()
                .flatten()
                .copied()
                .collect()
        };
        let notes: Vec<Notes> = (0..line.len().div_ceil(2)).map(notes).collect();
        let mut branch = Some(&mut tree);
        for rows in &notes {
            let Some(tree) = branch else { break };
            tree.themes = planner.themes(rows);
            branch = tree
                .defences
                .first_mut()
                .and_then(|defence| defence.answer.as_mut());
        }
        // One sentence a move: the first that a production offers.
        let telling = |rows: &Notes| {
            rows.iter()
                .copied()
                .find(|&row| planner.action(row).sentence.is_some())
        };
        let told: Vec<Option<Row>> = notes.iter().map(telling).collect();
        let sentences: Vec<Vec<String>> = told
            .iter()
            .map(|row| row.and_then(|r| planner.sentence(r)).into_iter().collect())
            .collect();
        let mut text = vec![explain(
            &self.position,
            &tree,
            &sentences,
            &planner.world.values,
        )];
        text.extend(
            ending
                .iter()
                .filter_map(|&row| planner.sentence(row))
                .take(1),
        );
        if let Some(row) = told[0] {
            (analysis.arrows, analysis.marks) = (
                planner.arrows(row),
                planner.marks(row).into_iter().collect(),
            );
        }
        analysis.verdict = verdict(proof.score, material);
        analysis.themes = planner.themes(notes.iter().flatten().chain(&ending));
        analysis.explanation = text.join(" ");
        (analysis.line, analysis.tree, analysis.proof) = (line, Some(tree), Some(proof.clone()));
        Ok(())
    }

    fn name_side_lines(&mut self, tree: &mut Tree) -> Result<(), Halt> {
        let (scene, play) = (self.scene, tree.play);
        let answered = tree
            .defences
            .iter_mut()
            .skip(1)
            .filter_map(|d| Some((d.replies[0], d.answer.as_mut()?)));
        for (reply, answer) in answered.take(SIDE_LINES_REVIEWED) {
            let line = [vec![play, reply], answer.line()].concat();
            let remarks = self.spare(|e| e.remarks(scene, &line, 1))?;
            answer.themes = self.explorer.planner.themes(remarks.iter().flatten());
        }
        Ok(())
    }

    pub(super) fn tell_no_claim(
        &mut self,
        is_open: bool,
        candidate: Option<Move>,
    ) -> Result<String, Halt> {
        let side = side_name(self.position.turn());
        let mut text = vec![match (is_open, candidate) {
            (true, Some(m)) => format!(
                "Nothing is proven. {} is the most promising try, but it is unproven.",
                self.position.san(m)
            ),
            (true, None) => "Nothing is proven within the budget.".into(),
            (false, _) => format!("No tactic was found for {side}."),
        }];
        let scene = self.scene;
        if let Some(passed) = self.spare(|e| e.planner.world.after_pass(scene))? {
            let threat = self.opponents_best(passed, (self.budget / 50).max(100))?;
            let opponent = side_name(!self.position.turn());
            text.extend(
                threat.map(|(line, result, _)| {
                    format!("{opponent} threatens {line}, which {result}.")
                }),
            );
        }
        Ok(text.join(" "))
    }

    pub(super) fn why_not(&mut self, m: Move, is_open: bool) -> Result<String, Halt> {
        let (san, next) = (self.position.san(m), self.position.after(m));
        if !next.has_move() && !next.is_check() {
            return Ok(format!("{san} is stalemate."));
        }
        let scene = self.scene;
        if let Some(scene) = self.spare(|e| e.planner.world.after(scene, m).map(Some))?
            && let Some((line, result, said)) = self.opponents_best(scene, self.budget / 2)?
        {
            let opponent = side_name(next.turn());
            let said = said.map(|said| format!(" {said}")).unwrap_or_default();
            return Ok(format!(
                "{san} is refuted by {line}, and {opponent} {result}.{said}"
            ));
        }
        Ok(
            match (self.obstacle(m).map(|reply| next.numbered(reply)), is_open) {
                (Some(reply), true) => format!(
                    "{san} is neither proven nor refuted: no answer to {reply} was found within the budget."
                ),
                (Some(reply), false) => {
                    format!("{san} is not shown to win anything: {reply} holds.")
                }
                (None, _) if next.clock() >= Position::DRAWN_CLOCK => {
                    format!("{san} allows a draw by the fifty-move rule.")
                }
                (None, _) => format!("{san} is not shown to win anything."),
            },
        )
    }

    /// What the opponent can prove in a scene with the move, counted from our own position:
    /// the line, what it wins, and what a production says of it.
    fn opponents_best(
        &mut self,
        scene: SceneId,
        positions: u64,
    ) -> Result<Option<(String, String, Option<String>)>, Halt> {
        let (start, horizon) = (
            -self.material,
            self.horizon.min(60) + if positions > self.budget / 10 { 60 } else { 0 },
        );
        let mut opponent = Explorer::new(self.explorer.planner);
        let (position, values) = (
            *opponent.planner.world.position(scene),
            opponent.planner.world.values,
        );
        let root = opponent.choice_at(scene, values.balance(&position, position.turn()));
        let finding = opponent.within(positions, |e| {
            e.judge(root, start + LEAST_GAIN, horizon, None)
        })?;
        let Some(proof) = finding.and_then(|finding| finding.proof) else {
            return Ok(None);
        };
        let line = proof.line();
        let remarks = opponent
            .within(u64::MAX, |e| e.remarks(scene, &line, 0))?
            .unwrap_or_default();
        let said = remarks
            .first()
            .and_then(|rows| rows.iter().find_map(|&row| opponent.planner.sentence(row)));
        let result = result(
            &self.position,
            &position,
            &line,
            verdict(proof.score, start),
            &values,
        );
        Ok(Some((
            position.line(&line),
            result,
            said.filter(|_| line.len() > 1),
        )))
    }
}
