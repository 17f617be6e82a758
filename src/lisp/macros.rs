//! Macro expansion and backquote.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::eval::Code;
use super::function::Function;
use super::scope::Scope;
use super::value::Cons;
use super::{Context, Error, Form, Span, Value, limits};

const REMEMBERED_EXPANSIONS: usize = 4096;

/// The calls already expanded, by address, so that a loop expands its macros once.
#[derive(Default)]
pub struct Expansions(FxHashMap<usize, Expansion>);

struct Expansion {
    /// Held so that no other call can take its address.
    _call: Arc<Cons>,
    by: Arc<Function>,
    result: Arc<Cons>,
}

impl Context<'_> {
    /// Expands a macro call until what is left is no macro call.
    pub(super) fn expand_fully(
        &mut self,
        by: &Arc<Function>,
        call: Code,
        scope: &Scope,
    ) -> Result<Arc<Cons>, Error> {
        let mut code = self.expand_remembered(by, call)?;
        for _ in 0..limits::EXPANSIONS {
            match self.macro_called_by(&code.car, scope) {
                Some(next) => code = self.expand_remembered(&next, &code)?,
                None => return Ok(code),
            }
        }
        Err(Error::new(format!(
            "`{}` is still a macro call after {} expansions",
            by.name(),
            limits::EXPANSIONS
        )))
    }

    pub(super) fn macro_called_by(&self, form: &Value, scope: &Scope) -> Option<Arc<Function>> {
        let Value::Cons(first) = form else {
            return None;
        };
        let Value::Symbol(name) = first.car else {
            return None;
        };
        self.find_function(name, scope)
            .filter(|function| matches!(**function, Function::Macro(..)))
    }

    fn expand_remembered(&mut self, by: &Arc<Function>, call: Code) -> Result<Arc<Cons>, Error> {
        let address = Arc::as_ptr(call).addr();
        if let Some(known) = self.expansions.0.get(&address)
            && Arc::ptr_eq(&known.by, by)
        {
            return Ok(known.result.clone());
        }
        let result = self.expand(by, call)?;
        if self.expansions.0.len() == REMEMBERED_EXPANSIONS {
            self.expansions.0.clear();
        }
        let expansion = Expansion {
            _call: call.clone(),
            by: by.clone(),
            result: result.clone(),
        };
        self.expansions.0.insert(address, expansion);
        Ok(result)
    }

    /// Expands a call of the macro `by` once.
    pub(super) fn expand(&mut self, by: &Function, call: Code) -> Result<Arc<Cons>, Error> {
        let (Function::Macro(lambda, scope), Value::Cons(form)) = (by, &call.car) else {
            return Ok(call.clone());
        };
        let args = self.items(&form.cdr)?;
        by.check_arity(args.len())?;
        let scope = lambda.parameters.bind(self, args, scope.clone())?;
        let step = self.sequence(lambda.body.cells(), &scope);
        let value = (step.and_then(|step| self.finish(step)))
            .map_err(|error| error.for_call_at(call.span()))?;
        match call.span() {
            Some(span) => Ok(self.locate(&value, span, &form.cdr, 0)?.to_cell()),
            None => Ok(Cons::new(value, Value::Nil, None, None)),
        }
    }

    /// Gives a place to code that a program made: that of the argument it came from, else `site`.
    pub(super) fn locate(
        &mut self,
        value: &Value,
        site: &Span,
        args: &Value,
        depth: usize,
    ) -> Result<Form, Error> {
        let placed = |span: &Span| Form {
            value: value.clone(),
            span: span.clone(),
        };
        let Value::Cons(first) = value else {
            // Atoms have no identity, so this is a guess, and not worth a long search.
            let argument = args.cells().take(16).find(|cell| cell.car.same(value));
            return Ok(placed(
                argument.and_then(|cell| cell.span()).unwrap_or(site),
            ));
        };
        if let Some(span) = first.list_span() {
            return Ok(placed(span));
        }
        if depth == limits::NESTING {
            return Err(Error::new(format!(
                "the expansion is nested more than {depth} levels deep"
            )));
        }
        let mut cells = value.cells();
        let mut items = Vec::new();
        for cell in cells.by_ref() {
            items.push(match cell.span() {
                Some(span) => Form::in_cell(cell, span),
                None => self.nested(|cx| cx.locate(&cell.car, site, args, depth + 1))?,
            });
        }
        self.charge(items.len())?;
        Ok(Form::dotted(items, cells.rest.clone(), site.clone()))
    }

    /// Fills in a backquoted template. `level` counts the backquotes around it beyond the first.
    pub(super) fn fill(
        &mut self,
        template: &Value,
        level: usize,
        scope: &Scope,
    ) -> Result<Value, Error> {
        let Value::Cons(first) = template else {
            return Ok(template.clone());
        };
        let inner_level = match (template.as_marked(), level) {
            (Some(("unquote", code)), 0) => return self.eval(code, scope),
            (Some(("unquote-splicing", _)), 0) => {
                return Err(first.blame(Error::new(",@ needs a list around it")));
            }
            (Some(("unquote" | "unquote-splicing", _)), _) => level - 1,
            (Some(("quasiquote", _)), _) => level + 1,
            _ => level,
        };
        self.nested(|cx| cx.fill_list(template, inner_level, scope))
    }

    fn fill_list(&mut self, template: &Value, level: usize, scope: &Scope) -> Result<Value, Error> {
        let mut cells = template.cells();
        let mut items = Vec::new();
        while let Some(cell) = cells.next() {
            match cell.car.as_marked() {
                Some(("unquote-splicing", code)) if level == 0 => {
                    let spliced = self.eval(code, scope)?;
                    items.extend(self.items(&spliced).map_err(|error| code.blame(error))?);
                    self.meter.reserve(items.len())?;
                }
                _ => items.push(self.fill(&cell.car, level, scope)?),
            }
            // `(a . ,b)` is read as `(a unquote b)`.
            if let Some(("unquote" | "unquote-splicing" | "quasiquote", _)) = cells.rest.as_marked()
            {
                break;
            }
        }
        self.charge(items.len())?;
        Ok(Value::dotted(items, self.fill(cells.rest, level, scope)?))
    }
}
