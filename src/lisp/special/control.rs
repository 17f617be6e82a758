//! Quoting, sequence and choice.

use super::Special;
use crate::lisp::eval::{Code, Step};
use crate::lisp::function::MANY;
use crate::lisp::scope::Scope;
use crate::lisp::{Context, Error, Value};

#[rustfmt::skip]
pub const FORMS: &[Special] = &[
    ("quote", 1..=1, "x) x itself, unevaluated; written 'x.", |_, args, _| Ok(Step::Done(args[0].car.clone()))),
    ("quasiquote", 1..=1, "x) Like quote, but evaluates ,x and splices ,@x; written `x.", quasiquote),
    ("unquote", 1..=1, "x) Inside a backquote, the value of x; written ,x.", stray_comma),
    ("unquote-splicing", 1..=1, "x) Inside a backquote, the elements of x; written ,@x.", stray_comma),
    ("progn", 0..=MANY, "form...) Evaluates the forms in order and gives the last value.", progn),
    ("prog1", 1..=MANY, "form...) Evaluates the forms in order and gives the first value.", prog1),
    ("if", 2..=3, "test then [else]) then unless test is nil, otherwise else.", if_),
    ("when", 1..=MANY, "test form...) Evaluates the forms if test is true.", |cx, args, scope| guarded(cx, args, scope, true)),
    ("unless", 1..=MANY, "test form...) Evaluates the forms if test is nil.", |cx, args, scope| guarded(cx, args, scope, false)),
    ("cond", 0..=MANY, "(test form...)...) Evaluates the forms after the first true test.", cond),
    ("case", 1..=MANY, "x (keys form...)...) Evaluates the clause with x among its keys; t or otherwise takes any x.", case),
    ("and", 0..=MANY, "form...) nil at the first false form, otherwise the last value.", |cx, args, scope| connective(cx, args, scope, true)),
    ("or", 0..=MANY, "form...) The first true value, otherwise nil.", |cx, args, scope| connective(cx, args, scope, false)),
    ("assert", 1..=2, "test [message]) An error unless test is true.", assert),
];

fn quasiquote(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    cx.fill(&args[0].car, 0, scope).map(Step::Done)
}

fn stray_comma(_: &mut Context, _: &[Code], _: &Scope) -> Result<Step, Error> {
    Err(Error::new("a comma outside a backquote")
        .with_help("elements are separated by spaces alone"))
}

pub fn progn(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    cx.sequence(args.iter().copied(), scope)
}

fn prog1(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let first = cx.eval(args[0], scope)?;
    cx.eval_all(&args[1..], scope)?;
    Ok(Step::Done(first))
}

fn if_(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let branch = if cx.eval(args[0], scope)?.is_true() {
        1
    } else {
        2
    };
    cx.sequence(args.get(branch).copied(), scope)
}

fn guarded(cx: &mut Context, args: &[Code], scope: &Scope, wanted: bool) -> Result<Step, Error> {
    if cx.eval(args[0], scope)?.is_true() == wanted {
        progn(cx, &args[1..], scope)
    } else {
        Ok(Step::Done(Value::Nil))
    }
}

fn cond(cx: &mut Context, clauses: &[Code], scope: &Scope) -> Result<Step, Error> {
    for clause in clauses {
        let parts = clause.parts(1..=MANY, "(test form...)")?;
        match cx.eval(parts[0], scope)? {
            Value::Nil => {}
            test if parts.len() == 1 => return Ok(Step::Done(test)),
            _ => return progn(cx, &parts[1..], scope),
        }
    }
    Ok(Step::Done(Value::Nil))
}

fn case(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let value = cx.eval(args[0], scope)?;
    for clause in &args[1..] {
        let parts = clause.parts(1..=MANY, "(keys form...)")?;
        let applies = match &parts[0].car {
            Value::True => true,
            keys @ (Value::Nil | Value::Cons(_)) => keys.cells().any(|key| key.car.same(&value)),
            key => key.is_symbol("otherwise") || key.same(&value),
        };
        if applies {
            return progn(cx, &parts[1..], scope);
        }
    }
    Ok(Step::Done(Value::Nil))
}

/// `and` goes on while values are true, `or` while they are false.
fn connective(
    cx: &mut Context,
    args: &[Code],
    scope: &Scope,
    goes_on: bool,
) -> Result<Step, Error> {
    let Some((last, others)) = args.split_last() else {
        return Ok(Step::Done(goes_on.into()));
    };
    for form in others {
        let value = cx.eval(form, scope)?;
        if value.is_true() != goes_on {
            return Ok(Step::Done(value));
        }
    }
    cx.tail(last, scope)
}

fn assert(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    if cx.eval(args[0], scope)?.is_true() {
        return Ok(Step::Done(Value::Nil));
    }
    let cause = match args.get(1) {
        Some(message) => cx.eval(message, scope)?.plain(),
        None => args[0].car.brief(),
    };
    Err(Error::new(format!("assertion failed: {cause}")))
}
