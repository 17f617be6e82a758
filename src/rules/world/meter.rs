//! What each production costs and yields, counted only when someone asks.

use std::ops::AddAssign;
use std::time::{Duration, Instant};

/// Time and look-ahead leave out those of the productions that this one needed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Account {
    pub time: Duration,
    /// The positions that its look-ahead made.
    pub looked: u64,
    pub runs: u64,
    /// The runs that posted something.
    pub matches: u64,
    pub plans: u64,
    /// The plans that the search took up, and the proofs claimed with one of them.
    pub tried: u64,
    pub proofs: u64,
}

pub(crate) struct Meter {
    /// One for each production.
    pub accounts: Vec<Account>,
    /// A production that posts nothing, as if the library were without it.
    left_out: Option<usize>,
    running: Vec<usize>,
    /// The clock and the budget when an account was last charged.
    read: (Instant, u64),
}

impl Meter {
    pub fn new(productions: usize, left_out: Option<usize>) -> Meter {
        Meter {
            accounts: vec![Account::default(); productions],
            left_out,
            running: Vec::new(),
            read: (Instant::now(), 0),
        }
    }

    /// Notes that a production starts. False if it is left out, and must not.
    pub fn admit(&mut self, production: usize, visited: u64) -> bool {
        if self.left_out == Some(production) {
            return false;
        }
        self.charge(visited);
        self.running.push(production);
        true
    }

    /// Notes that the latest production has ended, with so many rows and so many plans among them.
    pub fn discharge(&mut self, rows: usize, plans: usize, visited: u64) {
        self.charge(visited);
        let account = &mut self.accounts[self.running.pop().expect("it was admitted")];
        account.runs += 1;
        account.matches += u64::from(rows > 0);
        account.plans += plans as u64;
    }

    fn charge(&mut self, visited: u64) {
        let now = Instant::now();
        if let Some(&production) = self.running.last() {
            self.accounts[production].time += now - self.read.0;
            self.accounts[production].looked += visited - self.read.1;
        }
        self.read = (now, visited);
    }
}

impl AddAssign<&Account> for Account {
    fn add_assign(&mut self, other: &Account) {
        self.time += other.time;
        self.looked += other.looked;
        self.runs += other.runs;
        self.matches += other.matches;
        self.plans += other.plans;
        self.tried += other.tried;
        self.proofs += other.proofs;
    }
}
