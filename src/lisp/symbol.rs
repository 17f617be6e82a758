//! Interned names.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// A name that is cheap to copy and compare.
#[derive(Clone, Copy)]
pub struct Symbol {
    entry: &'static Entry,
    /// Zero for ordinary symbols. Generated ones differ only here, so they cost no memory.
    serial: u64,
}

struct Entry {
    name: &'static str,
    hash: u64,
}

/// The low bits of a generated symbol's serial are the number that it prints with.
const SHOWN_BITS: u32 = 20;
const SHOWN_MASK: u64 = (1 << SHOWN_BITS) - 1;

impl Symbol {
    /// The symbol with this name.
    pub fn new(name: &str) -> Symbol {
        static TABLE: LazyLock<Mutex<FxHashMap<&str, &Entry>>> = LazyLock::new(Mutex::default);
        let mut table = TABLE.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = table.get(name).copied().unwrap_or_else(|| {
            let name: &'static str = Box::leak(name.into());
            let hash = FxBuildHasher.hash_one(name);
            let entry: &'static Entry = Box::leak(Box::new(Entry { name, hash }));
            table.insert(name, entry);
            entry
        });
        Symbol { entry, serial: 0 }
    }

    /// The name as written. Symbols from `gensym` share one name yet are all different.
    pub fn name(self) -> &'static str {
        self.entry.name
    }

    /// Whether this is a `:keyword`, which evaluates to itself.
    pub fn is_keyword(self) -> bool {
        self.name().starts_with(':')
    }

    /// Whether the name is written like `*this*`.
    pub(super) fn is_starred(self) -> bool {
        let name = self.name();
        name.starts_with('*') && name.ends_with('*') && name.len() > 2
    }

    pub(super) fn generated(unique: u64, shown: u64) -> Symbol {
        let serial = unique << SHOWN_BITS | shown & SHOWN_MASK;
        Symbol {
            serial,
            ..Symbol::new("#:g")
        }
    }

    /// The hidden variable that marks the block of this name.
    pub(super) fn block_label(self) -> Symbol {
        Symbol {
            serial: !self.serial,
            ..self
        }
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Symbol) -> bool {
        std::ptr::eq(self.entry, other.entry) && self.serial == other.serial
    }
}

impl Eq for Symbol {}

impl Hash for Symbol {
    // Not the address, so that maps of symbols iterate in the same order in every run.
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.entry.hash ^ self.serial);
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.serial {
            0 => f.pad(self.name()),
            serial => write!(f, "{}{}", self.name(), serial & SHOWN_MASK),
        }
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
