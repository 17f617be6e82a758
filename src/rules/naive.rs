//! The obvious matcher: it tries every value for every variable, in the order written, and hands
//! each test to the interpreter. The compiled matcher must agree with it.

use shakmaty::{Bitboard, Square};

use super::compile::kind_named;
use super::forms::slot_named;
use super::matcher::{MOST_BINDINGS, SLOW_STEP};
use super::natives::to_halt;
use super::program::{Effect, Program};
use super::syntax::{Clause, ClauseKind, Name, Range, SlotForm, is_variable, is_wildcard};
use super::word::{Played, Type, Word};
use super::world::{Halt, Row, SceneId, World};
use crate::board::Move;
use crate::lisp::{Form, Symbol, Value};

type Bindings = Vec<(Symbol, Value)>;
/// Whether to stop backtracking.
type Stop = Result<bool, Halt>;
/// What to do with each match.
type Then<'t, 'a> = &'t mut dyn FnMut(&mut Naive<'a>) -> Stop;

struct Naive<'a> {
    program: &'a Program,
    world: &'a mut World,
    production: usize,
    bindings: Bindings,
    tried: u32,
}

pub(super) fn run(
    program: &Program,
    world: &mut World,
    production: usize,
    scene: SceneId,
    goal: u32,
) -> Result<(), Halt> {
    let code = &program.productions[production];
    let mut naive = Naive {
        program,
        world,
        production,
        bindings: Vec::new(),
        tried: 0,
    };
    if let (Some(index), Some((_, patterns))) = (code.goal, &code.source.answers)
        && !naive.unify(goal, &program.goals[index].slots, patterns, scene)?
    {
        return Ok(());
    }
    let act = &mut |naive: &mut Naive| naive.act(scene).map(|()| false);
    naive.clauses(&code.source.clauses, scene, act).map(drop)
}

impl<'a> Naive<'a> {
    fn clauses(&mut self, clauses: &[Clause], scene: SceneId, then: Then<'_, 'a>) -> Stop {
        let Some((first, rest)) = clauses.split_first() else {
            return then(self);
        };
        let outer = self.bindings.len();
        let stop = stacker::maybe_grow(128 << 10, 2 << 20, || {
            self.clause(first, scene, &mut |naive| naive.clauses(rest, scene, then))
        });
        self.bindings.truncate(outer);
        stop
    }

    fn clause(&mut self, clause: &Clause, scene: SceneId, then: Then<'_, 'a>) -> Stop {
        match &clause.what {
            ClauseKind::Board(name, range, filters) => {
                self.each(name, self.domain(*range, scene), &mut |naive, _| {
                    for filter in filters {
                        if !naive.eval(filter, scene)?.is_true() {
                            return Ok(false);
                        }
                    }
                    then(naive)
                })
            }
            ClauseKind::Posted(name, kind, patterns) => {
                let kind = kind_named(&self.program.kinds, kind)?;
                let slots = &self.program.kinds[kind].slots;
                let instances = self.instances(kind, scene)?;
                self.each(name, instances, &mut |naive, start| {
                    Ok(naive.unify(start as u32, slots, patterns, scene)? && then(naive)?)
                })
            }
            ClauseKind::TempVar(name, form) => {
                let value = self.eval(form, scene)?;
                self.bindings.push((name.symbol, value));
                then(self)
            }
            ClauseKind::Satisfy(test) => Ok(self.eval(test, scene)?.is_true() && then(self)?),
            ClauseKind::Exclude(test) => Ok(!self.eval(test, scene)?.is_true() && then(self)?),
            ClauseKind::NoneOf(inner) => {
                Ok(!self.clauses(inner, scene, &mut |_| Ok(true))? && then(self)?)
            }
            ClauseKind::FirstOf(inner) => {
                let mut stop = false;
                self.clauses(inner, scene, &mut |naive| {
                    then(naive).map(|s| stop = s).map(|()| true)
                })?;
                Ok(stop)
            }
            ClauseKind::Count(name, inner) => {
                let mut count = 0;
                self.clauses(inner, scene, &mut |_| {
                    count += 1;
                    Ok(false)
                })?;
                self.bindings.push((name.symbol, Value::Int(count)));
                then(self)
            }
            ClauseKind::After(played, inner) => {
                let played = Played::unpack(self.word(played, Type::Move, scene)?);
                let next = self.world.after_played(scene, played)?;
                next.map_or(Ok(false), |next| self.clauses(inner, next, then))
            }
            ClauseKind::AfterPass(inner) => {
                let next = self.world.after_pass(scene)?;
                next.map_or(Ok(false), |next| self.clauses(inner, next, then))
            }
            ClauseKind::Before(name, inner) => match self.world.scene(scene).before {
                Some((previous, Some(m))) => {
                    self.bind_move(name, m, previous);
                    self.clauses(inner, previous, then)
                }
                _ => Ok(false),
            },
            ClauseKind::Later(name, inner) => match self.world.scene(scene).later {
                Some((m, next)) => {
                    self.bind_move(name, m, scene);
                    self.clauses(inner, next, then)
                }
                None => Ok(false),
            },
        }
    }

