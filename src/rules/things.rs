//! Chess values inside Lisp, and their passage to and from the matcher's words.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use shakmaty::{Bitboard, Square};

use super::word::{Played, Type, Word};
use super::world::World;
use crate::board::{Man, Position};
use crate::lisp::{Error, HostValue, Symbol, Value};

#[derive(Clone, Debug)]
pub(crate) enum Thing {
    Square(Square),
    Man(Man),
    /// The position outlives the scene, so a move kept in a variable still prints and plays.
    Move(Played, Box<Position>),
    Set(Bitboard),
    Position(Box<Position>),
    Instance(Symbol, Vec<(Symbol, Value)>),
}

/// The squares of a value that is a set.
pub(crate) fn set_in(value: &Value) -> Option<Bitboard> {
    match value.as_host()? {
        Thing::Set(set) => Some(*set),
        _ => None,
    }
}

impl From<Thing> for Value {
    fn from(thing: Thing) -> Value {
        Value::Host(Arc::new(thing))
    }
}

impl HostValue for Thing {
    fn type_name(&self) -> &'static str {
        match self {
            Thing::Square(_) => "square",
            Thing::Man(_) => "man",
            Thing::Move(..) => "move",
            Thing::Set(_) => "set of squares",
            Thing::Position(_) => "position",
            Thing::Instance(..) => "instance",
        }
    }

    fn same(&self, other: &dyn HostValue) -> bool {
        match (self, (other as &dyn Any).downcast_ref()) {
            (Thing::Square(a), Some(Thing::Square(b))) => a == b,
            (Thing::Man(a), Some(Thing::Man(b))) => a == b,
            (Thing::Move(a, _), Some(Thing::Move(b, _))) => a.m == b.m,
            (Thing::Set(a), Some(Thing::Set(b))) => a == b,
            (Thing::Position(a), Some(Thing::Position(b))) => a.repeats(b),
            (Thing::Instance(a, these), Some(Thing::Instance(b, those))) => {
                a == b && these.iter().zip(those).all(|(x, y)| x.1.same(&y.1))
            }
            _ => false,
        }
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Thing::Square(square) => write!(f, "{square}"),
            Thing::Man(man) => write!(f, "{man}"),
            Thing::Move(played, position) => match position.move_like(played.m) {
                Some(m) => f.write_str(&position.san(m)),
                None => write!(f, "{:?}", played.m),
            },
            Thing::Set(set) => {
                let squares: Vec<_> = set.into_iter().map(|s| s.to_string()).collect();
                write!(f, "{{{}}}", squares.join(" "))
            }
            Thing::Position(position) => write!(f, "#<position {}>", position.fen()),
            Thing::Instance(kind, slots) => {
                write!(f, "#<{kind}")?;
                slots
                    .iter()
                    .try_for_each(|(_, value)| write!(f, " {value}"))?;
                f.write_str(">")
            }
        }
    }
}

impl World {
    /// The Lisp value of a word. Instances need their kind: see `Program::value_of`.
    pub(super) fn to_value(&self, word: u64, of: Type) -> Value {
        match of {
            Type::Truth => Value::from(word != 0),
            Type::Int => Value::Int(f64::unpack(word) as i64),
            Type::Real => Value::Real(f64::unpack(word)),
            Type::Square => Thing::Square(Square::unpack(word)).into(),
            Type::Man => Thing::Man(Man::unpack(word)).into(),
            Type::Set => Thing::Set(Bitboard::unpack(word)).into(),
            Type::Move => {
                let played = Played::unpack(word);
                Thing::Move(played, Box::new(*self.position(played.scene))).into()
            }
            Type::Any => self.boxed[word as usize].clone(),
            Type::Instance(_) => Value::Nil,
        }
    }

    /// The word for a Lisp value. A man passes for its square, and either for a set of one.
    pub(super) fn word_of(&mut self, value: &Value, wanted: Type) -> Result<u64, Error> {
        let word = match (wanted, value.as_host::<Thing>()) {
            (Type::Truth, _) => Some(value.is_true().pack()),
            (Type::Int | Type::Real, _) => value.as_number().map(f64::pack),
            (Type::Square, Some(Thing::Square(square))) => Some(square.pack()),
            (Type::Square, Some(Thing::Man(man))) => Some(man.square.pack()),
            (Type::Man, Some(Thing::Man(man))) => Some(man.pack()),
            (Type::Set, Some(Thing::Set(set))) => Some(set.pack()),
            (Type::Set, Some(Thing::Square(square))) => Some(1 << *square as u32),
            (Type::Set, Some(Thing::Man(man))) => Some(1 << man.square as u32),
            (Type::Move, Some(Thing::Move(played, position))) => {
                let known = self.scenes.get(played.scene.0 as usize);
                let scene = match known.filter(|scene| scene.position == **position) {
                    Some(scene) => scene.id,
                    None => self.adopt(**position, None),
                };
                Some(Played { scene, ..*played }.pack())
            }
            (Type::Any, _) => {
                self.boxed.push(value.clone());
                Some(self.boxed.len() as u64 - 1)
            }
            _ => None,
        };
        word.ok_or_else(|| Error::new(format!("expected {}, not {value}", wanted.in_words())))
    }
}
