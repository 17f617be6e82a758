//! Arithmetic on 64-bit integers and finite reals.

use std::cmp::Ordering;

use super::Builtin;
use crate::lisp::function::MANY;
use crate::lisp::{Error, Value};

const ZERO: Value = Value::Int(0);
const ONE: Value = Value::Int(1);

#[rustfmt::skip]
pub(super) const FUNCTIONS: &[Builtin] = &[
    ("+", 0..=MANY, "number...) The sum.", |_, args| fold(ZERO, args, add)),
    ("*", 0..=MANY, "number...) The product.", |_, args| fold(ONE, args, multiply)),
    ("-", 1..=MANY, "number...) The first less the others; of one number, its negation.", |_, args| fold_inverse(ZERO, args, subtract)),
    ("/", 1..=MANY, "number...) The first divided by the others: an integer if integers divide exactly, else a real.", |_, args| fold_inverse(ONE, args, divide)),
    ("1+", 1..=1, "number) One more.", |_, args| add(&args[0], &ONE)),
    ("1-", 1..=1, "number) One less.", |_, args| subtract(&args[0], &ONE)),
    ("mod", 2..=2, "number divisor) The remainder, with the sign of the divisor.", |_, args| modulo(&args[0], &args[1])),
    ("rem", 2..=2, "number divisor) The remainder, with the sign of the number.", |_, args| remainder(&args[0], &args[1])),
    ("abs", 1..=1, "number) The number without its sign.", |_, args| abs(&args[0])),
    ("signum", 1..=1, "number) -1, 0 or 1, after its sign.", |_, args| Ok(Value::Int(sign(&args[0])? as i64))),
    ("min", 1..=MANY, "number...) The smallest.", |_, args| extreme(args, Ordering::Less)),
    ("max", 1..=MANY, "number...) The largest.", |_, args| extreme(args, Ordering::Greater)),
    ("gcd", 0..=MANY, "integer...) The greatest common divisor.", |_, args| fold(ZERO, args, gcd)),
    ("floor", 1..=2, "number [divisor]) The quotient, rounded down.", |_, args| quotient(args, Rounding::Down)),
    ("ceiling", 1..=2, "number [divisor]) The quotient, rounded up.", |_, args| quotient(args, Rounding::Up)),
    ("truncate", 1..=2, "number [divisor]) The quotient, rounded towards zero.", |_, args| quotient(args, Rounding::TowardsZero)),
    ("round", 1..=2, "number [divisor]) The nearest integer to the quotient; a half goes to the even one.", |_, args| quotient(args, Rounding::Nearest)),
    ("float", 1..=1, "number) The number as a real.", |_, args| real(number(&args[0])?)),
    ("sqrt", 1..=1, "number) The square root.", |_, args| real(number(&args[0])?.sqrt())),
    ("exp", 1..=1, "number) e to that power.", |_, args| real(number(&args[0])?.exp())),
    ("log", 1..=2, "number [base]) The logarithm, natural unless a base is given.", |_, args| log(args)),
    ("expt", 2..=2, "base power) The base to that power.", |_, args| expt(&args[0], &args[1])),
    ("<", 1..=MANY, "number...) Whether each is less than the next.", |_, args| ordered(args, Ordering::is_lt)),
    (">", 1..=MANY, "number...) Whether each is greater than the next.", |_, args| ordered(args, Ordering::is_gt)),
    ("<=", 1..=MANY, "number...) Whether none is greater than the next.", |_, args| ordered(args, Ordering::is_le)),
    (">=", 1..=MANY, "number...) Whether none is less than the next.", |_, args| ordered(args, Ordering::is_ge)),
    ("zero? zerop", 1..=1, "number) Whether it is zero.", |_, args| Ok(sign(&args[0])?.is_eq().into())),
    ("plus? plusp", 1..=1, "number) Whether it is above zero.", |_, args| Ok(sign(&args[0])?.is_gt().into())),
    ("minus? minusp", 1..=1, "number) Whether it is below zero.", |_, args| Ok(sign(&args[0])?.is_lt().into())),
    ("even? evenp", 1..=1, "integer) Whether it is even.", |_, args| Ok((integer(&args[0])? % 2 == 0).into())),
    ("odd? oddp", 1..=1, "integer) Whether it is odd.", |_, args| Ok((integer(&args[0])? % 2 != 0).into())),
];

type Operation = fn(&Value, &Value) -> Result<Value, Error>;

pub fn number(value: &Value) -> Result<f64, Error> {
    value.as_number().ok_or_else(|| value.mismatch("a number"))
}

pub fn integer(value: &Value) -> Result<i64, Error> {
    match value {
        Value::Int(n) => Ok(*n),
        other => Err(other.mismatch("an integer")),
    }
}

/// A count or an index.
pub fn natural(value: &Value) -> Result<usize, Error> {
    usize::try_from(integer(value)?).map_err(|_| value.mismatch("0 or more"))
}

fn overflow() -> Error {
    Error::new("integer overflow").with_help("integers have 64 bits; reals such as 1.0 go further")
}

fn real(x: f64) -> Result<Value, Error> {
    match x {
        _ if x.is_nan() => Err(Error::new("the result is not a real number")),
        _ if x.is_infinite() => Err(Error::new("the result is too large for a real")),
        _ => Ok(Value::Real(x)),
    }
}