    fn each(
        &mut self,
        name: &Name,
        (words, of): (Vec<u64>, Type),
        then: &mut dyn FnMut(&mut Self, u64) -> Stop,
    ) -> Stop {
        let outer = self.bindings.len();
        for word in words {
            // It cannot narrow, so it is allowed more tries than the compiled matcher.
            self.tried += 1;
            if self.tried > MOST_BINDINGS * SLOW_STEP {
                return Err(self.program.runaway(self.production));
            }
            self.bindings
                .push((name.symbol, self.program.value_of(self.world, word, of)));
            if then(self, word)? {
                return Ok(true);
            }
            self.bindings.truncate(outer);
        }
        Ok(false)
    }

    fn domain(&self, range: Range, scene: SceneId) -> (Vec<u64>, Type) {
        let position = self.world.position(scene);
        match range {
            Range::Men => (
                position.men_on(Bitboard::FULL).map(Word::pack).collect(),
                Type::Man,
            ),
            Range::Squares => (Square::ALL.map(Word::pack).to_vec(), Type::Square),
            Range::Moves => {
                let moves = position.legal_moves().into_iter();
                (
                    moves.map(|m| Played::legal(m, scene).pack()).collect(),
                    Type::Move,
                )
            }
        }
    }

    fn instances(&mut self, kind: usize, scene: SceneId) -> Result<(Vec<u64>, Type), Halt> {
        let mut starts = Vec::new();
        for &producer in &self.program.kinds[kind].producers {
            for index in self.program.run(self.world, producer, scene, 0)? {
                let row = self.world.row(index);
                if self.program.actions[row.action as usize].effect == Effect::Post(kind) {
                    starts.push(u64::from(row.start));
                }
            }
        }
        Ok((starts, Type::Instance(kind)))
    }

    fn unify(
        &mut self,
        start: u32,
        slots: &[(Symbol, Type)],
        patterns: &[SlotForm],
        scene: SceneId,
    ) -> Stop {
        for (slot, pattern) in patterns {
            let (index, of) = slot_named(slots, slot)?;
            let value = self
                .world
                .to_value(self.world.words[start as usize + index], of);
            let is_fresh = |&s: &Symbol| {
                is_wildcard(s) || (is_variable(s) && self.bindings.iter().all(|b| b.0 != s))
            };
            match pattern.symbol().filter(is_fresh) {
                Some(variable) => self.bindings.push((variable, value)),
                None if self.eval(pattern, scene)?.same(&value) => {}
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    fn act(&mut self, scene: SceneId) -> Result<(), Halt> {
        let program = self.program;
        'actions: for index in program.productions[self.production].actions.clone() {
            let action = &program.actions[index];
            for guard in &action.guards {
                if !self.eval(&guard.form, scene)?.is_true() {
                    continue 'actions;
                }
            }
            let start = self.world.words.len() as u32;
            for field in &action.fields {
                let word = self.word(&field.form, field.of, scene)?;
                self.world.words.push(word);
            }
            self.world.pending.push(Row {
                action: index as u32,
                start,
                scene,
            });
        }
        Ok(())
    }

    fn bind_move(&mut self, name: &Name, m: Move, scene: SceneId) {
        let value = self
            .world
            .to_value(Played::legal(m, scene).pack(), Type::Move);
        self.bindings.push((name.symbol, value));
    }

    fn word(&mut self, form: &Form, of: Type, scene: SceneId) -> Result<u64, Halt> {
        let value = self.eval(form, scene)?;
        Ok(self
            .world
            .word_of(&value, of)
            .map_err(|error| error.or_at(&form.span))?)
    }

    fn eval(&mut self, form: &Form, scene: SceneId) -> Result<Value, Halt> {
        self.world.here = scene;
        let interpreter = &self.program.interpreter;
        interpreter
            .eval_sealed(form, &self.bindings, self.world)
            .map_err(to_halt)
    }
}
