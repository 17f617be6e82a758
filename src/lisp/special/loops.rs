//! Loops, and the blocks that `return` leaves.

use std::sync::LazyLock;

use super::Special;
use super::places::assign;
use crate::lisp::builtins::numbers::integer;
use crate::lisp::context::unique;
use crate::lisp::eval::{Code, Step};
use crate::lisp::function::{MANY, SpecialFn};
use crate::lisp::parameters::variable_name;
use crate::lisp::scope::{Local, Scope};
use crate::lisp::{Context, Error, Symbol, Value};

#[rustfmt::skip]
pub const FORMS: &[Special] = &[
    ("while", 1..=MANY, "test form...) Evaluates the forms as long as test is true.", |cx, args, scope| in_block(cx, *LOOP, args, scope, while_)),
    ("dolist", 1..=MANY, "(name list [result]) form...) Evaluates the forms for each element.", |cx, args, scope| in_block(cx, *LOOP, args, scope, dolist)),
    ("dotimes", 1..=MANY, "(name count [result]) form...) Evaluates the forms for 0, 1 ... count - 1.", |cx, args, scope| in_block(cx, *LOOP, args, scope, dotimes)),
    ("do", 2..=MANY, "((name start [step])...) (test result...) form...) Steps the variables until test is true.", |cx, args, scope| in_block(cx, *LOOP, args, scope, do_)),
    ("loop", 1..=MANY, "form...) Evaluates the forms again and again, until return.", |cx, args, scope| in_block(cx, *LOOP, args, scope, loop_)),
    ("return", 0..=1, "[value]) Leaves the innermost loop.", |cx, args, scope| leave(cx, *LOOP, args, scope)),
    ("block", 1..=MANY, "name form...) Like progn, but return-from can leave it.", block),
    ("return-from", 1..=2, "name [value]) Leaves the block or function of that name.", |cx, args, scope| leave(cx, block_name(args[0])?, &args[1..], scope)),
];

/// Every loop is a block called `nil`.
static LOOP: LazyLock<Symbol> = LazyLock::new(|| Symbol::new("nil"));

fn while_(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    while cx.eval(args[0], scope)?.is_true() {
        repeat(cx, &args[1..], scope)?;
    }
    Ok(Step::Done(Value::Nil))
}

fn dolist(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let head = args[0].parts(2..=3, "(name list [result])")?;
    let name = variable_name(head[0])?;
    let list = cx.eval(head[1], scope)?;
    for cell in list.checked_cells().map_err(|error| head[1].blame(error))? {
        repeat(
            cx,
            &args[1..],
            &cx.bind(scope.clone(), name, cell.car.clone()),
        )?;
    }
    cx.sequence(
        head.get(2).copied(),
        &cx.bind(scope.clone(), name, Value::Nil),
    )
}

fn dotimes(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let head = args[0].parts(2..=3, "(name count [result])")?;
    let name = variable_name(head[0])?;
    let count = integer(&cx.eval(head[1], scope)?).map_err(|error| head[1].blame(error))?;
    for index in 0..count {
        repeat(
            cx,
            &args[1..],
            &cx.bind(scope.clone(), name, Value::Int(index)),
        )?;
    }
    cx.sequence(
        head.get(2).copied(),
        &cx.bind(scope.clone(), name, Value::Int(count.max(0))),
    )
}

fn do_(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let mut inner = scope.clone();
    let mut steps = Vec::new();
    for variable in args[0].parts(0..=MANY, "a list of (name start [step])")? {
        let parts = variable.parts(2..=3, "(name start [step])")?;
        let (name, start) = (variable_name(parts[0])?, cx.eval(parts[1], scope)?);
        inner = cx.bind(inner, name, start);
        steps.extend(parts.get(2).map(|&step| (name, step)));
    }
    let end = args[1].parts(1..=MANY, "(test result...)")?;
    while !cx.eval(end[0], &inner)?.is_true() {
        repeat(cx, &args[2..], &inner)?;
        let values: Result<Vec<_>, _> = steps
            .iter()
            .map(|(_, step)| cx.eval(step, &inner))
            .collect();
        for (&(name, _), value) in steps.iter().zip(values?) {
            assign(cx, name, &inner, value)?;
        }
    }
    cx.sequence(end[1..].iter().copied(), &inner)
}

fn loop_(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    if let Some(word) = args.iter().find(|form| !matches!(form.car, Value::Cons(_))) {
        let error = Error::new(format!(
            "`loop` has no clauses such as `{}`",
            word.car.brief()
        ));
        return Err(word.blame(error.with_help("use dolist, dotimes, do or mapcar")));
    }
    loop {
        repeat(cx, args, scope)?;
    }
}

/// One round of a loop. Even an empty one costs a step.
fn repeat(cx: &mut Context, body: &[Code], scope: &Scope) -> Result<Value, Error> {
    cx.charge(1)?;
    cx.eval_all(body, scope)
}

fn block(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    in_block(
        cx,
        block_name(args[0])?,
        &args[1..],
        scope,
        super::control::progn,
    )
}

fn block_name(code: Code) -> Result<Symbol, Error> {
    if code.car.is_true() {
        variable_name(code)
    } else {
        Ok(*LOOP)
    }
}

fn in_block(
    cx: &mut Context,
    name: Symbol,
    args: &[Code],
    scope: &Scope,
    body: SpecialFn,
) -> Result<Step, Error> {
    let id = unique().cast_signed();
    let inner = cx.bind(scope.clone(), name.block_label(), Value::Int(id));
    match body(cx, args, &inner).and_then(|step| cx.finish(step)) {
        Err(_) if let Some((_, value)) = cx.leaving.take_if(|(left, _)| *left == id) => {
            Ok(Step::Done(value))
        }
        result => result.map(Step::Done),
    }
}

/// Unwinds as an error, which the block catches if it is still running.
fn leave(cx: &mut Context, name: Symbol, value: &[Code], scope: &Scope) -> Result<Step, Error> {
    let Some(Value::Int(id)) = scope.find(name.block_label()).next().map(Local::value) else {
        let wanted = if name == *LOOP {
            "loop".to_owned()
        } else {
            format!("block called `{name}`")
        };
        return Err(Error::new(format!("there is no {wanted} to return from")));
    };
    cx.leaving = Some((id, cx.eval_all(value, scope)?));
    Err(Error::new("the block to return from has already ended"))
}
