//! Equality, types, calls, output and loading.

use std::io::Write;
use std::path::Path;

use super::Builtin;
use super::format::format;
use super::strings::text;
use super::tables::symbol;
use crate::lisp::eval::Step;
use crate::lisp::function::{MANY, TailFn};
use crate::lisp::scope::Scope;
use crate::lisp::value::Cons;
use crate::lisp::{Context, Error, Value, limits};

#[rustfmt::skip]
pub(super) const FUNCTIONS: &[Builtin] = &[
    ("eq? eq eql", 2..=2, "a b) Whether they are the same: numbers and strings by value, lists by identity.", all_same),
    ("neq? neq", 2..=2, "a b) The opposite of eq?.", all_different),
    ("=", 1..=MANY, "x...) Whether all are eq?; 1 and 1.0 are.", all_same),
    ("/=", 1..=MANY, "x...) Whether no two are eq?.", all_different),
    ("equal? equal", 2..=2, "a b) Like eq?, but compares lists element by element.", |cx, args| equal(cx, &args[0], &args[1]).map(Value::from)),
    ("not null null? endp", 1..=1, "x) Whether x is nil.", |_, args| Ok((!args[0].is_true()).into())),
    ("atom? atom", 1..=1, "x) Whether x is anything but a pair.", |_, args| Ok((!matches!(args[0], Value::Cons(_))).into())),
    ("cons? consp pair?", 1..=1, "x) Whether x is a pair, as every list but nil is.", |_, args| Ok(matches!(args[0], Value::Cons(_)).into())),
    ("list? listp", 1..=1, "x) Whether x is nil or a pair.", |_, args| Ok(matches!(args[0], Value::Nil | Value::Cons(_)).into())),
    ("number? numberp", 1..=1, "x) Whether x is a number.", |_, args| Ok(args[0].as_number().is_some().into())),
    ("integer? integerp", 1..=1, "x) Whether x is an integer.", |_, args| Ok(matches!(args[0], Value::Int(_)).into())),
    ("float? floatp", 1..=1, "x) Whether x is a real, such as 1.0.", |_, args| Ok(matches!(args[0], Value::Real(_)).into())),
    ("string? stringp", 1..=1, "x) Whether x is a string.", |_, args| Ok(matches!(args[0], Value::Str(_)).into())),
    ("symbol? symbolp", 1..=1, "x) Whether x is a symbol, as nil and t are.", |_, args| Ok(matches!(args[0], Value::Symbol(_) | Value::Nil | Value::True).into())),
    ("keyword? keywordp", 1..=1, "x) Whether x is a :keyword.", |_, args| Ok(matches!(args[0], Value::Symbol(name) if name.is_keyword()).into())),
    ("function? functionp", 1..=1, "x) Whether x is a function.", |_, args| Ok(matches!(&args[0], Value::Function(f) if f.is_applicable()).into())),
    ("bound? boundp", 1..=1, "symbol) Whether it names a global.", |cx, args| Ok(cx.interpreter().global(symbol(&args[0])?).is_some().into())),
    ("type-of", 1..=1, "x) The name of x's type.", |_, args| Ok(Value::named(args[0].type_name()))),
    ("identity", 1..=1, "x) x itself.", |_, args| Ok(args[0].clone())),
    ("macroexpand-1", 1..=1, "form) What a macro call turns into.", |cx, args| macroexpand(cx, &args[0], false)),
    ("macroexpand", 1..=1, "form) Like macroexpand-1, until the form is no macro call.", |cx, args| macroexpand(cx, &args[0], true)),
    ("documentation", 1..=2, "symbol) Its line of help or its docstring, or nil.", documentation),
    ("format", 2..=MANY, "destination control x...) Fills in ~a ~s ~d ~,2f ~% and more; nil gives the string, t prints it.", format_to),
    ("print", 1..=1, "x) Prints x readably on a line, and gives x.", |cx, args| write(cx, &format!("{}\n", args[0]), &args[0])),
    ("prin1", 1..=1, "x) Prints x readably, and gives x.", |cx, args| write(cx, &args[0].to_string(), &args[0])),
    ("princ", 1..=1, "x) Prints x without quotes, and gives x.", |cx, args| write(cx, &args[0].plain(), &args[0])),
    ("terpri", 0..=0, ") Ends the line.", |cx, _| write(cx, "\n", &Value::Nil)),
    ("error", 1..=MANY, "control x...) Stops with a message made as by format.", error),
    ("load", 1..=1, "path) Runs a file, found from the folder of the file that loads it.", |cx, args| cx.load(Path::new(text(&args[0])?))),
];

