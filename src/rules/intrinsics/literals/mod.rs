//! Material signatures and diagrams, turned into the plain tests that their macros stand for.

mod diagram;
mod material;

use shakmaty::{Color, Role};

use super::natives::Entry;
use crate::lisp::{Error, Value};

#[rustfmt::skip]
pub(super) const NATIVES: &[Entry] = &[
    ("MaterialTest", 2, 2, material::test, "(MaterialTest signature options) The code that Material stands for."),
    ("DiagramTest", 2, 2, diagram::test, "(DiagramTest men options) The code that Diagram stands for."),
];

/// The options that say whose men the capitals, or the first half of a signature, are.
const OWNERS: [&str; 5] = [":white", ":black", ":either", ":act", ":pas"];

struct Options(Vec<String>);

impl Options {
    fn read(list: &Value, others: &[&str]) -> Result<Options, Error> {
        let given = list.to_vec().ok_or_else(|| list.mismatch("a list"))?;
        let given = Vec::from_iter(given.iter().map(Value::plain));
        let known = [&OWNERS, others].concat();
        if let Some(odd) = given.iter().find(|option| !known.contains(&&***option)) {
            let help = format!("the options are {}", known.join(", "));
            return Err(Error::new(format!("{odd} is not an option here")).with_help(help));
        }
        let options = Options(given);
        match OWNERS.iter().filter(|owner| options.has(owner)).count() {
            0 | 1 => Ok(options),
            _ => Err(Error::new(format!(
                "give only one of {}",
                OWNERS.join(", ")
            ))),
        }
    }

    fn has(&self, option: &str) -> bool {
        self.0.iter().any(|given| given == option)
    }

    /// The test for the owner that is asked for, made of those for each colour.
    fn for_owner(&self, usual: &str, test: impl Fn(Color) -> Value) -> Value {
        let by_turn = |side: Color| call("if", [call("WhiteMoves", []), test(side), test(!side)]);
        let owner = OWNERS.into_iter().find(|owner| self.has(owner));
        match owner.unwrap_or(usual) {
            ":white" => test(Color::White),
            ":black" => test(Color::Black),
            ":act" => by_turn(Color::White),
            ":pas" => by_turn(Color::Black),
            _ => call("or", Color::ALL.map(&test)),
        }
    }
}

fn call(name: &str, arguments: impl IntoIterator<Item = Value>) -> Value {
    Value::list([Value::named(name)].into_iter().chain(arguments))
}

/// The code for the men of a side: all of them, or those of one kind.
fn men(side: Color, role: Option<Role>) -> Value {
    const KINDS: [&str; 6] = ["Pawns", "Knights", "Bishops", "Rooks", "Queens", "Kings"];
    let all = call(side.fold_wb("WhiteMen", "BlackMen"), []);
    match role {
        Some(role) => call("Intersect", [all, call(KINDS[role as usize - 1], [])]),
        None => all,
    }
}
