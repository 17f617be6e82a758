//! Forms that make variables, functions and macros.

use std::sync::{Arc, LazyLock};

use super::Special;
use super::control::progn;
use crate::lisp::eval::{Code, Step};
use crate::lisp::function::{Function, Lambda, MANY};
use crate::lisp::interpreter::Global;
use crate::lisp::parameters::{Parameters, variable_name};
use crate::lisp::scope::Scope;
use crate::lisp::value::Cons;
use crate::lisp::{Context, Error, Symbol, Value};

#[rustfmt::skip]
pub const FORMS: &[Special] = &[
    ("let", 1..=MANY, "((name value)...) form...) Evaluates the forms with local variables.", |cx, args, scope| let_(cx, args, scope, false)),
    ("let*", 1..=MANY, "((name value)...) form...) Like let, but each value sees the variables before it.", |cx, args, scope| let_(cx, args, scope, true)),
    ("destructuring-bind", 2..=MANY, "(parameter...) list form...) Evaluates the forms with names for the parts of a list.", destructuring_bind),
    ("lambda", 1..=MANY, "(parameter...) form...) A function that remembers the variables around it.", lambda),
    ("function", 1..=1, "name) The function of that name; written #'name.", function),
    ("flet", 1..=MANY, "((name (parameter...) form...)...) form...) Evaluates the forms with local functions.", flet),
    ("labels", 1..=MANY, "((name (parameter...) form...)...) form...) Like flet, but the functions can call each other.", labels),
    ("defun", 2..=MANY, "name (parameter...) [docstring] form...) Defines a global function.", |cx, args, scope| define_function(cx, args, scope, Function::Closure)),
    ("defmacro", 2..=MANY, "name (parameter...) [docstring] form...) Defines a macro: a function from code to code.", |cx, args, scope| define_function(cx, args, scope, Function::Macro)),
    ("defvar", 1..=3, "name [value [docstring]]) Defines a global variable, unless it exists.", defvar),
    ("defparameter", 2..=3, "name value [docstring]) Defines a global variable, even if it exists.", |cx, args, scope| define_variable(cx, args, scope, false)),
    ("defconstant", 2..=3, "name value [docstring]) Defines a global that cannot be changed.", |cx, args, scope| define_variable(cx, args, scope, true)),
];

fn let_(cx: &mut Context, args: &[Code], scope: &Scope, in_sequence: bool) -> Result<Step, Error> {
    let rebound_before = cx.rebound.len();
    let result = bind_all(cx, args[0], scope, in_sequence).and_then(|inner| {
        if cx.rebound.len() == rebound_before {
            progn(cx, &args[1..], &inner)
        } else {
            // The globals must be put back afterwards, so this is no tail position.
            cx.eval_all(&args[1..], &inner).map(Step::Done)
        }
    });
    cx.rebound.truncate(rebound_before);
    result
}

fn bind_all(
    cx: &mut Context,
    bindings: Code,
    outer: &Scope,
    in_sequence: bool,
) -> Result<Scope, Error> {
    let mut inner = outer.clone();
    let mut rebound = Vec::new();
    for binding in bindings.parts(0..=MANY, "a list of (name value)")? {
        let parts = match binding.car {
            Value::Symbol(_) => vec![binding],
            _ => binding.parts(1..=2, "(name value)")?,
        };
        let name = variable_name(parts[0])?;
        let value = cx.eval_all(&parts[1..], if in_sequence { &inner } else { outer })?;
        let is_global = name.is_starred()
            && cx
                .interpreter()
                .globals
                .get(&name)
                .is_some_and(|global| !global.is_constant)
            && inner.find(name).next().is_none();
        match (is_global, in_sequence) {
            (false, _) => inner = cx.bind(inner, name, value),
            (true, true) => cx.rebound.push((name, value)),
            (true, false) => rebound.push((name, value)),
        }
    }
    cx.rebound.append(&mut rebound);
    Ok(inner)
}

fn destructuring_bind(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let list = cx.eval(args[1], scope)?;
    let inner = Parameters::parse(args[0])?.destructure(cx, &list, scope.clone())?;
    progn(cx, &args[2..], &inner)
}

fn lambda(_: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    static NAME: LazyLock<Symbol> = LazyLock::new(|| Symbol::new("lambda"));
    let lambda = parse_lambda(*NAME, args[0])?;
    Ok(Step::Done(
        Function::Closure(Arc::new(lambda), scope.clone()).into(),
    ))
}

fn function(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    match &args[0].car {
        Value::Symbol(name) => Ok(Step::Done(Value::Function(cx.function(*name, scope)?))),
        Value::Cons(first) if first.car.is_symbol("lambda") => cx.tail(args[0], scope),
        other => Err(other.mismatch("a function's name or a lambda")),
    }
}

