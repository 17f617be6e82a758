//! A library: Lisp files loaded one after another, and the program that they compile to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::natives::chess_interpreter;
use super::program::Program;
use super::syntax::{self, Goal, Source};
use super::world::World;
use crate::board::{Position, Values};
use crate::lisp::{Error, Form, Interpreter, Symbol, Value};

static PRODUCTIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/productions");

/// The files that every library starts with, in order.
const FOUNDATION: [&str; 2] = ["prelude.lisp", "basics.lisp"];

/// A set of productions, checked and compiled. Cloning is cheap.
#[derive(Clone)]
pub struct Library {
    /// In the order of loading, which decides ties between productions.
    sources: Vec<Source>,
    pub(crate) program: Arc<Program>,
}

/// A library being changed. Nothing is kept unless all of the change compiles.
struct Draft {
    interpreter: Interpreter,
    world: World,
    sources: Vec<Source>,
    goals: Vec<Goal>,
    declared: Vec<Symbol>,
}

impl Library {
    /// The library that ships with Zwischen.
    pub fn builtin() -> Result<Library, Error> {
        let mut draft = Draft::founded()?;
        let mut files = Vec::new();
        for family in PRODUCTIONS.dirs() {
            files.extend(family.files().map(|file| file.path()));
        }
        files.sort();
        files
            .into_iter()
            .try_for_each(|path| draft.run_embedded(path))?;
        draft.finish()
    }

    /// The prelude and `PnBasic` alone, which know no tactics.
    pub fn basic() -> Result<Library, Error> {
        Draft::founded()?.finish()
    }

    /// Loads files, and folders of `.lisp` files. A production replaces any of the same name.
    /// After an error the library is as it was.
    pub fn load(&mut self, paths: &[impl AsRef<Path>]) -> Result<(), Error> {
        self.load_listing(paths).map(drop)
    }

    /// As [`Library::load`], and names the productions that were declared.
    pub(crate) fn load_listing(
        &mut self,
        paths: &[impl AsRef<Path>],
    ) -> Result<Vec<Symbol>, Error> {
        let mut draft = self.draft(Position::default());
        for path in paths {
            for file in lisp_files(path.as_ref())? {
                draft.interpreter.load(&file, &mut draft.world)?;
                draft.collect()?;
            }
        }
        let declared = std::mem::take(&mut draft.declared);
        *self = draft.finish()?;
        Ok(declared)
    }

    /// Loads ChessLisp text as [`Library::load`] does a file. `name` is for error messages.
    pub fn load_text(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let run =
            |interpreter: &mut Interpreter, world: &mut World| interpreter.run(name, text, world);
        self.evaluate(&mut Position::default(), run).map(drop)
    }

    /// Runs Lisp with `position` as the present one, and keeps what it defines, declares and sets.
    pub(crate) fn evaluate(
        &mut self,
        position: &mut Position,
        run: impl FnOnce(&mut Interpreter, &mut World) -> Result<Value, Error>,
    ) -> Result<Value, Error> {
        let mut draft = self.draft(*position);
        let value = run(&mut draft.interpreter, &mut draft.world)?;
        let present = *draft.world.position(draft.world.here);
        draft.collect()?;
        *self = draft.finish()?;
        *position = present;
        Ok(value)
    }

    fn draft(&self, position: Position) -> Draft {
        Draft {
            interpreter: self.program.interpreter.clone(),
            world: World::new(position, self.program.values, u64::MAX),
            sources: self.sources.clone(),
            goals: self.program.goals.clone(),
            declared: Vec::new(),
        }
    }
}

impl Draft {
    fn founded() -> Result<Draft, Error> {
        let mut draft = Draft {
            interpreter: chess_interpreter(),
            world: World::new(Position::default(), Values::default(), u64::MAX),
            sources: Vec::new(),
            goals: Vec::new(),
            declared: Vec::new(),
        };
        FOUNDATION
            .iter()
            .try_for_each(|name| draft.run_embedded(Path::new(name)))?;
        Ok(draft)
    }

    fn run_embedded(&mut self, path: &Path) -> Result<(), Error> {
        let name = format!("productions/{}", path.display());
        let text = PRODUCTIONS
            .get_file(path)
            .and_then(|file| file.contents_utf8());
        let text = text.ok_or_else(|| Error::new(format!("{name} is not built in")))?;
        self.interpreter.run(&name, text, &mut self.world)?;
        self.collect()
    }

    /// Takes in what the Lisp has declared since the last call.
    fn collect(&mut self) -> Result<(), Error> {
        for form in std::mem::take(&mut self.world.declared) {
            let head = form
                .items()
                .and_then(|items| items.first().and_then(Form::symbol));
            if head.is_some_and(|head| head.name() == "Goal") {
                replace_or_add(&mut self.goals, syntax::goal(&form)?, |goal| {
                    goal.name.symbol
                });
            } else {
                let source = syntax::production(&form)?;
                self.declared.push(source.name.symbol);
                replace_or_add(&mut self.sources, source, |s| s.name.symbol);
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Library, Error> {
        let program = Program::link(
            self.interpreter,
            self.world.values,
            &self.sources,
            self.goals,
        )?;
        Ok(Library {
            sources: self.sources,
            program: Arc::new(program),
        })
    }
}

fn replace_or_add<T, K: PartialEq>(items: &mut Vec<T>, item: T, key: impl Fn(&T) -> K) {
    match items.iter().position(|known| key(known) == key(&item)) {
        Some(index) => items[index] = item,
        None => items.push(item),
    }
}

/// A file, or a folder's `.lisp` files by name: its own first, then those of its subfolders.
pub(crate) fn lisp_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let order = |entry: &walkdir::DirEntry| (entry.path().is_dir(), entry.file_name().to_owned());
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = walkdir::WalkDir::new(path)
        .follow_links(true)
        .sort_by_key(order);
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| Error::new(format!("cannot read a folder: {error}")))?;
        let is_lisp = entry
            .path()
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("lisp"));
        if is_lisp && entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    match files.is_empty() {
        true => Err(Error::new(format!(
            "{} holds no .lisp file",
            path.display()
        ))),
        false => Ok(files),
    }
}
