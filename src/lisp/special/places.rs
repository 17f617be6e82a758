//! Assignment.

use super::Special;
use crate::lisp::builtins::numbers::{add, subtract};
use crate::lisp::builtins::{lists, tables};
use crate::lisp::eval::{Code, Step};
use crate::lisp::function::MANY;
use crate::lisp::parameters::variable_name;
use crate::lisp::scope::{Local, Scope};
use crate::lisp::{Context, Error, Symbol, Value};

#[rustfmt::skip]
pub const FORMS: &[Special] = &[
    ("setq", 2..=MANY, "name value...) Sets each variable; an unknown one becomes a global.", |cx, args, scope| set_all(cx, args, scope, |_, name, _| variable_name(name).map(Place::Variable))),
    ("setf", 2..=MANY, "place value...) Sets each place: a variable, (get symbol key) or (getf place key).", |cx, args, scope| set_all(cx, args, scope, Place::parse)),
    ("incf", 1..=2, "place [amount]) Adds the amount, or 1, to a place.", |cx, args, scope| adjust(cx, args, scope, add)),
    ("decf", 1..=2, "place [amount]) Takes the amount, or 1, from a place.", |cx, args, scope| adjust(cx, args, scope, subtract)),
    ("push", 2..=2, "x place) Puts x at the front of the list in a place.", push),
    ("pop", 1..=1, "place) Removes and gives the first element of the list in a place.", pop),
];

enum Place {
    Variable(Symbol),
    Properties(Symbol),
    Property {
        list: Box<Place>,
        key: Value,
        default: Value,
    },
}

impl Place {
    fn parse(cx: &mut Context, code: Code, scope: &Scope) -> Result<Place, Error> {
        let Value::Cons(first) = &code.car else {
            return variable_name(code).map(Place::Variable);
        };
        if !first.car.is_symbol("get") && !first.car.is_symbol("getf") {
            let error = code
                .car
                .mismatch("a variable, (get symbol key) or (getf place key)");
            return Err(code.blame(error.with_help("lists never change: build a new one")));
        }
        let parts = code.parts(3..=4, "(get symbol key) or (getf place key)")?;
        let list = if first.car.is_symbol("get") {
            Place::Properties(tables::symbol(&cx.eval(parts[1], scope)?)?)
        } else {
            cx.nested(|cx| Place::parse(cx, parts[1], scope))?
        };
        let (key, default) = (cx.eval(parts[2], scope)?, cx.eval_all(&parts[3..], scope)?);
        Ok(Place::Property {
            list: Box::new(list),
            key,
            default,
        })
    }

    fn get(&self, cx: &mut Context, scope: &Scope) -> Result<Value, Error> {
        match self {
            Place::Variable(name) => cx.variable(*name, scope),
            Place::Properties(name) => Ok(tables::properties(cx, *name)),
            Place::Property { list, key, default } => {
                let list = cx.nested(|cx| list.get(cx, scope))?;
                tables::property(cx, &list, key, Some(default))
            }
        }
    }

    fn set(&self, cx: &mut Context, scope: &Scope, value: Value) -> Result<(), Error> {
        match self {
            Place::Variable(name) => assign(cx, *name, scope, value),
            Place::Properties(name) => tables::set_properties(cx, *name, value),
            Place::Property { list, key, .. } => cx.nested(|cx| {
                let old = list.get(cx, scope)?;
                let new = tables::with_property(cx, &old, key, Some(value))?;
                list.set(cx, scope, new)
            }),
        }
    }

    fn store(&self, cx: &mut Context, scope: &Scope, value: Value) -> Result<Step, Error> {
        self.set(cx, scope, value.clone())?;
        Ok(Step::Done(value))
    }
}

pub fn assign(cx: &mut Context, name: Symbol, scope: &Scope, value: Value) -> Result<(), Error> {
    match scope.find(name).next() {
        Some(Local::Variable(variable)) => {
            if variable.owner != cx.id {
                cx.unsealed(format_args!("change the captured variable `{name}`"))?;
            }
            *variable.value() = value;
        }
        Some(Local::Function(_)) => {
            return Err(Error::new(format!(
                "`{name}` is a local function, not a variable"
            )));
        }
        None if let Some(binding) =
            cx.rebound.iter_mut().rfind(|(rebound, _)| *rebound == name) =>
        {
            binding.1 = value
        }
        None => {
            let interpreter = cx.unsealed(format_args!("change the global `{name}`"))?;
            let global = interpreter.globals.entry(name).or_default();
            if global.is_constant {
                return Err(Error::new(format!("`{name}` is a constant")));
            }
            global.value = value;
        }
    }
    Ok(())
}

type PlaceParser = fn(&mut Context, Code, &Scope) -> Result<Place, Error>;

fn set_all(
    cx: &mut Context,
    args: &[Code],
    scope: &Scope,
    parse: PlaceParser,
) -> Result<Step, Error> {
    let (pairs, unpaired) = args.as_chunks();
    if let Some(place) = unpaired.first() {
        return Err(place.blame(Error::new(format!("{} needs a value", place.car.brief()))));
    }
    pairs
        .iter()
        .try_fold(Step::Done(Value::Nil), |_, [place, value]| {
            let place = parse(cx, place, scope)?;
            let value = cx.eval(value, scope)?;
            place.store(cx, scope, value)
        })
}

fn adjust(
    cx: &mut Context,
    args: &[Code],
    scope: &Scope,
    by: fn(&Value, &Value) -> Result<Value, Error>,
) -> Result<Step, Error> {
    let place = Place::parse(cx, args[0], scope)?;
    let amount = args
        .get(1)
        .map_or(Ok(Value::Int(1)), |amount| cx.eval(amount, scope))?;
    let value = by(&place.get(cx, scope)?, &amount)?;
    place.store(cx, scope, value)
}

fn push(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let item = cx.eval(args[0], scope)?;
    let place = Place::parse(cx, args[1], scope)?;
    let list = Value::cons(item, place.get(cx, scope)?);
    place.store(cx, scope, list)
}

fn pop(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let place = Place::parse(cx, args[0], scope)?;
    let list = place.get(cx, scope)?;
    let (first, rest) = lists::split(&list)?;
    place.set(cx, scope, rest.clone())?;
    Ok(Step::Done(first.clone()))
}
