//! What is legal in a production, but probably not meant.

use crate::lisp::{Form, Value};
use crate::rules::syntax::{Source, is_variable, is_wildcard};

impl Source {
    /// Each warning starts with its place.
    pub fn warnings(&self) -> Vec<String> {
        let (mut variables, mut sentences) = (Vec::new(), String::new());
        let mut waiting = vec![self.form.clone()];
        while let Some(form) = waiting.pop() {
            let items = form.items().unwrap_or_default();
            if let [
                head,
                Form {
                    value: Value::Str(text),
                    ..
                },
            ] = &items[..]
                && head.symbol().is_some_and(|head| head.name() == "Say")
            {
                sentences += text;
            }
            waiting.extend(items.into_iter().rev());
            if let Some(name) = form
                .symbol()
                .filter(|&name| is_variable(name) && !is_wildcard(name))
            {
                variables.push((name, form.span));
            }
        }
        let mut warnings = Vec::new();
        for (name, span) in &variables {
            let is_said = sentences
                .split(['{', '}', ' '])
                .any(|word| word == name.name());
            if !is_said && variables.iter().filter(|other| other.0 == *name).count() == 1 {
                warnings.push(format!(
                    "{span}: {name} is never used; write $ if that is meant"
                ));
            }
        }
        if self.examples.is_empty() && !self.actions.is_empty() {
            warnings.push(format!(
                "{}: {} has no examples",
                self.name.span, self.name.symbol
            ));
        }
        warnings
    }
}
