//! The obvious matcher: it tries every value for every variable, in the order written, and hands
//! each test to the interpreter. The compiled matcher must agree with it.

use std::iter::successors;

use shakmaty::{Bitboard, Square};

use super::matcher::{MOST_BINDINGS, SLOW_STEP};
use crate::board::Move;
use crate::lisp::{Form, Span, Symbol, Value};
use crate::rules::compile::clauses::{kind_named, sign_named};
use crate::rules::compile::forms::slot_named;
use crate::rules::compile::program::{Effect, Program};
use crate::rules::syntax::{Clause, ClauseKind, Name, Range, SlotForm, is_variable, is_wildcard};
use crate::rules::world::{Halt, Row, SceneId, World};
use crate::rules::world::{Played, Type, Word};

pub(crate) type Bindings = Vec<(Symbol, Value)>;
/// Whether to stop backtracking.
type Stop = Result<bool, Halt>;
/// What to do with each match.
type Then<'t, 'a, 'p> = &'t mut dyn FnMut(&mut Naive<'a, 'p>) -> Stop;

/// Follows a run clause by clause. A watched run posts nothing.
pub(crate) trait Watcher {
    /// Notes a binding's fate at a stage, and says whether it goes on.
    fn visit(&mut self, at: &Span, holds: bool, bindings: &Bindings, scene: SceneId) -> bool;
}

struct Naive<'a, 'p> {
    program: &'a Program,
    world: &'a mut World,
    production: usize,
    bindings: Bindings,
    tried: u32,
    probe: Option<&'a mut (dyn Watcher + 'p)>,
}