#[rustfmt::skip]
pub(super) const TAIL_FUNCTIONS: &[Builtin<TailFn>] = &[
    ("funcall", 1..=MANY, "function x...) Calls the function on the arguments.", |_, args| Ok(Step::Call(args[0].clone(), args[1..].to_vec()))),
    ("apply", 2..=MANY, "function x... list) Calls the function on the arguments and the elements of the list.", apply),
    ("eval", 1..=1, "form) The value of the form, which sees no local variables.", |_, args| Ok(Step::Eval(Cons::new(args[0].clone(), Value::Nil, None, None), Scope::default()))),
];

fn same(cx: &mut Context, a: &Value, b: &Value) -> Result<bool, Error> {
    cx.charge(1)?;
    if let (Value::Str(a), Value::Str(b)) = (a, b) {
        cx.charge_text(a.len().min(b.len()))?;
    }
    Ok(a.same(b))
}

fn all_same(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    for other in &args[1..] {
        if !same(cx, &args[0], other)? {
            return Ok(Value::Nil);
        }
    }
    Ok(Value::True)
}

fn all_different(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    for (index, value) in args.iter().enumerate() {
        for earlier in &args[..index] {
            if same(cx, earlier, value)? {
                return Ok(Value::Nil);
            }
        }
    }
    Ok(Value::True)
}

pub(super) fn equal(cx: &mut Context, a: &Value, b: &Value) -> Result<bool, Error> {
    let mut pending = Vec::new();
    let mut next = (a, b);
    // Only lists that share their parts many times over can hold more than this.
    for _ in 0..4 * limits::CELLS {
        match next {
            (a, b) if same(cx, a, b)? => match pending.pop() {
                Some(pair) => next = pair,
                None => return Ok(true),
            },
            (Value::Cons(a), Value::Cons(b)) => {
                pending.push((&a.cdr, &b.cdr));
                next = (&a.car, &b.car);
            }
            _ => return Ok(false),
        }
    }
    Err(Error::new("these lists are too large to compare"))
}

fn apply(cx: &mut Context, args: &[Value]) -> Result<Step, Error> {
    let last = args.len() - 1;
    let mut all = args[1..last].to_vec();
    all.extend(cx.items(&args[last])?);
    Ok(Step::Call(args[0].clone(), all))
}

fn macroexpand(cx: &mut Context, form: &Value, fully: bool) -> Result<Value, Error> {
    let scope = Scope::default();
    let Some(by) = cx.macro_called_by(form, &scope) else {
        return Ok(form.clone());
    };
    let call = Cons::new(form.clone(), Value::Nil, None, None);
    let expansion = if fully {
        cx.expand_fully(&by, &call, &scope)
    } else {
        cx.expand(&by, &call)
    };
    Ok(expansion?.car.clone())
}

fn documentation(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let help = cx.interpreter().help(symbol(&args[0])?);
    help.map_or(Ok(Value::Nil), |help| cx.string(&help))
}

fn format_to(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    if !matches!(args[0], Value::Nil | Value::True) {
        return Err(args[0].mismatch("nil (to get the string) or t (to print it)"));
    }
    let filled = format(cx, text(&args[1])?, &args[2..])?;
    if args[0].is_true() {
        write(cx, &filled, &Value::Nil)
    } else {
        cx.string(&filled)
    }
}

fn write(cx: &mut Context, text: &str, result: &Value) -> Result<Value, Error> {
    if cx.unsealed("print")?.is_rehearsing() {
        return Ok(result.clone());
    }
    // Standard output belongs to whatever program embeds the library.
    #[cfg(not(feature = "cli"))]
    let mut out = std::io::sink();
    #[cfg(feature = "cli")]
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => Ok(result.clone()),
        Err(cause) => Err(Error::from_output(&cause)),
    }
}

fn error(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    Err(Error::new(match args {
        [only] if !matches!(only, Value::Str(_)) => only.plain(),
        _ => format(cx, text(&args[0])?, &args[1..])?,
    }))
}
