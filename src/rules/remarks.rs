//! What productions say of a position as it stands, with no line to comment on.

use super::program::Effect;
use super::{Library, World, to_error};
use crate::board::Position;
use crate::lisp::Error;

impl Library {
    /// The sentences of groundwork that answers no goal. Any look-ahead is charged to `budget`.
    pub(crate) fn remarks(&self, position: &Position, budget: u64) -> Result<Vec<String>, Error> {
        let program = &*self.program;
        let mut world = World::new(*position, program.values, budget);
        let mut sentences = Vec::new();
        for (index, production) in program.productions.iter().enumerate() {
            let remarks = (program.actions_of(index).iter()).any(|a| a.effect == Effect::Remark);
            if !(remarks && production.source.is_groundwork && production.goal.is_none()) {
                continue;
            }
            let rows = program.run(&mut world, index, World::FIRST, 0);
            for row in rows.map_err(to_error)?.map(|index| world.row(index)) {
                let action = &program.actions[row.action as usize];
                let sentence =
                    (action.sentence.as_ref()).filter(|_| action.effect == Effect::Remark);
                sentences.extend(sentence.map(|sentence| sentence.fill(&world, row)));
            }
        }
        Ok(sentences)
    }
}
