//! How each special form and built-in of the Lisp compiles inside a production.

use super::code::{Expr, Operator};
use super::lower::{Lowered, Lowering, Miss, Typed, constant, convert, lambda, number};
use crate::lisp::{Error, Form, Value};
use crate::rules::syntax::{self, unknown};
use crate::rules::world::{Type, Word};

const FALSE: Typed = (Expr::Const(0), Type::Truth);

impl Lowering<'_> {
    pub(super) fn special(
        &mut self,
        head: &str,
        args: &[Form],
        form: &Form,
        as_test: bool,
    ) -> Lowered {
        match (head, args) {
            ("quote", [quoted]) => Ok(constant(&quoted.value, &quoted.span)),
            ("progn", _) => self.body(args, as_test),
            ("and" | "or", _) => self.junction(head == "and", args, as_test),
            ("if" | "when", [test, then]) | ("if", [test, then, _]) => {
                let test = self.lower_as(test, Type::Truth)?;
                let then = self.nested(then, as_test)?;
                let otherwise = args.get(2).map_or(Ok(FALSE), |f| self.nested(f, as_test))?;
                branch(test, then, otherwise, form)
            }
            ("unless", [test, then]) => {
                let test = self.lower_as(test, Type::Truth)?;
                branch(test, FALSE, self.nested(then, as_test)?, form)
            }
            ("cond", _) => self.cond(args, form, as_test),
            ("let" | "let*", [bindings, body @ ..]) => {
                let bindings = bindings.items().ok_or(Miss::Interpreted)?;
                let at_once = if head == "let" { bindings.len() } else { 1 };
                self.lets(&bindings, at_once, body, as_test)
            }
            _ => Err(Miss::Interpreted),
        }
    }

    /// `None` for a built-in that has no compiled form.
    pub(crate) fn builtin(
        &mut self,
        head: &str,
        args: &[Form],
        form: &Form,
    ) -> Result<Option<Typed>, Miss> {
        let zero = || Expr::Const(0.0.pack());
        let test = match (head, args) {
            ("not", [test]) => self.lower_as(test, Type::Truth)?.negated(),
            ("=" | "eq" | "eq?", [a, b]) => self.equality(a, b, form)?,
            ("/=" | "neq?", [a, b]) => self.equality(a, b, form)?.negated(),
            ("<", [a, b]) | (">", [b, a]) => self.comparison(Operator::Less, a, b)?,
            ("<=", [a, b]) | (">=", [b, a]) => self.comparison(Operator::AtMost, a, b)?,
            ("plus?" | "plusp", [a]) => {
                number(Operator::Less, zero(), self.lower_as(a, Type::Real)?)
            }
            ("minus?" | "minusp", [a]) => {
                number(Operator::Less, self.lower_as(a, Type::Real)?, zero())
            }
            ("zero?" | "zerop", [a]) => {
                number(Operator::Equal, self.lower_as(a, Type::Real)?, zero())
            }
            ("CallAfter", [played, test]) => Expr::After(Box::new([
                self.lower_as(played, Type::Move)?,
                self.thunk(test)?,
            ])),
            ("CallAfterPass", [test]) => Expr::AfterPass(Box::new(self.thunk(test)?)),
            ("FoldMen" | "FoldSquares", _) => return self.fold(head == "FoldMen", args).map(Some),
            ("Slot", [instance, slot]) => return self.slot(instance, slot).map(Some),
            _ => return self.arithmetic(head, args, form),
        };
        Ok(Some((test, Type::Truth)))
    }

    fn arithmetic(
        &mut self,
        head: &str,
        args: &[Form],
        form: &Form,
    ) -> Result<Option<Typed>, Miss> {
        let operator = match (head, args.len()) {
            ("+", 1..) => Operator::Add,
            ("-", 1..) => Operator::Subtract,
            ("*", 1..) | ("/", 2..) => Operator::Multiply,
            ("min", 1..) => Operator::Min,
            ("max", 1..) | ("abs", 1) => Operator::Max,
            _ => return Ok(None),
        };
        let mut of = if head == "/" { Type::Real } else { Type::Int };
        let mut terms = Vec::new();
        for arg in args {
            let typed = self.lower(arg)?;
            if typed.1 != Type::Int {
                of = Type::Real;
            }
            terms.push(convert(typed, Type::Real, arg)?);
        }
        let negative = |term| number(Operator::Subtract, Expr::Const(0.0.pack()), term);
        let first = terms.remove(0);
        let expr = match head {
            "-" if terms.is_empty() => negative(first),
            "abs" => {
                let register = self.register();
                let read = || Expr::Read(register);
                Expr::Let(
                    register,
                    Box::new([first, number(operator, read(), negative(read()))]),
                )
            }
            "/" => terms.into_iter().fold(first, |left, right| {
                Expr::Divide(Box::new([left, right]), Box::new(form.span.clone()))
            }),
            _ => terms
                .into_iter()
                .fold(first, |left, right| number(operator, left, right)),
        };
        Ok(Some((expr, of)))
    }

    fn comparison(&mut self, operator: Operator, a: &Form, b: &Form) -> Result<Expr, Miss> {
        Ok(number(
            operator,
            self.lower_as(a, Type::Real)?,
            self.lower_as(b, Type::Real)?,
        ))
    }

    fn equality(&mut self, a: &Form, b: &Form, form: &Form) -> Result<Expr, Miss> {
        same(self.lower(a)?, self.lower(b)?, form)
    }

    fn junction(&mut self, is_and: bool, args: &[Form], as_test: bool) -> Lowered {
        let mut tests = Vec::new();
        for arg in args {
            let typed = self.nested(arg, as_test)?;
            // Outside a test, `and` and `or` yield one of their arguments, whatever it is.
            if !as_test && typed.1 != Type::Truth {
                return Err(Miss::Interpreted);
            }
            tests.push(convert(typed, Type::Truth, arg)?);
        }
        Ok((
            if is_and {
                Expr::And(tests)
            } else {
                Expr::Or(tests)
            },
            Type::Truth,
        ))
    }

    fn cond(&mut self, cases: &[Form], form: &Form, as_test: bool) -> Lowered {
        let mut lowered = Vec::new();
        for case in cases {
            let items = case.items().unwrap_or_default();
            let (test, body) = items.split_first().ok_or(Miss::Interpreted)?;
            lowered.push((self.lower_as(test, Type::Truth)?, self.body(body, as_test)?));
        }
        let chain = |otherwise, (test, then)| branch(test, then, otherwise, form);
        lowered.into_iter().rev().try_fold(FALSE, chain)
    }

    /// Binds `at_once` names at a time: all of them for `let`, one for `let*`.
    fn lets(&mut self, bindings: &[Form], at_once: usize, body: &[Form], as_test: bool) -> Lowered {
        if bindings.is_empty() {
            return self.body(body, as_test);
        }
        let mut bound = Vec::new();
        for binding in &bindings[..at_once] {
            let items = binding.items().unwrap_or_default();
            let [name, value] = &items[..] else {
                return Err(Miss::Interpreted);
            };
            // A starred global is rebound for every function called, which only the interpreter does.
            let name = name.symbol().filter(|name| !name.name().starts_with('*'));
            bound.push((name.ok_or(Miss::Interpreted)?, self.lower(value)?));
        }
        self.with_bindings(bound, |this| {
            this.lets(&bindings[at_once..], at_once, body, as_test)
        })
    }

    fn thunk(&mut self, form: &Form) -> Result<Expr, Miss> {
        let (_, body) = lambda(form, 0)?;
        Ok(convert(self.body(&body, true)?, Type::Truth, form)?)
    }

    fn slot(&mut self, instance: &Form, slot: &Form) -> Lowered {
        let (row, Type::Instance(kind)) = self.lower(instance)? else {
            return Err(Miss::Interpreted);
        };
        let quoted = slot.items().unwrap_or_default();
        let name = match &quoted[..] {
            [quote, name] if matches!(&quote.value, Value::Symbol(s) if s.name() == "quote") => {
                name
            }
            _ => {
                return Err(
                    Error::at(&slot.span, "expected a quoted slot name, such as 'Man").into(),
                );
            }
        };
        let (index, of) = slot_named(&self.kinds[kind].slots, &syntax::name(name)?)?;
        Ok((Expr::Slot(Box::new(row), index), of))
    }
}

