//! Notices when one file takes over a name from another, so that it never happens in silence.

use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use crate::lisp::{Span, Symbol};

/// Where each name of a library was last defined.
#[derive(Clone, Default)]
pub(super) struct Owners {
    known: im::HashMap<(Space, Symbol), Owner, FxBuildHasher>,
    /// What the latest change to the library took over, in words.
    pub conflicts: Vec<String>,
    /// Counts changes, which tells a file loaded again from a name that it defines twice.
    change: u32,
    /// The first pack to post each kind, and where it does.
    posters: im::HashMap<Symbol, (PathBuf, Span), FxBuildHasher>,
}

/// Names in different spaces do not clash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Space {
    Production,
    Goal,
    Sign,
    /// A function, macro or variable.
    Global,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    BuiltIn,
    File,
    /// Typed at the REPL, where replacing one's own work is the point.
    Typed,
}

#[derive(Clone)]
struct Owner {
    span: Span,
    origin: Origin,
    change: u32,
}

impl Owners {
    pub fn begin_change(&mut self) {
        self.change += 1;
        self.conflicts.clear();
    }

    pub fn is_built_in(&self, space: Space, name: Symbol) -> bool {
        let owner = self.known.get(&(space, name));
        owner.is_some_and(|owner| owner.origin == Origin::BuiltIn)
    }

    /// Records that a pack posts a kind. If another does too, each would read the other's instances.
    pub fn post(&mut self, kind: Symbol, span: &Span, pack: &Path) {
        let (first, there) = self
            .posters
            .entry(kind)
            .or_insert_with(|| (pack.into(), span.clone()));
        if first != pack && !is_same_file(span.file(), there.file()) {
            self.conflicts.push(format!(
                "{span}: {kind} is also posted at {there}, and whatever reads it gets both"
            ));
        }
    }

    /// Records a definition, and a conflict if it replaces one that its author may not know of.
    pub fn claim(&mut self, space: Space, name: Symbol, span: &Span, origin: Origin) {
        let (span, change) = (span.clone(), self.change);
        let new = Owner {
            span,
            origin,
            change,
        };
        let Some(old) = self.known.insert((space, name), new.clone()) else {
            return;
        };
        let (here, there) = (&new.span, &old.span);
        let is_same_place = (here.line(), here.column()) == (there.line(), there.column());
        let is_meant = match (old.origin, origin) {
            (Origin::BuiltIn, Origin::BuiltIn) => false,
            // An edited copy of a built-in file defines that file's functions again.
            (Origin::BuiltIn, _) => space == Space::Production || base(here) == base(there),
            (_, Origin::Typed) => true,
            _ => is_same_file(here.file(), there.file()) && (old.change != change || is_same_place),
        };
        if !is_meant {
            self.conflicts.push(match old.origin {
                Origin::BuiltIn if origin != Origin::BuiltIn => replaces_built_in(name, here),
                _ => format!("{here}: {name} replaces the {name} of {there}"),
            });
        }
    }
}

pub(super) fn replaces_built_in(name: Symbol, span: &Span) -> String {
    format!("{span}: {name} replaces the built-in {name}, for every production that uses it")
}

fn is_same_file(this: &str, that: &str) -> bool {
    // Opening a pipe again would wait for a writer.
    let are_files = Path::new(this).is_file() && Path::new(that).is_file();
    this == that || (are_files && same_file::is_same_file(this, that).unwrap_or(false))
}

fn base(span: &Span) -> Option<&std::ffi::OsStr> {
    Path::new(span.file()).file_name()
}
