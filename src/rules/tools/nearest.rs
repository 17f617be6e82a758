//! The productions that come nearest to proposing a move.

use std::cmp::Reverse;

use super::examples::Example;
use super::why::Diagnosis;
use crate::board::Move;
use crate::lisp::{Form, Symbol};
use crate::rules::compile::program::Program;
use crate::rules::syntax::{ActionKind, Part, Source, is_variable};
use crate::rules::world::{Halt, World};

impl Program {
    /// Those that have the move in hand and fail a clause, nearest first: one that fails a single
    /// clause before one that fails more, and then the one that meets the most.
    pub fn nearest(
        &self,
        example: &Example,
        m: Move,
        world: &mut World,
    ) -> Result<Vec<(usize, Diagnosis)>, Halt> {
        let mut found = Vec::new();
        for (index, production) in self.productions.iter().enumerate() {
            let source = &production.source;
            let is_motif = production.goal.is_none() && !source.is_catch_all && !source.is_learned;
            let Some(variable) = self.move_of(source).filter(|_| is_motif) else {
                continue;
            };
            match self.diagnose_move(index, example, Some((variable, m)), world) {
                Ok(diagnosis) if diagnosis.miss.is_some() => found.push((index, diagnosis)),
                Err(halt) if world.check_cancel().is_err() => return Err(halt),
                // One that cannot be followed to its end is not near.
                _ => {}
            }
        }
        found.sort_by_key(|(_, diagnosis)| {
            let miss = diagnosis.miss.as_ref();
            Reverse(miss.map(|miss| (miss.is_only_fault, miss.met_by_move)))
        });
        Ok(found)
    }

    /// The variable for the move that it plans first, or that it posts for a production that plans.
    fn move_of(&self, source: &Source) -> Option<Symbol> {
        let is_needed = || {
            let needs = |p: usize| {
                self.productions[p]
                    .source
                    .needs
                    .iter()
                    .any(|need| need.symbol == source.name.symbol)
            };
            (0..self.productions.len()).any(|p| needs(p) && self.plans(p))
        };
        let variable = |form: &Form| form.symbol().filter(|&name| is_variable(name));
        source.actions.iter().find_map(|action| match &action.what {
            ActionKind::Plan(parts) => match parts
                .iter()
                .find(|part| matches!(part, Part::Play(_) | Part::Want(..)))?
            {
                Part::Play(form) => variable(form),
                _ => None,
            },
            ActionKind::Post(_, slots) => {
                let (_, form) = slots
                    .iter()
                    .find(|(slot, _)| slot.symbol.name() == "Move")?;
                variable(form).filter(|_| is_needed())
            }
            ActionKind::Remark(_) => None,
        })
    }
}