/// Reads `(parameter...) [docstring] form...`, which starts at `parameters`.
fn parse_lambda(name: Symbol, parameters: Code) -> Result<Lambda, Error> {
    let (documentation, body) = match &parameters.cdr {
        Value::Cons(first) if let (Value::Str(text), Value::Cons(_)) = (&first.car, &first.cdr) => {
            (Some(text.clone()), first.cdr.clone())
        }
        body => (None, body.clone()),
    };
    Ok(Lambda {
        name,
        parameters: Parameters::parse(parameters)?,
        documentation,
        body,
    })
}

/// Reads `name (parameter...) [docstring] form...`.
fn parse_definition(cx: &mut Context, parts: &[Code]) -> Result<(Symbol, Arc<Lambda>), Error> {
    let name = variable_name(parts[0])?;
    let mut lambda = parse_lambda(name, parts[1])?;
    // A block would spoil tail calls, so only a function that needs one gets it.
    if returns_from(cx, &lambda.body, name)? {
        let block = Value::dotted(
            vec![Value::named("block"), Value::Symbol(name)],
            lambda.body,
        );
        lambda.body = Value::Cons(Cons::new(block, Value::Nil, parts[0].span().cloned(), None));
    }
    Ok((name, Arc::new(lambda)))
}

fn returns_from(cx: &mut Context, code: &Value, name: Symbol) -> Result<bool, Error> {
    for cell in code.cells() {
        let found = match (&cell.car, &cell.cdr) {
            (Value::Cons(_), _) => cx.nested(|cx| returns_from(cx, &cell.car, name))?,
            (head, Value::Cons(next)) => {
                head.is_symbol("return-from") && next.car.same(&Value::Symbol(name))
            }
            _ => false,
        };
        if found {
            return Ok(true);
        }
    }
    Ok(false)
}

fn local_functions(
    cx: &mut Context,
    definitions: Code,
) -> Result<Vec<(Symbol, Arc<Lambda>)>, Error> {
    let definitions = definitions.parts(0..=MANY, "a list of functions")?;
    let parse = |definition: Code| {
        parse_definition(
            cx,
            &definition.parts(2..=MANY, "(name (parameter...) form...)")?,
        )
    };
    definitions.into_iter().map(parse).collect()
}

fn flet(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let mut inner = scope.clone();
    for (name, lambda) in local_functions(cx, args[0])? {
        inner = cx.bind(inner, name, Function::Closure(lambda, scope.clone()).into());
    }
    progn(cx, &args[1..], &inner)
}

fn labels(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let inner = scope.clone().with_functions(local_functions(cx, args[0])?);
    progn(cx, &args[1..], &inner)
}

fn define_function(
    cx: &mut Context,
    args: &[Code],
    scope: &Scope,
    kind: fn(Arc<Lambda>, Scope) -> Function,
) -> Result<Step, Error> {
    let (name, lambda) = parse_definition(cx, args)?;
    define(
        cx,
        name,
        args[0],
        Global {
            value: kind(lambda, scope.clone()).into(),
            ..Global::default()
        },
    )
}

fn defvar(cx: &mut Context, args: &[Code], scope: &Scope) -> Result<Step, Error> {
    let name = variable_name(args[0])?;
    if cx.interpreter().globals.contains_key(&name) {
        return Ok(Step::Done(Value::Symbol(name)));
    }
    define_variable(cx, args, scope, false)
}

fn define_variable(
    cx: &mut Context,
    args: &[Code],
    scope: &Scope,
    is_constant: bool,
) -> Result<Step, Error> {
    let name = variable_name(args[0])?;
    let documentation = args.get(2).map(|cell| match &cell.car {
        Value::Str(text) => Ok(text.clone()),
        other => Err(cell.blame(other.mismatch("a docstring"))),
    });
    let documentation = documentation.transpose()?;
    let value = args
        .get(1)
        .map_or(Ok(Value::Nil), |value| cx.eval(value, scope))?;
    define(
        cx,
        name,
        args[0],
        Global {
            value,
            documentation,
            is_constant,
            place: None,
        },
    )
}

fn define(cx: &mut Context, name: Symbol, at: Code, global: Global) -> Result<Step, Error> {
    let global = Global {
        place: at.span().cloned(),
        ..global
    };
    let globals = &mut cx.unsealed(format_args!("define `{name}`"))?.globals;
    // A constant may be defined again, so that its file can be edited and loaded again.
    if !global.is_constant && globals.get(&name).is_some_and(|old| old.is_constant) {
        return Err(Error::new(format!("`{name}` is a constant")));
    }
    globals.insert(name, global);
    Ok(Step::Done(Value::Symbol(name)))
}
