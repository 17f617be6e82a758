//! The evaluator. Whatever is in tail position comes back as a [`Step`], so it takes no stack.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::function::{Action, Function, Primitive};
use super::scope::{Local, Scope};
use super::value::Cons;
use super::{Context, Error, Form, Span, Symbol, Value, builtins, suggest};

/// An expression. It is passed as the cell that holds it, because the cell knows its place.
pub type Code<'a> = &'a Arc<Cons>;

/// What is left to do.
pub enum Step {
    Done(Value),
    Eval(Arc<Cons>, Scope),
    Call(Value, Vec<Value>),
}

impl Context<'_> {
    pub(super) fn eval(&mut self, code: Code, scope: &Scope) -> Result<Value, Error> {
        match &code.car {
            Value::Cons(_) => self.nested(|cx| {
                let step = cx.start(code, scope)?;
                cx.drive(step)
            }),
            Value::Symbol(name) => self.variable(*name, scope),
            constant => Ok(constant.clone()),
        }
        .map_err(|error| code.blame(error))
    }

    pub(super) fn finish(&mut self, step: Step) -> Result<Value, Error> {
        self.nested(|cx| cx.drive(step))
    }

    /// Evaluates all forms but the last, which is left as a tail.
    pub(super) fn sequence<'c>(
        &mut self,
        forms: impl IntoIterator<Item = Code<'c>>,
        scope: &Scope,
    ) -> Result<Step, Error> {
        let mut forms = forms.into_iter().peekable();
        while let Some(form) = forms.next() {
            if forms.peek().is_none() {
                return self.tail(form, scope);
            }
            self.eval(form, scope)?;
        }
        Ok(Step::Done(Value::Nil))
    }

    /// Evaluates all forms, and gives the value of the last.
    pub(super) fn eval_all(&mut self, forms: &[Code], scope: &Scope) -> Result<Value, Error> {
        forms
            .iter()
            .try_fold(Value::Nil, |_, form| self.eval(form, scope))
    }

    pub(super) fn tail(&mut self, code: Code, scope: &Scope) -> Result<Step, Error> {
        match code.car {
            Value::Cons(_) => Ok(Step::Eval(code.clone(), scope.clone())),
            _ => self.eval(code, scope).map(Step::Done),
        }
    }

    fn drive(&mut self, mut step: Step) -> Result<Value, Error> {
        // The last form that has a place takes the blame for those that have none.
        let mut place: Option<Arc<Cons>> = None;
        loop {
            let next = match step {
                Step::Done(value) => return Ok(value),
                Step::Call(function, args) => self.enter(&function, args),
                Step::Eval(code, scope) => {
                    let next = self.start(&code, &scope);
                    if code.span().is_some() {
                        place = Some(code);
                    }
                    next
                }
            };
            step = next.map_err(|error| match &place {
                Some(code) => code.blame(error),
                None => error,
            })?;
        }
    }

    fn start(&mut self, code: Code, scope: &Scope) -> Result<Step, Error> {
        self.charge(1)?;
        let Value::Cons(form) = &code.car else {
            return self.tail(code, scope);
        };
        let operator = match form.car {
            Value::Symbol(name) => self.function(name, scope),
            _ => self.eval(form, scope).and_then(|value| match value {
                Value::Function(function) => Ok(function),
                other => Err(other
                    .mismatch("a function")
                    .with_help("a list of data needs a quote: '(1 2 3)")),
            }),
        }
        .map_err(|error| form.blame(error))?;
        match &*operator {
            Function::Macro(..) => Ok(Step::Eval(
                self.expand_fully(&operator, code, scope)?,
                scope.clone(),
            )),
            Function::Primitive(Primitive {
                action: Action::Special(special),
                ..
            }) => {
                let args = form.cdr.proper_cells()?;
                operator.check_arity(args.len())?;
                special(self, &args, scope)
            }
            Function::Primitive(Primitive {
                action: Action::Declaration(declare),
                name,
                ..
            }) => {
                self.unsealed(format_args!("use `{name}`"))?;
                declare(&Form::in_cell(code, &Span::nowhere()), self.host()).map(Step::Done)
            }
            _ => {
                let mut cells = form.cdr.cells();
                let mut args = Vec::new();
                for cell in cells.by_ref() {
                    args.push(self.eval(cell, scope)?);
                }
                if cells.rest.is_true() {
                    return Err(code.car.mismatch("a call without a dot"));
                }
                self.apply(&operator, args)
            }
        }
    }

    fn enter(&mut self, function: &Value, args: Vec<Value>) -> Result<Step, Error> {
        self.charge(1)?;
        match function {
            Value::Function(function) => self.apply(function, args),
            Value::Symbol(name) => {
                let function = self.function(*name, &Scope::default())?;
                self.apply(&function, args)
            }
            other => Err(other.mismatch("a function")),
        }
    }

    fn apply(&mut self, function: &Function, args: Vec<Value>) -> Result<Step, Error> {
        function.check_arity(args.len())?;
        match function {
            Function::Closure(lambda, scope) => {
                let scope = lambda.parameters.bind(self, args, scope.clone())?;
                self.sequence(lambda.body.cells(), &scope)
            }
            Function::Primitive(Primitive {
                action: Action::Native(native),
                ..
            }) => native(self, &args).map(Step::Done),
            Function::Primitive(Primitive {
                action: Action::Tail(native),
                ..
            }) => native(self, &args),
            _ => Err(
                Error::new(format!("{function} cannot be called as a function"))
                    .with_help("wrap it in a lambda"),
            ),
        }
    }

    pub(super) fn variable(&self, name: Symbol, scope: &Scope) -> Result<Value, Error> {
        match self.lookup(name, scope) {
            Some(value) => Ok(value),
            None if name.is_keyword() => Ok(Value::Symbol(name)),
            None => Err(self.unknown("variable", name, scope)),
        }
    }

    pub(super) fn lookup(&self, name: Symbol, scope: &Scope) -> Option<Value> {
        if let Some(local) = scope.find(name).next() {
            return Some(local.value());
        }
        match self.rebound.iter().rfind(|(rebound, _)| *rebound == name) {
            Some((_, value)) => Some(value.clone()),
            None => self.interpreter().global(name),
        }
    }

    /// The innermost binding that is a function, so that a variable called `list` hides no call.
    pub(super) fn function(&self, name: Symbol, scope: &Scope) -> Result<Arc<Function>, Error> {
        self.find_function(name, scope)
            .ok_or_else(|| match self.lookup(name, scope) {
                Some(value) => Error::new(format!(
                    "`{name}` is not a function: its value is {}",
                    value.brief()
                )),
                None => self.unknown("function", name, scope),
            })
    }

    pub(super) fn find_function(&self, name: Symbol, scope: &Scope) -> Option<Arc<Function>> {
        let rebound = self
            .rebound
            .iter()
            .rev()
            .filter(|(rebound, _)| *rebound == name);
        for value in scope
            .find(name)
            .map(Local::value)
            .chain(rebound.map(|(_, value)| value.clone()))
        {
            if let Value::Function(function) = value {
                return Some(function);
            }
        }
        self.interpreter().operator(name).cloned()
    }

    pub(super) fn unknown(&self, kind: &str, name: Symbol, scope: &Scope) -> Error {
        let error = Error::new(format!("unknown {kind} `{name}`"));
        if let Some(special) = builtins::find(name) {
            return error.with_help(format!("it is a special form: {}", special.help()));
        }
        let known = scope
            .names()
            .into_iter()
            .chain(self.interpreter().names())
            .chain(["nil", "t"]);
        match suggest(name.name(), known) {
            Some(other) => error.with_help(format!("did you mean `{other}`?")),
            None => error,
        }
    }
}

impl Cons {
    /// The parts of a piece of syntax, such as a binding, which should look like `shape`.
    pub(super) fn parts(
        &self,
        count: RangeInclusive<usize>,
        shape: &str,
    ) -> Result<Vec<Code<'_>>, Error> {
        match self.car.proper_cells() {
            Ok(parts) if count.contains(&parts.len()) => Ok(parts),
            _ => Err(self.blame(self.car.mismatch(shape))),
        }
    }
}
