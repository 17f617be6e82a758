//! The functions and special forms that every interpreter starts with.

mod format;
pub(super) mod lists;
pub(super) mod numbers;
mod sequences;
mod strings;
mod system;
pub(super) mod tables;

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::function::{Action, Function, Primitive};
use super::{Context, Error, Symbol, Value, special};

type BuiltinFn = fn(&mut Context, &[Value]) -> Result<Value, Error>;

/// Its spellings, separated by spaces; its arity; a line of help that follows the name; its code.
type Builtin<F = BuiltinFn> = (&'static str, RangeInclusive<usize>, &'static str, F);

const TABLES: [&[Builtin]; 6] = [
    numbers::FUNCTIONS,
    lists::FUNCTIONS,
    sequences::FUNCTIONS,
    tables::FUNCTIONS,
    strings::FUNCTIONS,
    system::FUNCTIONS,
];

static BUILTINS: LazyLock<FxHashMap<Symbol, Arc<Function>>> = LazyLock::new(|| {
    let mut all = FxHashMap::default();
    register(&mut all, &TABLES, |f| Action::Native(Box::new(f)));
    register(&mut all, &[system::TAIL_FUNCTIONS], Action::Tail);
    register(&mut all, &special::TABLES, Action::Special);
    all
});

pub fn find(name: Symbol) -> Option<&'static Arc<Function>> {
    BUILTINS.get(&name)
}

pub fn names() -> impl Iterator<Item = Symbol> {
    BUILTINS.keys().copied()
}

fn register<F: Copy>(
    all: &mut FxHashMap<Symbol, Arc<Function>>,
    tables: &[&[Builtin<F>]],
    action: fn(F) -> Action,
) {
    for (spellings, arity, help, code) in tables.iter().copied().flatten() {
        for name in spellings.split(' ').map(Symbol::new) {
            let gap = if help.starts_with(')') { "" } else { " " };
            let help = format!("({name}{gap}{help}");
            let primitive = Primitive {
                name,
                help,
                arity: arity.clone(),
                action: action(*code),
            };
            let earlier = all.insert(name, Arc::new(Function::Primitive(primitive)));
            debug_assert!(earlier.is_none(), "{name} is defined twice");
        }
    }
}
