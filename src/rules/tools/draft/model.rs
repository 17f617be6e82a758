//! One example of a draft, and the values that the draft's variables have in it.

use shakmaty::{Bitboard, Role, attacks};

use crate::board::{Move, Position};
use crate::lisp::{Error, Value, read};
use crate::rules::compile::program::Program;
use crate::rules::vm::naive::Bindings;
use crate::rules::world::World;

pub(super) struct Model<'a> {
    pub line: &'a [Move],
    /// The position before each move of the line, and after the last.
    pub positions: Vec<Position>,
    pub bindings: Bindings,
    pub world: World,
    program: &'a Program,
}

impl<'a> Model<'a> {
    pub fn new(program: &'a Program, start: &Position, line: &'a [Move]) -> Model<'a> {
        Model {
            line,
            positions: Vec::from_iter((0..=line.len()).map(|ply| start.after_line(&line[..ply]))),
            bindings: Vec::new(),
            world: World::new(*start, program.values, u64::MAX),
            program,
        }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn mates(&self) -> bool {
        self.positions[self.line.len()].is_checkmate()
    }

    pub fn value(&mut self, text: &str) -> Result<Value, Error> {
        let forms = read("<draft>", text)?;
        (self.program.interpreter).eval_sealed(&forms[0], &self.bindings, &mut self.world)
    }

    /// Whether the rest of the line depends on this reply, rather than following any.
    pub fn needs(&self, ply: usize) -> bool {
        let (reply, before) = (self.line[ply], &self.positions[ply]);
        let touched = Bitboard::from(reply.from()) | reply.to();
        let depends = |(later, m): (usize, &Move)| {
            let path = attacks::between(m.from(), m.to()) | m.from() | m.to() | m.victim_square();
            let is_ours = later % 2 == 0;
            let was_guarded = before.attacks_of(reply.mover()).contains(m.to());
            let checks_it = reply.role() == Role::King && self.positions[later + 1].is_check();
            path.intersects(touched) || (is_ours && (was_guarded || checks_it))
        };
        reply.is_capture() || self.line.iter().enumerate().skip(ply + 1).any(depends)
    }
}