fn fold(start: Value, args: &[Value], operation: Operation) -> Result<Value, Error> {
    args.iter()
        .try_fold(start, |total, next| operation(&total, next))
}

fn fold_inverse(identity: Value, args: &[Value], operation: Operation) -> Result<Value, Error> {
    match args {
        [only] => operation(&identity, only),
        _ => fold(args[0].clone(), &args[1..], operation),
    }
}

fn combine(
    a: &Value,
    b: &Value,
    integers: fn(i64, i64) -> Option<i64>,
    reals: fn(f64, f64) -> f64,
) -> Result<Value, Error> {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => integers(*a, *b).map(Value::Int).ok_or_else(overflow),
        _ => real(reals(number(a)?, number(b)?)),
    }
}

pub fn add(a: &Value, b: &Value) -> Result<Value, Error> {
    combine(a, b, i64::checked_add, |a, b| a + b)
}

pub fn subtract(a: &Value, b: &Value) -> Result<Value, Error> {
    combine(a, b, i64::checked_sub, |a, b| a - b)
}

fn multiply(a: &Value, b: &Value) -> Result<Value, Error> {
    combine(a, b, i64::checked_mul, |a, b| a * b)
}

fn remainder(a: &Value, b: &Value) -> Result<Value, Error> {
    if sign(b)?.is_eq() {
        return Err(Error::new("division by zero"));
    }
    combine(a, b, |a, b| Some(a.wrapping_rem(b)), |a, b| a % b)
}

fn divide(a: &Value, b: &Value) -> Result<Value, Error> {
    match remainder(a, b)? {
        Value::Int(0) => combine(a, b, i64::checked_div, |a, b| a / b),
        _ => real(number(a)? / number(b)?),
    }
}

fn modulo(a: &Value, b: &Value) -> Result<Value, Error> {
    let rest = remainder(a, b)?;
    if sign(&rest)? == sign(b)?.reverse() {
        add(&rest, b)
    } else {
        Ok(rest)
    }
}

fn abs(value: &Value) -> Result<Value, Error> {
    if sign(value)?.is_lt() {
        subtract(&ZERO, value)
    } else {
        Ok(value.clone())
    }
}

fn gcd(a: &Value, b: &Value) -> Result<Value, Error> {
    let (mut a, mut b) = (integer(a)?, integer(b)?);
    while b != 0 {
        (a, b) = (b, a.wrapping_rem(b));
    }
    abs(&Value::Int(a))
}

fn log(args: &[Value]) -> Result<Value, Error> {
    if let Some(bad) = args
        .iter()
        .find(|arg| !sign(arg).is_ok_and(Ordering::is_gt))
    {
        return Err(bad.mismatch("a number above zero"));
    }
    let x = number(&args[0])?;
    real(match args.get(1) {
        Some(base) => x.log10() / number(base)?.log10(),
        None => x.ln(),
    })
}

fn expt(base: &Value, power: &Value) -> Result<Value, Error> {
    match (base, power) {
        (Value::Int(base), Value::Int(power)) if let Ok(power) = u32::try_from(*power) => {
            base.checked_pow(power).map(Value::Int).ok_or_else(overflow)
        }
        _ => real(number(base)?.powf(number(power)?)),
    }
}

#[derive(Clone, Copy)]
enum Rounding {
    Down,
    Up,
    TowardsZero,
    Nearest,
}

fn quotient(args: &[Value], rounding: Rounding) -> Result<Value, Error> {
    let divisor = args.get(1).unwrap_or(&ONE);
    let whole = match (&args[0], divisor) {
        (&Value::Int(a), &Value::Int(b)) if b != 0 => {
            let (a, b) = (i128::from(a) * i128::from(b.signum()), i128::from(b).abs());
            let (below, rest) = (a.div_euclid(b), a.rem_euclid(b));
            below
                + i128::from(match rounding {
                    Rounding::Down => false,
                    Rounding::Up => rest > 0,
                    Rounding::TowardsZero => rest > 0 && a < 0,
                    Rounding::Nearest => 2 * rest > b || 2 * rest == b && below % 2 != 0,
                })
        }
        _ => {
            let x = number(&divide(&args[0], divisor)?)?;
            (match rounding {
                Rounding::Down => x.floor(),
                Rounding::Up => x.ceil(),
                Rounding::TowardsZero => x.trunc(),
                Rounding::Nearest => x.round_ties_even(),
            }) as i128
        }
    };
    i64::try_from(whole).map(Value::Int).map_err(|_| overflow())
}

fn compare(a: &Value, b: &Value) -> Result<Ordering, Error> {
    a.compare_numbers(b)
        .ok_or_else(|| if a.as_number().is_none() { a } else { b }.mismatch("a number"))
}

fn sign(value: &Value) -> Result<Ordering, Error> {
    compare(value, &ZERO)
}

fn ordered(args: &[Value], holds: fn(Ordering) -> bool) -> Result<Value, Error> {
    number(&args[0])?;
    let mut all = true;
    for pair in args.windows(2) {
        all &= holds(compare(&pair[0], &pair[1])?);
    }
    Ok(all.into())
}

fn extreme(args: &[Value], better: Ordering) -> Result<Value, Error> {
    let best = args.iter().try_fold(&args[0], |best, next| {
        Ok(if compare(next, best)? == better {
            next
        } else {
            best
        })
    });
    best.cloned()
}
