//! A library's productions, checked against each other and compiled.

use super::assemble::{Assembler, Entry};
use super::clauses::{compile, kind_named};
use super::code::Expr;
use super::facts::Facts;
use super::lower::Lowering;
use super::machine::Machine;
use super::sentence::Sentence;
use crate::board::Values;
use crate::lisp::{Error, Form, Interpreter, Symbol, Value};
use crate::rules::syntax::{BOARD_KINDS, Goal, Name, Source, unknown};
use crate::rules::world::ChessValue;
use crate::rules::world::Type;
use crate::rules::world::World;

/// The production that stands for the men, moves and squares of the board.
pub(crate) const BASIC: &str = "PnBasic";

/// Reading a kind runs its producers there and then, so a chain of them uses the stack.
const LONGEST_CHAIN: usize = 64;

pub(crate) struct Program {
    pub interpreter: Interpreter,
    pub values: Values,
    /// Each comes after all that it needs.
    pub productions: Vec<Production>,
    pub kinds: Vec<Kind>,
    pub goals: Vec<Goal>,
    pub actions: Vec<Action>,
    pub(crate) machine: Machine,
}

/// What compiling one production leaves for the next.
#[derive(Default)]
struct Linker {
    registers: u32,
    facts: Facts,
    assembler: Assembler,
}

pub(crate) struct Production {
    pub source: Source,
    pub goal: Option<usize>,
    /// Its place in the program's actions.
    pub actions: std::ops::Range<usize>,
    pub(crate) entry: Entry,
    pub(crate) posts: bool,
}

pub(crate) struct Kind {
    pub name: Symbol,
    pub slots: Vec<(Symbol, Type)>,
    pub producers: Vec<usize>,
    /// Whether a first producer has settled the slots.
    pub(super) is_typed: bool,
}

/// One `Post`, `Plan` or `Remark`. Every `usize` below is an index into `fields`.
pub(crate) struct Action {
    pub production: usize,
    pub effect: Effect,
    pub(crate) guards: Vec<Field>,
    pub fields: Vec<Field>,
    pub steps: Vec<PlanStep>,
    pub gain: Option<usize>,
    pub doubt: Option<usize>,
    pub themes: Vec<Symbol>,
    pub sentence: Option<Sentence>,
    /// The tails of arrows. The heads are in the next field.
    pub arrows: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Post(usize),
    Plan,
    Remark,
}

#[derive(Clone, Copy)]
pub(crate) enum PlanStep {
    Play(usize),
    Expect(usize),
    /// A goal, and the first of the fields that hold its slots.
    Want(usize, usize),
}

pub(crate) struct Field {
    pub(crate) expr: Expr,
    pub of: Type,
    pub(crate) form: Form,
}

impl Program {
    pub(crate) fn link(
        interpreter: Interpreter,
        values: Values,
        sources: &[Source],
        goals: Vec<Goal>,
    ) -> Result<Program, Error> {
        let kinds = kinds_posted(sources)?;
        let order = Graph::new(sources, &kinds)?.order()?;
        let (productions, actions) = (Vec::new(), Vec::new());
        let mut program = Program {
            interpreter,
            values,
            productions,
            kinds,
            goals,
            actions,
            machine: Machine::default(),
        };
        program
            .kinds
            .iter_mut()
            .for_each(|kind| kind.producers.clear());
        let mut world = World::new(Default::default(), values, u64::MAX);
        let mut linker = Linker::default();
        for index in order {
            program.add(&sources[index], &mut world, &mut linker)?;
        }
        program.machine = linker.assembler.finish();
        Ok(program)
    }

    fn add(
        &mut self,
        source: &Source,
        world: &mut World,
        linker: &mut Linker,
    ) -> Result<(), Error> {
        let Linker {
            registers,
            facts,
            assembler,
        } = linker;
        let (index, first_action) = (self.productions.len(), self.actions.len());
        let lowering = Lowering::new(&self.interpreter, &self.kinds, world, registers);
        let mut compiled = compile(source, (index, first_action), &self.goals, lowering)?;
        facts.share_in_steps(&mut compiled.steps, registers);
        for field in compiled
            .actions
            .iter_mut()
            .flat_map(|a| a.guards.iter_mut().chain(&mut a.fields))
        {
            facts.share(&mut field.expr, registers);
        }
        for (kind, slots) in compiled.kinds {
            (self.kinds[kind].slots, self.kinds[kind].is_typed) = (slots, true);
        }
        let mut posts = false;
        for action in &compiled.actions {
            if let Effect::Post(kind) = action.effect {
                self.kinds[kind].producers.push(index);
                self.kinds[kind].producers.dedup();
                posts = true;
            }
        }
        self.actions.extend(compiled.actions);
        let goal = compiled.goal.map(|(_, register)| register);
        let entry = assembler.production(&compiled.steps, &self.actions, goal, posts);
        self.productions.push(Production {
            source: source.clone(),
            goal: compiled.goal.map(|(goal, _)| goal),
            actions: first_action..self.actions.len(),
            entry,
            posts,
        });
        Ok(())
    }

    /// The index of a production, or an error that suggests the nearest name.
    pub fn find(&self, name: &str) -> Result<usize, Error> {
        let names = || self.productions.iter().map(Production::name);
        names().position(|known| known == name).ok_or_else(|| {
            let near = crate::lisp::suggest(name, names());
            let near = near.map(|near| format!(": did you mean {near}?"));
            Error::new(format!(
                "there is no production {name}{}",
                near.unwrap_or_default()
            ))
        })
    }

