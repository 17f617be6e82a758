//! Parameter lists: reading them, and binding them to arguments.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::eval::Code;
use super::function::MANY;
use super::scope::Scope;
use super::value::Cons;
use super::{Context, Error, Symbol, Value, limits};

#[derive(Default)]
pub struct Parameters {
    pub written: Value,
    required: Vec<Required>,
    optional: Vec<Optional>,
    rest: Option<Symbol>,
    keys: Vec<Optional>,
}

enum Required {
    Name(Symbol),
    /// Takes a list apart, as in `(defmacro for ((name from to) &body body) ...)`.
    Pattern(Box<Parameters>),
}

struct Optional {
    name: Symbol,
    default: Option<Arc<Cons>>,
    /// A variable that says whether the argument was given.
    given: Option<Symbol>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Section {
    Required,
    Optional,
    Rest,
    Keys,
}

impl Parameters {
    pub fn parse(list: Code) -> Result<Parameters, Error> {
        Parameters::parse_nested(list, 0)
    }

    fn parse_nested(list: Code, depth: usize) -> Result<Parameters, Error> {
        if !matches!(list.car, Value::Nil | Value::Cons(_)) || depth > limits::NESTING {
            return Err(list.blame(list.car.mismatch("a list of parameters")));
        }
        let mut parameters = Parameters {
            written: list.car.clone(),
            ..Parameters::default()
        };
        let mut section = Section::Required;
        let mut cells = list.car.cells();
        while let Some(cell) = cells.next() {
            let misplaced = || cell.blame(Error::new(format!("misplaced {}", cell.car.brief())));
            match (section_started_by(cell)?, section) {
                (Some(next), _) if next <= section => return Err(misplaced()),
                (Some(next), _) => {
                    section = next;
                    if next == Section::Rest {
                        parameters.rest = Some(variable_name(cells.next().ok_or_else(misplaced)?)?);
                    }
                }
                (None, Section::Required) => parameters.required.push(match cell.car {
                    Value::Cons(_) => {
                        Required::Pattern(Box::new(Parameters::parse_nested(cell, depth + 1)?))
                    }
                    _ => Required::Name(variable_name(cell)?),
                }),
                (None, Section::Optional) => parameters.optional.push(Optional::parse(cell)?),
                (None, Section::Rest) => return Err(misplaced()),
                (None, Section::Keys) => parameters.keys.push(Optional::parse(cell)?),
            }
        }
        match cells.rest {
            Value::Nil => {}
            Value::Symbol(name) if section < Section::Rest => parameters.rest = Some(*name),
            _ => return Err(list.blame(list.car.mismatch("a list of parameters"))),
        }
        Ok(parameters)
    }

    pub fn arity(&self) -> RangeInclusive<usize> {
        let least = self.required.len();
        let is_open = self.rest.is_some() || !self.keys.is_empty();
        least..=if is_open {
            MANY
        } else {
            least + self.optional.len()
        }
    }

    /// The names, when every parameter is required and plain.
    pub fn plain_names(&self) -> Option<Vec<Symbol>> {
        let names = self.required.iter().map(|parameter| match parameter {
            Required::Name(name) => Some(*name),
            Required::Pattern(_) => None,
        });
        (*self.arity().end() == self.required.len()).then(|| names.collect())?
    }

    /// Adds the parameters to `scope`. The caller has checked the number of arguments.
    pub fn bind(
        &self,
        cx: &mut Context,
        args: Vec<Value>,
        mut scope: Scope,
    ) -> Result<Scope, Error> {
        let mut args = args.into_iter();
        for (parameter, value) in self.required.iter().zip(args.by_ref()) {
            scope = match parameter {
                Required::Name(name) => cx.bind(scope, *name, value),
                Required::Pattern(pattern) => {
                    cx.nested(|cx| pattern.destructure(cx, &value, scope))?
                }
            };
        }
        for parameter in &self.optional {
            scope = parameter.bind(cx, args.next(), scope)?;
        }
        if let Some(name) = self.rest {
            let rest = cx.list(args.as_slice().to_vec())?;
            scope = cx.bind(scope, name, rest);
        }
        if !self.keys.is_empty() {
            let names: Vec<_> = self.keys.iter().map(|key| key.name.name()).collect();
            for (key, value) in self
                .keys
                .iter()
                .zip(keyword_arguments(args.as_slice(), &names)?)
            {
                scope = key.bind(cx, value.cloned(), scope)?;
            }
        }
        Ok(scope)
    }

    pub fn destructure(
        &self,
        cx: &mut Context,
        list: &Value,
        scope: Scope,
    ) -> Result<Scope, Error> {
        match list.to_vec() {
            Some(items) if self.arity().contains(&items.len()) => self.bind(cx, items, scope),
            _ => Err(list.mismatch(&format!("a list like {}", self.written.brief()))),
        }
    }
}

impl Optional {
    fn parse(cell: Code) -> Result<Optional, Error> {
        let parts = match cell.car {
            Value::Cons(_) => cell.parts(1..=3, "(name default)")?,
            _ => vec![cell],
        };
        Ok(Optional {
            name: variable_name(parts[0])?,
            default: parts.get(1).copied().cloned(),
            given: parts.get(2).copied().map(variable_name).transpose()?,
        })
    }

    fn bind(
        &self,
        cx: &mut Context,
        argument: Option<Value>,
        scope: Scope,
    ) -> Result<Scope, Error> {
        let is_given = argument.is_some();
        let value = match (argument, &self.default) {
            (None, Some(default)) => cx.eval(default, &scope)?,
            (argument, _) => argument.unwrap_or_default(),
        };
        let scope = cx.bind(scope, self.name, value);
        Ok(match self.given {
            Some(name) => cx.bind(scope, name, is_given.into()),
            None => scope,
        })
    }
}

fn section_started_by(cell: Code) -> Result<Option<Section>, Error> {
    let Value::Symbol(symbol) = cell.car else {
        return Ok(None);
    };
    match symbol.name() {
        "&optional" => Ok(Some(Section::Optional)),
        "&rest" | "&body" => Ok(Some(Section::Rest)),
        "&key" => Ok(Some(Section::Keys)),
        name if name.starts_with('&') => {
            Err(cell.blame(cell.car.mismatch("&optional, &rest, &body or &key")))
        }
        _ => Ok(None),
    }
}

/// The symbol in a place where a new name belongs.
pub fn variable_name(cell: Code) -> Result<Symbol, Error> {
    match &cell.car {
        Value::Symbol(name) if !name.is_keyword() => Ok(*name),
        other => Err(cell.blame(other.mismatch("a name"))),
    }
}

/// The value given for each of `names` in arguments such as `:key f :test g`.
pub fn keyword_arguments<'a>(
    args: &'a [Value],
    names: &[&str],
) -> Result<Vec<Option<&'a Value>>, Error> {
    let mut found = vec![None; names.len()];
    for pair in args.chunks(2) {
        let given = match pair[0] {
            Value::Symbol(symbol) => symbol.name().strip_prefix(':'),
            _ => None,
        };
        let Some(index) = names.iter().position(|&name| Some(name) == given) else {
            return Err(pair[0].mismatch(&format!(":{}", names.join(" or :"))));
        };
        let value = pair
            .get(1)
            .ok_or_else(|| Error::new(format!("{} needs a value", pair[0])))?;
        found[index].get_or_insert(value);
    }
    Ok(found)
}
