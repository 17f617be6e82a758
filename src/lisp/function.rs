//! Everything that can stand at the head of a form.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::eval::{Code, Step};
use super::parameters::Parameters;
use super::scope::Scope;
use super::{Context, Error, Form, Symbol, Value};

/// The upper end of an arity that has none.
pub const MANY: usize = usize::MAX;

pub enum Function {
    Closure(Arc<Lambda>, Scope),
    Macro(Arc<Lambda>, Scope),
    Primitive(Primitive),
}

/// The code of a function or macro written in Lisp.
pub struct Lambda {
    pub name: Symbol,
    pub parameters: Parameters,
    pub documentation: Option<Arc<str>>,
    /// The list of forms.
    pub body: Value,
}

/// A function or form written in Rust.
pub struct Primitive {
    pub name: Symbol,
    pub help: String,
    pub arity: RangeInclusive<usize>,
    pub action: Action,
}

pub type NativeFn = dyn Fn(&mut Context, &[Value]) -> Result<Value, Error> + Send + Sync;
pub type TailFn = fn(&mut Context, &[Value]) -> Result<Step, Error>;
pub type SpecialFn = fn(&mut Context, &[Code], &Scope) -> Result<Step, Error>;
pub type DeclarationFn = fn(&Form, &mut dyn std::any::Any) -> Result<Value, Error>;

pub enum Action {
    Native(Box<NativeFn>),
    /// A function that ends by handing work back to the evaluator, as `apply` does.
    Tail(TailFn),
    Special(SpecialFn),
    Declaration(DeclarationFn),
}

impl Function {
    pub fn name(&self) -> Symbol {
        match self {
            Function::Closure(lambda, _) | Function::Macro(lambda, _) => lambda.name,
            Function::Primitive(primitive) => primitive.name,
        }
    }

    pub fn arity(&self) -> RangeInclusive<usize> {
        match self {
            Function::Closure(lambda, _) | Function::Macro(lambda, _) => lambda.parameters.arity(),
            Function::Primitive(primitive) => primitive.arity.clone(),
        }
    }

    /// How it is called and what it does.
    pub fn help(&self) -> String {
        match self {
            Function::Closure(lambda, _) | Function::Macro(lambda, _) => {
                let usage = Value::cons(
                    Value::Symbol(lambda.name),
                    lambda.parameters.written.clone(),
                );
                match &lambda.documentation {
                    Some(documentation) => format!("{usage} {documentation}"),
                    None => usage.to_string(),
                }
            }
            Function::Primitive(primitive) => primitive.help.clone(),
        }
    }

    /// Whether it takes evaluated arguments, unlike a macro or a special form.
    pub fn is_applicable(&self) -> bool {
        match self {
            Function::Closure(..) => true,
            Function::Macro(..) => false,
            Function::Primitive(primitive) => {
                matches!(primitive.action, Action::Native(_) | Action::Tail(_))
            }
        }
    }

    pub fn check_arity(&self, given: usize) -> Result<(), Error> {
        let arity = self.arity();
        if arity.contains(&given) {
            return Ok(());
        }
        let (wanted, last) = match arity.into_inner() {
            (least, MANY) => (format!("at least {least}"), least),
            (least, most) if least == most => (least.to_string(), least),
            (least, most) => (format!("{least} to {most}"), 2),
        };
        let plural = if last == 1 { "" } else { "s" };
        let message = format!(
            "`{}` takes {wanted} argument{plural}, got {given}",
            self.name()
        );
        Err(Error::new(message).with_help(self.help()))
    }
}

impl From<Function> for Value {
    fn from(function: Function) -> Value {
        Value::Function(Arc::new(function))
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self {
            Function::Macro(..) => "macro",
            _ if self.is_applicable() => "function",
            _ => "special form",
        };
        write!(f, "#<{kind} {}>", self.name())
    }
}
