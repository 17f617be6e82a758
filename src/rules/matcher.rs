//! The matcher: runs a compiled production in a scene by backtracking over registers.

use std::ops::Range;

use shakmaty::{Bitboard, Square};

use super::code::{Expr, Fold, Lisp, MoveMasks, Operator, Register, Step, Task, Way};
use super::intrinsics::{At, Intrinsic};
use super::naive;
use super::natives::to_halt;
use super::program::{Effect, Program};
use super::word::{Played, Type, Word};
use super::world::{Halt, Row, SceneId, World};
use crate::board::Wanted;
use crate::lisp::{Error, Value};

/// The most bindings that one production may try in one scene.
pub(super) const MOST_BINDINGS: u32 = 2_000_000;
/// What a call of the interpreter, or a row posted, counts towards that.
pub(super) const SLOW_STEP: u32 = 20;

impl Program {
    /// Runs a production and returns its rows. `goal` is where the slots of the goal it answers
    /// start among the world's words. Instances are posted once a scene, however often asked for.
    pub fn run(
        &self,
        world: &mut World,
        production: usize,
        scene: SceneId,
        goal: u32,
    ) -> Result<Range<u32>, Halt> {
        let code = &self.productions[production];
        let key = (scene, production as u32);
        if code.posts
            && let Some(rows) = world.posted.get(&key)
        {
            return Ok(rows.clone());
        }
        if world.registers.len() < self.registers as usize {
            world.registers.resize(self.registers as usize, 0);
        }
        self.interpreter.check_interrupt()?;
        let first = world.pending.len();
        let outcome = if world.naive {
            naive::run(self, world, production, (scene, goal), None)
        } else {
            let mut matcher = Matcher {
                program: self,
                world,
                fuel: MOST_BINDINGS,
                halt: None,
            };
            if let Some(register) = code.goal_register {
                matcher.write(register, u64::from(goal));
            }
            let stopped = matcher.steps(&code.steps, scene);
            match matcher.halt {
                None if stopped || matcher.fuel == 0 => Err(self.runaway(production)),
                halt => halt.map_or(Ok(()), Err),
            }
        };
        let start = world.rows.len() as u32;
        if world.pending.len() > first {
            world.rows.extend(world.pending.drain(first..));
        }
        let rows = outcome.map(|()| start..world.rows.len() as u32)?;
        if code.posts {
            world.posted.insert(key, rows.clone());
        }
        Ok(rows)
    }

    pub(super) fn runaway(&self, production: usize) -> Halt {
        let name = &self.productions[production].source.name;
        let message = format!(
            "{} tries more than {MOST_BINDINGS} bindings in one position",
            name.symbol
        );
        Halt::Fault(Error::at(&name.span, message).with_help("narrow its variables with filters"))
    }
}

struct Matcher<'a> {
    program: &'a Program,
    world: &'a mut World,
    /// Zero once halted, so that loops need check only this.
    fuel: u32,
    halt: Option<Halt>,
}