pub(crate) fn slot_named(
    slots: &[(crate::lisp::Symbol, Type)],
    name: &syntax::Name,
) -> Result<(usize, Type), Error> {
    let index = slots.iter().position(|(slot, _)| *slot == name.symbol);
    let index = index.ok_or_else(|| unknown("slot", name, slots.iter().map(|s| s.0.name())))?;
    Ok((index, slots[index].1))
}

pub(crate) fn same((a, this): Typed, (b, that): Typed, form: &Form) -> Result<Expr, Miss> {
    match (this, that) {
        _ if this.is_number() && that.is_number() => Ok(number(Operator::Equal, a, b)),
        (Type::Any | Type::Instance(_), _) | (_, Type::Any) => Err(Miss::Interpreted),
        _ if this == that => Ok(Expr::Same(this, Box::new([a, b]))),
        _ => {
            let message = format!("{} never equals {}", this.in_words(), that.in_words());
            let error = Error::at(&form.span, message);
            Err(Miss::Wrong(match this == Type::Man || that == Type::Man {
                true => error.with_help("QAtSq gives a man's square"),
                false => error,
            }))
        }
    }
}

fn branch(test: Expr, then: Typed, otherwise: Typed, form: &Form) -> Lowered {
    if matches!(test, Expr::Const(1)) {
        return Ok(then);
    }
    let of = match (then.1, otherwise.1) {
        (this, that) if this == that => this,
        (this, that) if this.is_number() && that.is_number() => Type::Real,
        _ => Type::Any,
    };
    let parts = [
        test,
        convert(then, of, form)?,
        convert(otherwise, of, form)?,
    ];
    Ok((Expr::If(Box::new(parts)), of))
}