    pub fn goal_named(&self, name: &str) -> Option<usize> {
        self.goals
            .iter()
            .position(|goal| goal.name.symbol.name() == name)
    }

    pub fn actions_of(&self, production: usize) -> &[Action] {
        &self.actions[self.productions[production].actions.clone()]
    }

    pub fn plans(&self, production: usize) -> bool {
        let mut actions = self.actions_of(production).iter();
        actions.any(|action| action.effect == Effect::Plan)
    }

    /// The Lisp value of a word of any type.
    pub(crate) fn value_of(&self, world: &World, word: u64, of: Type) -> Value {
        let Type::Instance(kind) = of else {
            return world.to_value(word, of);
        };
        let kind = &self.kinds[kind];
        let slots = kind
            .slots
            .iter()
            .zip(&world.postings.words[word as usize..]);
        let slots = slots.map(|(&(name, of), &word)| (name, world.to_value(word, of)));
        ChessValue::Instance(kind.name, slots.collect()).into()
    }
}

impl Production {
    pub fn name(&self) -> &'static str {
        self.source.name.symbol.name()
    }
}

impl Action {
    pub(crate) fn new(production: usize) -> Action {
        Action {
            production,
            effect: Effect::Remark,
            guards: Vec::new(),
            fields: Vec::new(),
            steps: Vec::new(),
            gain: None,
            doubt: None,
            themes: Vec::new(),
            sentence: None,
            arrows: Vec::new(),
        }
    }
}

/// The kinds that anything posts, with their producers as indices into `sources`.
fn kinds_posted(sources: &[Source]) -> Result<Vec<Kind>, Error> {
    let mut kinds: Vec<Kind> = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        for Name { symbol: name, span } in source.kinds_posted() {
            if BOARD_KINDS.iter().any(|kind| kind.0 == name.name()) {
                return Err(Error::at(span, format!("only {BASIC} supplies {name}")));
            }
            match kinds.iter_mut().find(|kind| kind.name == *name) {
                Some(kind) => kind.producers.push(index),
                None => kinds.push(Kind {
                    name: *name,
                    slots: Vec::new(),
                    producers: vec![index],
                    is_typed: false,
                }),
            }
        }
    }
    Ok(kinds)
}

/// What each production waits for: those it `Needs`, and every producer of a kind it reads.
struct Graph<'a> {
    sources: &'a [Source],
    edges: Vec<Vec<(usize, &'a Name)>>,
}

impl<'a> Graph<'a> {
    fn new(sources: &'a [Source], kinds: &[Kind]) -> Result<Graph<'a>, Error> {
        let names = || sources.iter().map(|source| source.name.symbol.name());
        let mut edges = Vec::new();
        for source in sources {
            let mut waits = Vec::new();
            for need in &source.needs {
                let index = names().position(|name| name == need.symbol.name());
                waits.push((
                    index.ok_or_else(|| unknown("production", need, names()))?,
                    need,
                ));
            }
            let needed: Vec<usize> = waits.iter().map(|wait| wait.0).collect();
            let mut read = Vec::new();
            source
                .clauses
                .iter()
                .for_each(|clause| clause.kinds_read(&mut read));
            for name in read {
                let producers = &kinds[kind_named(kinds, name)?].producers;
                if !producers.iter().any(|producer| needed.contains(producer)) {
                    let error = Error::at(
                        &name.span,
                        format!("nothing in Needs posts {}", name.symbol),
                    );
                    let producer = sources[producers[0]].name.symbol;
                    return Err(error.with_help(format!("add {producer} to (Needs ...)")));
                }
                waits.extend(producers.iter().map(|&producer| (producer, name)));
            }
            edges.push(waits);
        }
        Ok(Graph { sources, edges })
    }

    fn order(&self) -> Result<Vec<usize>, Error> {
        let mut order = Vec::new();
        let mut heights = vec![None; self.sources.len()];
        for index in 0..self.sources.len() {
            self.visit(index, &mut Vec::new(), &mut heights, &mut order)?;
        }
        Ok(order)
    }

    /// Returns the length of the longest chain that the production waits for.
    fn visit(
        &self,
        index: usize,
        path: &mut Vec<usize>,
        heights: &mut [Option<usize>],
        order: &mut Vec<usize>,
    ) -> Result<usize, Error> {
        if let Some(height) = heights[index] {
            return Ok(height);
        }
        path.push(index);
        let mut height = 0;
        for &(next, name) in &self.edges[index] {
            if let Some(start) = path.iter().position(|&seen| seen == next) {
                let cycle = path[start..].iter().chain([&next]);
                let cycle: Vec<_> = cycle.map(|&p| self.sources[p].name.symbol.name()).collect();
                return Err(Error::at(
                    &name.span,
                    format!("a cycle: {}", cycle.join(" needs ")),
                ));
            }
            if path.len() <= LONGEST_CHAIN {
                height = height.max(self.visit(next, path, heights, order)? + 1);
            }
            if path.len().max(height) > LONGEST_CHAIN {
                let message = format!("a chain of Needs may be at most {LONGEST_CHAIN} long");
                return Err(Error::at(&name.span, message));
            }
        }
        path.pop();
        heights[index] = Some(height);
        order.push(index);
        Ok(height)
    }
}
