//! The side of a running script that the command line needs, to serve it.

use crate::board::{Move, Position};
use crate::lisp::{Context, Error, Value};
use crate::rules::compile::program::{Effect, Program};
pub(crate) use crate::rules::intrinsics::natives::position_in;
use crate::rules::intrinsics::natives::world;
use crate::rules::library::Library;
use crate::rules::world::{ChessValue, LOOK_AHEAD, Played, SceneId, Type, World};

/// Follows what a script defines and declares, so that its questions are put to all of that.
pub(crate) struct Follower {
    /// As the script found it.
    start: Library,
    latest: Library,
    declared: usize,
}

impl Follower {
    pub fn new(library: &Library) -> Follower {
        Follower {
            start: library.clone(),
            latest: library.clone(),
            declared: 0,
        }
    }

    /// The library, if it is no longer the one that it was.
    pub fn news(&mut self, context: &mut Context) -> Result<Option<Library>, Error> {
        let interpreter = context.interpreter().clone();
        let (world, program) = (world(context)?, &self.latest.program);
        if world.declared.len() == self.declared
            && world.values == program.values
            && interpreter.defined_since(&program.interpreter).is_empty()
        {
            return Ok(None);
        }
        (self.latest, self.declared) = (
            self.start.so_far(&interpreter, world)?,
            world.declared.len(),
        );
        Ok(Some(self.latest.clone()))
    }
}

/// Calls a function with `position` as the present one. The scenes that it makes go when it ends,
/// so a loop over a large file takes no more memory than one over a small file.
pub(crate) fn visit(
    context: &mut Context,
    position: Position,
    function: &Value,
    argument: Value,
) -> Result<(), Error> {
    let outer = world(context)?;
    let mut inner = outer.beside();
    inner.restart(position);
    (inner.budget.limit, inner.services) = (u64::MAX, outer.services.clone());
    inner.declared = std::mem::take(&mut outer.declared);
    let outer = std::mem::replace(outer, inner);
    let result = context.call(function, &[argument]);
    let world = world(context)?;
    let inner = std::mem::replace(world, outer);
    (world.declared, world.values) = (inner.declared, inner.values);
    result.map(drop)
}

pub(crate) fn position_value(position: Position) -> Value {
    ChessValue::Position(Box::new(position)).into()
}

pub(crate) fn move_value(position: Position, m: Move) -> Value {
    ChessValue::Move(Played::legal(m, SceneId::FIRST), Box::new(position)).into()
}

/// The legal move that a value stands for: a move, or its SAN or UCI.
pub(crate) fn move_in(position: &Position, value: &Value) -> Result<Move, Error> {
    match value.as_host() {
        Some(ChessValue::Move(played, _)) => (position.move_like(played.m))
            .ok_or_else(|| Error::new(format!("{value} is not a legal move here"))),
        _ => position
            .parse_move(&value.plain())
            .map_err(|fault| Error::new(fault.to_string())),
    }
}

impl Program {
    /// The distinct instances that these productions post, as values for `Slot`.
    pub fn instance_values(
        &self,
        context: &mut Context,
        productions: &[usize],
    ) -> Result<Value, Error> {
        let position = position_in(context, None)?;
        let mut world: World = world(context)?.beside();
        world.restart(position);
        world.budget.limit = LOOK_AHEAD;
        let mut instances: Vec<Value> = Vec::new();
        for &production in productions.iter().filter(|&&p| self.productions[p].posts) {
            for index in self.run(&mut world, production, SceneId::FIRST, 0)? {
                let row = world.postings.row(index);
                if let Effect::Post(kind) = self.actions[row.action as usize].effect {
                    let instance = self.value_of(&world, row.start.into(), Type::Instance(kind));
                    let is_new = !instances.iter().any(|known| known.same(&instance));
                    instances.extend(is_new.then_some(instance));
                }
            }
        }
        Ok(Value::list(instances))
    }
}
