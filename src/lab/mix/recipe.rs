//! What a mix is made of, and the ChessLisp in which users write that and their own methods.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::method::{Ballot, Method, Range, centipawns};
use crate::board::{Move, Position};
use crate::lisp::{Error, Interpreter, Symbol, Value};
use crate::rules::{LOOK_AHEAD, Library, World};
use crate::uci::Spec;

#[derive(Clone)]
pub(crate) struct Recipe {
    pub(super) engines: Vec<(Spec, Option<Range>)>,
    pub(super) method: Method,
    /// Where a written method runs.
    interpreter: Interpreter,
}

impl Recipe {
    pub fn new(
        specs: &[Spec],
        ranges: &[Range],
        method: &str,
        library: &Library,
    ) -> Result<Recipe, String> {
        let interpreter = library.program.interpreter.clone();
        if ranges.len() > specs.len() {
            return Err("there are more ranges than engines".into());
        }
        let ranged = |(at, spec): (usize, &Spec)| (spec.clone(), ranges.get(at).copied());
        let recipe = Recipe {
            engines: specs.iter().enumerate().map(ranged).collect(),
            method: Method::named(method, &interpreter)?,
            interpreter,
        };
        recipe.checked()
    }

    /// Runs a file that calls `AddEngine` and `SelectBy`. What it leaves unsaid stays as it is here.
    pub fn amended(&self, path: &Path, library: &Library) -> Result<Recipe, Error> {
        let said = Arc::new(Mutex::new((Vec::new(), None)));
        let (engines, method) = (Arc::clone(&said), Arc::clone(&said));
        let mut interpreter = self.interpreter.clone();
        let help = "(AddEngine engine [low high]) Adds a member to the mix.";
        interpreter.define_native("AddEngine", help, 1..=3, move |_, args| {
            let member = member(args)?;
            engines
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .0
                .push(member);
            Ok(Value::Nil)
        });
        let help = "(SelectBy method) Chooses the method, by name or as a function.";
        interpreter.define_native("SelectBy", help, 1..=1, move |context, args| {
            let chosen = match &args[0] {
                Value::Function(_) => Method::Written(args[0].clone()),
                name => Method::named(&name.plain(), context.interpreter()).map_err(Error::new)?,
            };
            method.lock().unwrap_or_else(PoisonError::into_inner).1 = Some(chosen);
            Ok(Value::Nil)
        });
        interpreter.load(path, &mut world(&Position::default(), library))?;
        let (engines, method) =
            std::mem::take(&mut *said.lock().unwrap_or_else(PoisonError::into_inner));
        let recipe = Recipe {
            engines: if engines.is_empty() {
                self.engines.clone()
            } else {
                engines
            },
            method: method.unwrap_or_else(|| self.method.clone()),
            interpreter,
        };
        (recipe.checked()).map_err(|cause| Error::new(format!("{}: {cause}", path.display())))
    }

    fn checked(self) -> Result<Recipe, String> {
        for (spec, range) in &self.engines {
            spec.program()?;
            match (self.method.needs_ranges(), range) {
                (true, None) => {
                    return Err(format!(
                        "this method needs a range for each engine, and {} has none",
                        spec.label()
                    ));
                }
                (false, Some(_)) => {
                    return Err(
                        "ranges are for the methods score, piece-count and move-number".into(),
                    );
                }
                _ => {}
            }
        }
        Ok(self)
    }

    /// Calls a written method, which gives one of the answers, any legal move, or nil.
    pub(super) fn ask(
        &self,
        function: &Value,
        ballots: &[Ballot],
        position: &Position,
        library: &Library,
    ) -> Result<Option<Written>, Error> {
        let (lisp, mut world) = (&self.interpreter, world(position, library));
        let mut call =
            |function: &Value, argument| lisp.call_sealed(function, &[argument], &mut world);
        let [to_move, to_text] =
            ["Move", "Uci"].map(|name| lisp.global(Symbol::new(name)).unwrap_or_default());
        let mut answers = Vec::new();
        for Ballot {
            member,
            name,
            answer,
            ..
        } in ballots
        {
            let (thought, number) = (&answer.thought, |n: Option<i64>| {
                n.map_or(Value::Nil, Value::Int)
            });
            let fields = [
                (":engine", Value::Int(*member as i64 + 1)),
                (":name", Value::Str(name.as_str().into())),
                (
                    ":move",
                    call(&to_move, Value::Str(position.uci(answer.play).into()))?,
                ),
                (":score", number(thought.score.map(centipawns))),
                (":depth", number(thought.depth.map(i64::from))),
                (
                    ":nodes",
                    number(thought.nodes.and_then(|nodes| nodes.try_into().ok())),
                ),
            ];
            answers.push(Value::list(
                fields
                    .into_iter()
                    .flat_map(|(key, value)| [Value::named(key), value]),
            ));
        }
        let chosen = call(function, Value::list(answers.clone()))?;
        if let Some(at) = answers.iter().position(|answer| answer.same(&chosen)) {
            return Ok(Some(Written::Ballot(at)));
        } else if !chosen.is_true() {
            return Ok(None);
        }
        let text = call(&to_text, chosen.clone()).ok();
        let m = text.and_then(|text| position.parse_move(&text.plain()).ok());
        let fault = || {
            Error::new(format!(
                "the method gave {chosen}, which is neither an answer nor a legal move"
            ))
        };
        m.map(|m| Some(Written::Move(m))).ok_or_else(fault)
    }
}

/// What a written method chose.
pub(super) enum Written {
    Ballot(usize),
    Move(Move),
}

fn member(args: &[Value]) -> Result<(Spec, Option<Range>), Error> {
    let Value::Str(text) = &args[0] else {
        return Err(args[0].mismatch("a string"));
    };
    let end = |value: &Value| match value {
        Value::Nil => Ok(None),
        Value::Int(number) => Ok(Some(*number)),
        other => Err(other.mismatch("a whole number or nil")),
    };
    let range = match &args[1..] {
        [] => None,
        [low, high] => Some(Range::new(end(low)?, end(high)?).map_err(Error::new)?),
        _ => return Err(Error::new("a range needs both ends; nil leaves one open")),
    };
    Ok((text.parse().map_err(Error::new)?, range))
}

fn world(position: &Position, library: &Library) -> World {
    World::new(*position, library.program.values, LOOK_AHEAD)
}
