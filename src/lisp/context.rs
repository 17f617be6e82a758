//! The state of one running evaluation, and the guards on it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::eval::Step;
use super::macros::Expansions;
use super::memory::Meter;
use super::scope::Scope;
use super::{Error, Host, Interpreter, Signal, Symbol, Value, limits};

/// Steps between looks at the memory and the host's wish to stop.
const CHECK_INTERVAL: u64 = 256;
const STACK_RED_ZONE: usize = 256 << 10;
const STACK_SEGMENT: usize = 4 << 20;
/// Bytes of text that cost as much as a step.
const BYTES_PER_STEP: usize = 16;

/// A running evaluation, as a native function sees it.
pub struct Context<'a> {
    access: Access<'a>,
    host: &'a mut dyn Host,
    /// Tells this evaluation's variables from those made before it.
    pub(super) id: u64,
    steps: u64,
    step_limit: u64,
    next_check: u64,
    depth: usize,
    pub(super) meter: Meter,
    /// `*starred*` globals that a `let` has rebound, innermost last.
    pub(super) rebound: Vec<(Symbol, Value)>,
    /// The block being left by `return`, and its value.
    pub(super) leaving: Option<(i64, Value)>,
    pub(super) expansions: Expansions,
    symbols_generated: u64,
}

pub(super) enum Access<'a> {
    Open(&'a mut Interpreter),
    Sealed(&'a Interpreter),
}

impl Drop for Context<'_> {
    fn drop(&mut self) {
        self.host.note_steps(self.steps);
    }
}

impl<'a> Context<'a> {
    pub(super) fn new(access: Access<'a>, host: &'a mut dyn Host) -> Context<'a> {
        let step_limit = match &access {
            Access::Open(interpreter) => interpreter.step_limit.unwrap_or(u64::MAX),
            Access::Sealed(_) => limits::SEALED_STEPS,
        };
        Context {
            access,
            host,
            id: unique(),
            steps: 0,
            step_limit,
            next_check: 0,
            depth: 0,
            meter: Meter::start(),
            rebound: Vec::new(),
            leaving: None,
            expansions: Expansions::default(),
            symbols_generated: 0,
        }
    }

    /// What the embedding program passed in.
    pub fn host(&mut self) -> &mut dyn std::any::Any {
        self.host
    }

    /// Calls a function, or the global function that a symbol names.
    pub fn call(&mut self, function: &Value, args: &[Value]) -> Result<Value, Error> {
        self.finish(Step::Call(function.clone(), args.to_vec()))
    }

    /// Whether changes that outlive the evaluation are forbidden.
    pub fn is_sealed(&self) -> bool {
        matches!(self.access, Access::Sealed(_))
    }

    pub fn interpreter(&self) -> &Interpreter {
        match &self.access {
            Access::Open(interpreter) => interpreter,
            Access::Sealed(interpreter) => interpreter,
        }
    }

    /// The right to make a lasting change. `what` completes "cannot ...".
    pub(super) fn unsealed(
        &mut self,
        what: impl std::fmt::Display,
    ) -> Result<&mut Interpreter, Error> {
        match &mut self.access {
            Access::Open(interpreter) => Ok(interpreter),
            Access::Sealed(_) => Err(Error::new(format!("cannot {what} here"))
                .with_help("code that a production runs may change only its own local variables")),
        }
    }

    pub(super) fn bind(&self, scope: Scope, name: Symbol, value: Value) -> Scope {
        scope.with_variable(name, value, self.id)
    }

    /// Counts work done, and stops a program that has run out of steps or memory.
    pub(super) fn charge(&mut self, steps: usize) -> Result<(), Error> {
        self.steps = self.steps.saturating_add(steps as u64);
        if self.steps > self.next_check {
            self.check()
        } else {
            Ok(())
        }
    }

    pub(super) fn charge_text(&mut self, bytes: usize) -> Result<(), Error> {
        self.charge(bytes / BYTES_PER_STEP)
    }

    #[cold]
    fn check(&mut self) -> Result<(), Error> {
        if self.steps > self.step_limit {
            let error = Error::new(format!("gave up after {} steps", self.step_limit));
            let is_patience_over = !self.is_sealed() && self.interpreter().is_rehearsing();
            let error = error.signalling(is_patience_over.then_some(Signal::OutOfBudget));
            return Err(error.with_help("is there a loop that never ends?"));
        }
        if self.host.is_cancelled() {
            return Err(Error::cancelled());
        }
        self.next_check = self
            .steps
            .saturating_add(CHECK_INTERVAL)
            .min(self.step_limit);
        self.meter.reserve(0)
    }

    /// Runs `inner` one level deeper, on a stack that is sure to have room.
    pub(super) fn nested<T>(
        &mut self,
        inner: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.depth == limits::DEPTH {
            let error = Error::new(format!("recursion deeper than {} levels", limits::DEPTH));
            return Err(error.with_help("does the function have a case that stops?"));
        }
        self.charge(1)?;
        self.depth += 1;
        let result = stacker::maybe_grow(STACK_RED_ZONE, STACK_SEGMENT, || inner(self));
        self.depth -= 1;
        result
    }

    /// The elements of a proper list, charged for.
    pub(super) fn items(&mut self, list: &Value) -> Result<Vec<Value>, Error> {
        let items: Vec<_> = list.checked_cells()?.map(|cell| cell.car.clone()).collect();
        self.charge(items.len())?;
        Ok(items)
    }

    /// A new list, if there is memory for it.
    pub(super) fn list(&mut self, items: Vec<Value>) -> Result<Value, Error> {
        self.meter.reserve(items.len())?;
        self.charge(items.len())?;
        Ok(Value::dotted(items, Value::Nil))
    }

    /// A new string, if there is memory for it.
    pub(super) fn string(&mut self, text: &str) -> Result<Value, Error> {
        self.charge_text(text.len())?;
        let string = text.into();
        self.meter.track(&string)?;
        Ok(Value::Str(string))
    }

    pub(super) fn generate_symbol(&mut self) -> Symbol {
        // What a sealed evaluation prints must not depend on the other threads.
        let counter = match &mut self.access {
            Access::Open(interpreter) => &mut interpreter.symbols_generated,
            Access::Sealed(_) => &mut self.symbols_generated,
        };
        *counter += 1;
        Symbol::generated(unique(), *counter)
    }
}

/// A positive number that no other call returns.
pub(super) fn unique() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
