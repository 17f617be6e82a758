//! A chess reasoner: it finds the tactic in a bare position, proves it and says why.