impl Matcher<'_> {
    /// Returns true to stop backtracking: a block has found its match, or the run has halted.
    fn steps(&mut self, steps: &[Step], mut scene: SceneId) -> bool {
        for (index, step) in steps.iter().enumerate() {
            let rest = &steps[index + 1..];
            let goes_on = match step {
                Step::Test(test) => self.eval(test, scene) != 0,
                Step::Let(register, value) => {
                    let word = self.eval(value, scene);
                    self.write(*register, word);
                    true
                }
                Step::Men(register, masks) => {
                    let men = self.mask(self.world.position(scene).occupied(), masks, scene);
                    let mut men = men.into_iter();
                    return men.any(|s| self.bind(*register, self.man_word(s, scene), rest, scene));
                }
                Step::Squares(register, masks) => {
                    let mut squares = self.mask(Bitboard::FULL, masks, scene).into_iter();
                    return squares.any(|square| self.bind(*register, square.pack(), rest, scene));
                }
                Step::Moves(register, masks) => return self.moves(*register, masks, rest, scene),
                Step::Rows(register, kind) => return self.rows(*register, *kind, rest, scene),
                Step::Enter(saved, way) => {
                    self.write(*saved, u64::from(scene.0));
                    self.enter(way, scene).map(|next| scene = next).is_some()
                }
                Step::Leave(saved) => {
                    scene = SceneId(self.read(*saved) as u32);
                    true
                }
                Step::NoneOf(block) => !self.steps(block, scene),
                Step::FirstOf(block) => self.steps(block, scene) && self.fuel > 0,
                Step::Count(tally, block) => {
                    self.write(*tally, 0.pack());
                    !self.steps(block, scene)
                }
                Step::Found => return true,
                Step::Tally(tally) => {
                    self.write(*tally, (f64::unpack(self.read(*tally)) + 1.0).pack());
                    true
                }
                Step::Act(action) => {
                    self.act(*action, scene);
                    true
                }
            };
            if !goes_on || self.fuel == 0 {
                break;
            }
        }
        self.fuel == 0
    }

    #[inline]
    fn bind(&mut self, register: Register, word: u64, rest: &[Step], scene: SceneId) -> bool {
        self.write(register, word);
        self.burn(1) || self.steps(rest, scene)
    }

    #[inline]
    fn mask(&mut self, mut squares: Bitboard, masks: &[Expr], scene: SceneId) -> Bitboard {
        for mask in masks {
            squares &= Bitboard(self.eval(mask, scene));
            if squares.is_empty() {
                break;
            }
        }
        squares
    }

    fn moves(
        &mut self,
        register: Register,
        masks: &MoveMasks,
        rest: &[Step],
        scene: SceneId,
    ) -> bool {
        let from = self.mask(Bitboard::FULL, &masks.from, scene);
        let to = if from.any() {
            self.mask(Bitboard::FULL, &masks.to, scene)
        } else {
            from
        };
        if to.is_empty() {
            return self.fuel == 0;
        }
        let word = |m| Played::legal(m, scene).pack();
        if masks.checks_only {
            return self.world.checks_in(scene).any(|index| {
                let m = self.world.checks[index];
                from.contains(m.from())
                    && to.contains(m.to())
                    && self.bind(register, word(m), rest, scene)
            });
        }
        let World { scenes, moves, .. } = &mut *self.world;
        let (here, first) = (&scenes[scene.0 as usize], moves.len());
        here.position
            .each_move(here.restraint(), Wanted { from, to }, |m| moves.push(m));
        let stopped = (first..moves.len())
            .any(|index| self.bind(register, word(self.world.moves[index]), rest, scene));
        self.world.moves.truncate(first);
        stopped
    }

    fn rows(&mut self, register: Register, kind: usize, rest: &[Step], scene: SceneId) -> bool {
        let program = self.program;
        program.kinds[kind].producers.iter().any(|&producer| {
            // A production may post several kinds, so its rows are sifted.
            let rows = stacker::maybe_grow(256 << 10, 4 << 20, || {
                program.run(self.world, producer, scene, 0)
            });
            self.unless_halted(rows).is_none_or(|mut rows| {
                rows.any(|index| {
                    let row = self.world.row(index);
                    program.actions[row.action as usize].effect == Effect::Post(kind)
                        && self.bind(register, u64::from(row.start), rest, scene)
                })
            })
        })
    }

    fn enter(&mut self, way: &Way, scene: SceneId) -> Option<SceneId> {
        match way {
            Way::After(played) => self.after(played, scene),
            Way::AfterPass => self.after_pass(scene),
            Way::Before(register) => {
                let (previous, m) = self.world.scene(scene).before?;
                self.write(*register, Played::legal(m?, previous).pack());
                Some(previous)
            }
            Way::Later(register) => {
                let (m, next) = self.world.scene(scene).later?;
                self.write(*register, Played::legal(m, scene).pack());
                Some(next)
            }
        }
    }

    fn after(&mut self, played: &Expr, scene: SceneId) -> Option<SceneId> {
        let played = Played::unpack(self.eval(played, scene));
        // After a halt, words are placeholders and must not be played.
        let next = (self.fuel > 0).then(|| self.world.after_played(scene, played))?;
        self.unless_halted(next)?
    }

    fn after_pass(&mut self, scene: SceneId) -> Option<SceneId> {
        let next = self.world.after_pass(scene);
        self.unless_halted(next)?
    }

    fn act(&mut self, index: u32, scene: SceneId) {
        let action = &self.program.actions[index as usize];
        if action
            .guards
            .iter()
            .all(|guard| self.eval(&guard.expr, scene) != 0)
        {
            let start = self.world.words.len() as u32;
            for field in &action.fields {
                let word = self.eval(&field.expr, scene);
                self.world.words.push(word);
            }
            self.world.pending.push(Row {
                action: index,
                start,
                scene,
            });
            self.burn(SLOW_STEP);
        }
    }

    #[inline(always)]
    fn eval(&mut self, expr: &Expr, scene: SceneId) -> u64 {
        match expr {
            Expr::Read(register) => self.read(*register),
            Expr::Const(word) => *word,
            Expr::Fact(register, _)
                if self.read(Register(register.0 + 1)) == self.world.memo.stamp(scene) =>
            {
                self.read(*register)
            }
            _ => self.compound(expr, scene),
        }
    }

    fn compound(&mut self, expr: &Expr, scene: SceneId) -> u64 {
        match expr {
            Expr::Read(register) => self.read(*register),
            Expr::Const(word) => *word,
            Expr::Call0(intrinsic) => self.call(intrinsic, scene, [0; 3]),
            Expr::Call1(intrinsic, a) => {
                let a = self.eval(a, scene);
                self.call(intrinsic, scene, [a, 0, 0])
            }
            Expr::Call2(intrinsic, pair) => {
                let (a, b) = self.pair(pair, scene);
                self.call(intrinsic, scene, [a, b, 0])
            }
            Expr::Call3(intrinsic, parts) => {
                let (a, b) = (self.eval(&parts[0], scene), self.eval(&parts[1], scene));
                let c = self.eval(&parts[2], scene);
                self.call(intrinsic, scene, [a, b, c])
            }
            Expr::Single(square) => 1 << (self.eval(square, scene) & 63),
            Expr::Not(test) => self.eval(test, scene) ^ 1,
            Expr::And(tests) => tests.iter().all(|test| self.eval(test, scene) != 0).pack(),
            Expr::Or(tests) => tests.iter().any(|test| self.eval(test, scene) != 0).pack(),
            Expr::If(parts) => {
                let taken = if self.eval(&parts[0], scene) != 0 {
                    1
                } else {
                    2
                };
                self.eval(&parts[taken], scene)
            }
            Expr::Let(register, parts) => {
                let word = self.eval(&parts[0], scene);
                self.write(*register, word);
                self.eval(&parts[1], scene)
            }
            Expr::Number(operator, pair) => {
                let (a, b) = self.pair(pair, scene);
                operate(*operator, f64::unpack(a), f64::unpack(b))
            }
            Expr::Same(of, pair) => {
                let (a, b) = self.pair(pair, scene);
                let compared = if *of == Type::Move {
                    Played::IDENTITY
                } else {
                    u64::MAX
                };
                ((a ^ b) & compared == 0).pack()
            }
            Expr::Slot(row, index) => {
                let start = self.eval(row, scene) as usize;
                self.world.words[start + index]
            }
            Expr::Fact(register, body) => {
                let word = self.eval(body, scene);
                self.write(*register, word);
                self.write(Register(register.0 + 1), self.world.memo.stamp(scene));
                word
            }
            Expr::Memo(function, parts) => {
                let argument = self.eval(&parts[0], scene);
                self.world
                    .memo
                    .recall(*function, argument, scene)
                    .unwrap_or_else(|| {
                        let result = self.eval(&parts[1], scene);
                        self.world.memo.keep(*function, argument, scene, result);
                        result
                    })
            }
            _ => self.rare(expr, scene),
        }
    }

    /// Kept apart so that the common expressions need a small stack frame.
    #[inline(never)]
    fn rare(&mut self, expr: &Expr, scene: SceneId) -> u64 {
        match expr {
            Expr::Fold(fold) => self.fold(fold, scene),
            Expr::After(parts) => self
                .after(&parts[0], scene)
                .map_or(0, |s| self.eval(&parts[1], s)),
            Expr::AfterPass(test) => self.after_pass(scene).map_or(0, |s| self.eval(test, s)),
            Expr::Divide(pair, span) => {
                let (a, b) = self.pair(pair, scene);
                let quotient = (f64::unpack(b) != 0.0).then(|| f64::unpack(a) / f64::unpack(b));
                let quotient = quotient.ok_or_else(|| Error::at(span, "division by zero").into());
                self.unless_halted(quotient).map_or(0, f64::pack)
            }
            Expr::Lisp(lisp) => {
                let result = self.interpret(lisp, scene);
                let result = result.map_err(|error| to_halt(error.or_at(&lisp.span)));
                self.unless_halted(result).unwrap_or(0)
            }
            _ => self.compound(expr, scene),
        }
    }

    fn fold(&mut self, fold: &Fold, scene: SceneId) -> u64 {
        let mut so_far = self.eval(&fold.start, scene);
        let mut set = Bitboard(self.eval(&fold.set, scene));
        if fold.over_men {
            set &= self.world.position(scene).occupied();
        }
        for square in set {
            if self.burn(1) {
                break;
            }
            let item = if fold.over_men {
                self.man_word(square, scene)
            } else {
                square.pack()
            };
            self.write(fold.item, item);
            self.write(fold.so_far, so_far);
            so_far = self.eval(&fold.body, scene);
        }
        so_far
    }

    fn interpret(&mut self, lisp: &Lisp, scene: SceneId) -> Result<u64, Error> {
        let words: Vec<u64> = lisp
            .arguments
            .iter()
            .map(|(e, _)| self.eval(e, scene))
            .collect();
        if self.burn(SLOW_STEP) {
            return Ok(0);
        }
        let (program, world) = (self.program, &mut *self.world);
        let typed = words.iter().zip(&lisp.arguments);
        let mut values: Vec<Value> = typed
            .map(|(&w, (_, of))| program.value_of(world, w, *of))
            .collect();
        world.here = scene;
        let value = match &lisp.task {
            Task::Constant(value) => value.clone(),
            Task::Convert => values.remove(0),
            Task::Call(function) => program.interpreter.call_sealed(function, &values, world)?,
            Task::Evaluate(form, names) => {
                let bindings: Vec<_> = names.iter().copied().zip(values).collect();
                program.interpreter.eval_sealed(form, &bindings, world)?
            }
        };
        world.word_of(&value, lisp.returns)
    }

    #[inline(always)]
    fn pair(&mut self, pair: &[Expr; 2], scene: SceneId) -> (u64, u64) {
        (self.eval(&pair[0], scene), self.eval(&pair[1], scene))
    }

    #[inline(always)]
    fn call(&self, intrinsic: &Intrinsic, scene: SceneId, [a, b, c]: [u64; 3]) -> u64 {
        let (world, scene) = (&*self.world, self.world.scene(scene));
        (intrinsic.function)(At { world, scene }, a, b, c)
    }

    #[inline(always)]
    fn man_word(&self, square: Square, scene: SceneId) -> u64 {
        self.world
            .position(scene)
            .man_at(square)
            .map_or(0, Word::pack)
    }

    #[inline(always)]
    fn read(&self, register: Register) -> u64 {
        self.world.registers[register.0 as usize]
    }

    #[inline(always)]
    fn write(&mut self, register: Register, word: u64) {
        self.world.registers[register.0 as usize] = word;
    }

    /// Returns whether the fuel has run out.
    #[inline(always)]
    fn burn(&mut self, amount: u32) -> bool {
        self.fuel = self.fuel.saturating_sub(amount);
        self.fuel == 0
    }

    fn unless_halted<T>(&mut self, result: Result<T, Halt>) -> Option<T> {
        result
            .map_err(|halt| {
                if std::mem::take(&mut self.fuel) > 0 {
                    self.halt = Some(halt);
                }
            })
            .ok()
    }
}

#[inline(always)]
fn operate(operator: Operator, a: f64, b: f64) -> u64 {
    match operator {
        Operator::Add => (a + b).pack(),
        Operator::Subtract => (a - b).pack(),
        Operator::Multiply => (a * b).pack(),
        Operator::Min => a.min(b).pack(),
        Operator::Max => a.max(b).pack(),
        Operator::Equal => (a == b).pack(),
        Operator::Less => (a < b).pack(),
        Operator::AtMost => (a <= b).pack(),
    }
}