pub(crate) fn run(
    program: &Program,
    world: &mut World,
    production: usize,
    (scene, goal): (SceneId, u32),
    probe: Option<&mut (dyn Watcher + '_)>,
) -> Result<(), Halt> {
    let code = &program.productions[production];
    let mut naive = Naive {
        program,
        world,
        production,
        bindings: Vec::new(),
        tried: 0,
        probe,
    };
    if let (Some(index), Some((name, patterns))) = (code.goal, &code.source.answers)
        && !(naive.gate(&name.span, true, scene)
            && naive.unify(goal, &program.goals[index].slots, patterns, scene)?)
    {
        return Ok(());
    }
    let act = &mut |naive: &mut Naive| naive.act(scene).map(|()| false);
    naive.clauses(&code.source.clauses, scene, act).map(drop)
}

impl<'a, 'p> Naive<'a, 'p> {
    fn clauses(&mut self, clauses: &[Clause], scene: SceneId, then: Then<'_, 'a, 'p>) -> Stop {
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

    fn clause(&mut self, clause: &Clause, scene: SceneId, then: Then<'_, 'a, 'p>) -> Stop {
        let at = &clause.span;
        match &clause.what {
            ClauseKind::Board(name, range, filters) => self.each(
                (at, scene),
                name,
                self.domain(*range, scene),
                &mut |naive, _| {
                    for filter in filters {
                        if !naive.test(&filter.span, filter, true, scene)? {
                            return Ok(false);
                        }
                    }
                    then(naive)
                },
            ),
            ClauseKind::Posted(name, kind, patterns) => {
                let kind = kind_named(&self.program.kinds, kind)?;
                let slots = &self.program.kinds[kind].slots;
                let instances = self.instances(kind, scene)?;
                self.each((at, scene), name, instances, &mut |naive, start| {
                    Ok(naive.unify(start as u32, slots, patterns, scene)? && then(naive)?)
                })
            }
            ClauseKind::TempVar(name, form) => {
                let value = self.eval(form, scene)?;
                self.bindings.push((name.symbol, value));
                Ok(self.gate(at, true, scene) && then(self)?)
            }
            ClauseKind::Satisfy(test) => Ok(self.test(at, test, true, scene)? && then(self)?),
            ClauseKind::Exclude(test) => Ok(self.test(at, test, false, scene)? && then(self)?),
            ClauseKind::Sign(played, sign, shows) => {
                let word = self.word(&played.form(), Type::Move, scene)?;
                let holds = self.shows(Played::unpack(word), sign)? == *shows;
                Ok(self.gate(at, holds, scene) && then(self)?)
            }
            ClauseKind::NoneOf(inner) => {
                let found =
                    self.clauses(inner, scene, &mut |naive| Ok(!naive.gate(at, false, scene)))?;
                Ok(!found && self.gate(at, true, scene) && then(self)?)
            }
            ClauseKind::FirstOf(inner) => {
                let mut stop = false;
                self.enter((at, scene), Some(scene), inner, &mut |naive| {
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
                Ok(self.gate(at, true, scene) && then(self)?)
            }
            ClauseKind::After(played, inner) => {
                let played = Played::unpack(self.word(played, Type::Move, scene)?);
                let next = self.world.after_played(scene, played)?;
                self.enter((at, scene), next, inner, then)
            }
            ClauseKind::AfterPass(inner) => {
                let next = self.world.after_pass(scene)?;
                self.enter((at, scene), next, inner, then)
            }
            ClauseKind::Before(name, inner) => {
                let previous = self.world.scenes[scene].before.and_then(|(previous, m)| {
                    self.bind_move(name, m?, previous);
                    Some(previous)
                });
                self.enter((at, scene), previous, inner, then)
            }
            ClauseKind::Later(name, inner) => {
                let next = self.world.scenes[scene].later.map(|(m, next)| {
                    self.bind_move(name, m, scene);
                    next
                });
                self.enter((at, scene), next, inner, then)
            }
            ClauseKind::Soon(moves, name, inner) => {
                let most = f64::unpack(self.word(moves, Type::Real, scene)?);
                let turns = self.turns_ahead(scene, most);
                self.each_turn((at, scene), name, turns, inner, then)
            }
            ClauseKind::Earlier(name, inner) => {
                let before = |scene| self.world.scenes.turn_before(scene);
                let turns = successors(before(scene), |played| before(played.scene)).collect();
                self.each_turn((at, scene), name, turns, inner, then)
            }
            ClauseKind::InARow(length, name, inner) => {
                let measure = length.symbol().filter(|&symbol| self.is_fresh(symbol));
                let least = match measure {
                    Some(_) => 1.0,
                    None => f64::unpack(self.word(length, Type::Real, scene)?),
                };
                let (outer, mut count) = (self.bindings.len(), 0);
                for played in self.turns_ahead(scene, measure.map_or(least, |_| f64::INFINITY)) {
                    self.bind_move(name, played.m, played.scene);
                    let holds = self.clauses(inner, played.scene, &mut |_| Ok(true))?;
                    self.bindings.truncate(outer);
                    if !holds {
                        break;
                    }
                    count += 1;
                }
                (self.bindings).extend(measure.map(|symbol| (symbol, Value::Int(count))));
                Ok(self.gate(at, count as f64 >= least, scene) && then(self)?)
            }
        }
    }

    fn turns_ahead(&self, scene: SceneId, most: f64) -> Vec<Played> {
        let turn = |scene| self.world.scenes.turn_at(scene);
        let turns = successors(turn(scene), |&(_, next)| turn(next?)).map(|(played, _)| played);
        turns.take(most.ceil() as usize).collect()
    }

    /// Matches clauses before each of these moves.
    fn each_turn(
        &mut self,
        place: (&Span, SceneId),
        name: &Name,
        turns: Vec<Played>,
        inner: &[Clause],
        then: Then<'_, 'a, 'p>,
    ) -> Stop {
        let moves = (turns.into_iter().map(Word::pack).collect(), Type::Move);
        self.each(place, name, moves, &mut |naive, word| {
            naive.clauses(inner, Played::unpack(word).scene, then)
        })
    }

    fn is_fresh(&self, symbol: Symbol) -> bool {
        is_wildcard(symbol) || (is_variable(symbol) && self.bindings.iter().all(|b| b.0 != symbol))
    }

    /// A sign sees its own `$Move` alone, in the scene that the move belongs to.
    fn shows(&mut self, played: Played, sign: &Name) -> Result<bool, Halt> {
        let signs = &self.program.signs;
        let condition = &signs[sign_named(signs, sign)?].condition;
        let own = condition
            .subject
            .map(|(symbol, of)| (symbol, self.world.to_value(played.pack(), of)));
        let outer = std::mem::replace(&mut self.bindings, Vec::from_iter(own));
        let shows = self.clauses(&condition.clauses, played.scene, &mut |_| Ok(true));
        self.bindings = outer;
        shows
    }

    /// Every outcome passes through here, so that a probe can watch it.
    fn gate(&mut self, at: &Span, holds: bool, scene: SceneId) -> bool {
        let probe = self.probe.as_mut();
        probe.map_or(holds, |probe| probe.visit(at, holds, &self.bindings, scene))
    }

    fn test(&mut self, at: &Span, test: &Form, wanted: bool, scene: SceneId) -> Result<bool, Halt> {
        let holds = self.eval(test, scene)?.is_true() == wanted;
        Ok(self.gate(at, holds, scene))
    }

    /// Matches clauses in another scene, if there is one.
    fn enter(
        &mut self,
        (at, scene): (&Span, SceneId),
        next: Option<SceneId>,
        inner: &[Clause],
        then: Then<'_, 'a, 'p>,
    ) -> Stop {
        self.gate(at, next.is_some(), scene);
        next.map_or(Ok(false), |next| self.clauses(inner, next, then))
    }

    fn each(
        &mut self,
        (at, scene): (&Span, SceneId),
        name: &Name,
        (words, of): (Vec<u64>, Type),
        then: &mut dyn FnMut(&mut Self, u64) -> Stop,
    ) -> Stop {
        let outer = self.bindings.len();
        if words.is_empty() {
            self.gate(at, false, scene);
        }
        for word in words {
            self.world.check_cancel()?;
            // It cannot narrow, so it is allowed more tries than the compiled matcher.
            self.tried += 1;
            if self.tried > MOST_BINDINGS * SLOW_STEP {
                return Err(Program::runaway(
                    &self.program.productions[self.production].source.name,
                ));
            }
            self.bindings
                .push((name.symbol, self.program.value_of(self.world, word, of)));
            if self.gate(at, true, scene) && then(self, word)? {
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
                let row = self.world.postings.row(index);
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
                .to_value(self.world.postings.words[start as usize + index], of);
            let holds = match pattern.symbol().filter(|&symbol| self.is_fresh(symbol)) {
                Some(variable) => {
                    self.bindings.push((variable, value));
                    true
                }
                None => self.eval(pattern, scene)?.same(&value),
            };
            if !self.gate(&slot.span, holds, scene) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn act(&mut self, scene: SceneId) -> Result<(), Halt> {
        if self.probe.is_some() {
            return Ok(());
        }
        let program = self.program;
        'actions: for index in program.productions[self.production].actions.clone() {
            let action = &program.actions[index];
            for guard in &action.guards {
                if !self.eval(&guard.form, scene)?.is_true() {
                    continue 'actions;
                }
            }
            let start = self.world.postings.words.len() as u32;
            for field in &action.fields {
                let word = self.word(&field.form, field.of, scene)?;
                self.world.postings.words.push(word);
            }
            self.world.postings.pending.push(Row {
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
            .map_err(Halt::from)
    }
}
