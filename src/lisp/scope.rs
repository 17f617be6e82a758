//! Local variables: a chain that closures share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::function::{Function, Lambda};
use super::{Symbol, Value, memory};

/// The local variables visible at some place, innermost first.
#[derive(Clone, Default)]
pub struct Scope(Option<Arc<Link>>);

struct Link {
    entry: Entry,
    outer: Scope,
}

enum Entry {
    Variable(Variable),
    /// The functions of one `labels`. They become closures only when looked up, because a
    /// closure stored in its own scope would never be freed.
    Functions(Vec<(Symbol, Arc<Lambda>)>),
}

pub struct Variable {
    name: Symbol,
    value: Mutex<Value>,
    /// The evaluation that made the variable. A sealed one may change only its own.
    pub owner: u64,
}

/// What a local name stands for.
pub enum Local<'a> {
    Variable(&'a Variable),
    Function(Value),
}

impl Scope {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn with_variable(self, name: Symbol, value: Value, owner: u64) -> Scope {
        self.with(Entry::Variable(Variable {
            name,
            value: Mutex::new(value),
            owner,
        }))
    }

    pub fn with_functions(self, functions: Vec<(Symbol, Arc<Lambda>)>) -> Scope {
        self.with(Entry::Functions(functions))
    }

    fn with(self, entry: Entry) -> Scope {
        memory::acquire();
        Scope(Some(Arc::new(Link { entry, outer: self })))
    }

    /// Every binding of `name`, innermost first.
    pub fn find(&self, name: Symbol) -> impl Iterator<Item = Local<'_>> {
        self.links().filter_map(move |link| match &link.entry {
            Entry::Variable(variable) => {
                (variable.name == name).then_some(Local::Variable(variable))
            }
            Entry::Functions(functions) => {
                let (_, lambda) = functions.iter().find(|(known, _)| *known == name)?;
                let closure = Function::Closure(lambda.clone(), Scope(Some(link.clone())));
                Some(Local::Function(closure.into()))
            }
        })
    }

    pub fn names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for link in self.links() {
            match &link.entry {
                Entry::Variable(variable) => names.push(variable.name.name()),
                Entry::Functions(functions) => {
                    names.extend(functions.iter().map(|(name, _)| name.name()))
                }
            }
        }
        names
    }

    fn links(&self) -> impl Iterator<Item = &Arc<Link>> {
        std::iter::successors(self.0.as_ref(), |link| link.outer.0.as_ref())
    }
}

impl Local<'_> {
    pub fn value(self) -> Value {
        match self {
            Local::Variable(variable) => variable.value().clone(),
            Local::Function(function) => function,
        }
    }
}

impl Variable {
    pub fn value(&self) -> MutexGuard<'_, Value> {
        self.value.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let entry = std::mem::replace(&mut self.entry, Entry::Functions(Vec::new()));
        memory::release((entry, std::mem::take(&mut self.outer)));
    }
}
