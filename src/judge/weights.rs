//! What the estimators count, and what each count is worth. `productions/weights.lisp` has the numbers.

use std::fmt::Write as _;

use crate::board::Values;
use crate::rules::{Library, WEIGHT_RANGE, WEIGHTS_VERSION};

/// Defines the terms, each with its title and its weights.
macro_rules! terms {
    ($($term:ident $title:literal [$($weight:ident)*])*) => {
        /// A heading under which `estimate` adds weights up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Term { $($term),* }

        impl Term {
            pub fn title(self) -> &'static str {
                match self { $(Term::$term => $title),* }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Weight { $($($weight,)*)* }

        impl Weight {
            pub const ALL: &[Weight] = &[$($(Weight::$weight,)*)*];

            pub fn name(self) -> &'static str {
                match self { $($(Weight::$weight => stringify!($weight),)*)* }
            }

            pub fn term(self) -> Term {
                match self { $($(Weight::$weight => Term::$term,)*)* }
            }
        }
    };
}

// Within a term, order matters: see `Weight::plus`.
terms! {
    Material "material" [PawnBonus KnightBonus BishopBonus RookBonus QueenBonus BishopPair
                         KnightWithPawns RookWithPawns RookPair PieceUp]
    Centre "centre" [PawnCentre KnightCentre BishopCentre RookCentre QueenCentre KingCentre
                     PawnAdvance MinorAtHome]
    Squares "squares" [PawnA2 PawnB2 PawnC2 PawnD2 PawnA3 PawnB3 PawnC3 PawnD3
                     PawnA4 PawnB4 PawnC4 PawnD4 PawnA5 PawnB5 PawnC5 PawnD5
                     PawnA6 PawnB6 PawnC6 PawnD6 PawnA7 PawnB7 PawnC7 PawnD7
                     KnightRank1 KnightRank2 KnightRank3 KnightRank4 KnightRank5 KnightRank6 KnightRank7 KnightRank8
                     KnightFileA KnightFileB KnightFileC KnightFileD
                     BishopRank1 BishopRank2 BishopRank3 BishopRank4 BishopRank5 BishopRank6 BishopRank7 BishopRank8
                     BishopFileA BishopFileB BishopFileC BishopFileD
                     RookRank1 RookRank2 RookRank3 RookRank4 RookRank5 RookRank6 RookRank7 RookRank8
                     RookFileA RookFileB RookFileC RookFileD
                     QueenRank1 QueenRank2 QueenRank3 QueenRank4 QueenRank5 QueenRank6 QueenRank7 QueenRank8
                     QueenFileA QueenFileB QueenFileC QueenFileD
                     KingRank1 KingRank2 KingRank3 KingRank4 KingRank5 KingRank6 KingRank7 KingRank8
                     KingFileA KingFileB KingFileC KingFileD]
    Tropism "king tropism" [KnightTropism BishopTropism RookTropism QueenTropism]
    Attack "attack" [PawnAttack0 PawnAttack1 PawnAttack2 PawnAttack3
                     MinorAttack0 MinorAttack1 MinorAttack2 MinorAttack3
                     HeavyAttack0 HeavyAttack1 HeavyAttack2 HeavyAttack3
                     KingAttack0 KingAttack1 KingAttack2 KingAttack3]
    Defence "defence" [PawnDefence0 PawnDefence1 PawnDefence2 PawnDefence3
                       MinorDefence0 MinorDefence1 MinorDefence2 MinorDefence3
                       HeavyDefence0 HeavyDefence1 HeavyDefence2 HeavyDefence3
                       KingDefence0 KingDefence1 KingDefence2 KingDefence3]
    Siege "siege of the king" [MinorSiege0 MinorSiege1 MinorSiege2 MinorSiege3
                               HeavySiege0 HeavySiege1 HeavySiege2 HeavySiege3]
    Mobility "mobility" [KnightMobility BishopMobility RookMobility QueenMobility
                         KnightCramped BishopCramped RookCramped QueenCramped
                         Pinned Contested Space CastlingRight RookShutIn]
    OpenFiles "open files" [OpenFile HalfOpenFile]
    SeventhRank "seventh rank" [SeventhRank]
    MinorPieces "minor pieces" [KnightOutpost BishopOutpost BishopPawns BishopBlockedPawns
                                LongDiagonal MinorBehindPawn MinorFarFromKing]
    Shelter "king shelter" [ShelterNear ShelterFar KingOnOpenFile KingInCorner ShelterAhead
                            Storm KingFarFromPawns]
    KingDanger "king danger" [KnightRaid BishopRaid RookRaid QueenRaid
                              KnightCheck BishopCheck RookCheck QueenCheck
                              ContactCheck RiskyCheck WeakRing Swarm SwarmWithQueen
                              ChecksWithSwarm NoFlight WingCover]
    Threats "threats" [PawnThreat PawnPushThreat MinorThreat MinorOnRook MinorOnQueen RookThreat
                       RookOnQueen KingThreat WeakPawn HangingPawn HangingPiece
                       PendingThreat DoubleThreat]
    PassedPawns "passed pawns" [Passed2 Passed3 Passed4 Passed5 Passed6 Passed7
                                PassedBlocked PassedEscort PassedOutrun PassedSafeStep
                                PassedFreePath PassedGuarded PassedPair PassedRookBehind
                                PassedOutside PassedUnstoppable]
    DoubledPawns "doubled pawns" [Doubled]
    IsolatedPawns "isolated pawns" [Isolated]
    PawnChains "pawn chains" [Supported Abreast ChainAdvance Backward WeakOnOpenFile]
    BareKing "bare king" [BareKingEdge BareKingNear BareKingCorner]
    Tempo "tempo" [Tempo]
    Drawish "drawish ending" [OppositeBishops OneWing LastPawn RookEnding PawnEnding]
}

impl Weight {
    /// The weight so many places further on in a run, such as from `Passed2` to `Passed7`.
    #[inline(always)]
    pub(super) fn plus(self, places: usize) -> Weight {
        Weight::ALL[self as usize + places]
    }
}

/// Weights are kept in tenths of their written unit, which makes them `Material`.
const TENTHS: f64 = 10.0;

/// The piece values, and a pair for each weight: its worth in the middlegame and in the ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    pub values: Values,
    pub(super) pairs: [[i32; 2]; Weight::ALL.len()],
}

impl Weights {
    /// What the library's files have set.
    pub fn of(library: &Library) -> Weights {
        let mut weights = Weights {
            values: library.program.values,
            pairs: [[0; 2]; Weight::ALL.len()],
        };
        for &weight in Weight::ALL {
            let declared = library.weights.get(weight.name());
            weights.set(weight, declared.unwrap_or_default());
        }
        weights
    }

    /// In hundredths of a pawn.
    pub fn get(&self, weight: Weight) -> [f64; 2] {
        self.pairs[weight as usize].map(|tenths| f64::from(tenths) / TENTHS)
    }

    /// In hundredths of a pawn, rounded to one decimal and kept within what a file may hold.
    pub fn set(&mut self, weight: Weight, pair: [f64; 2]) {
        let (least, most) = WEIGHT_RANGE.into_inner();
        self.pairs[weight as usize] = pair.map(|n| (n.clamp(least, most) * TENTHS).round() as i32);
    }

    /// The text of a file that sets all of these when it is loaded.
    pub fn to_lisp(&self) -> String {
        let values = self.values.listed().map(|pawns| pawns.to_string());
        let mut text = format!("(SetPieceValues {})\n\n", values.join(" "));
        text += ";; Hundredths of a pawn, in the middlegame and in the ending.\n";
        let _ = write!(text, "(Weights {WEIGHTS_VERSION}");
        for &weight in Weight::ALL {
            let [middlegame, ending] = self.get(weight);
            let _ = write!(text, "\n  ({} {middlegame} {ending})", weight.name());
        }
        text + ")\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_file_sets_every_weight() {
        let library = Library::basic().expect("it loads");
        for weight in Weight::ALL {
            assert!(library.weights.get(weight.name()).is_some(), "{weight:?}");
        }
    }

    #[test]
    fn weights_read_back_from_their_file() {
        let mut library = Library::basic().expect("it loads");
        let mut weights = Weights::of(&library);
        weights.values = Values::new([900, 3001, 3500, 5250, 9900]);
        weights.set(Weight::Doubled, [-12.34, 5e9]);
        assert_eq!(weights.get(Weight::Doubled), [-12.3, 1000.0]);
        let loaded = library.load_text("mine", &weights.to_lisp());
        loaded.expect("it loads");
        assert_eq!(Weights::of(&library), weights);
    }

    #[test]
    fn the_bonuses_of_reach_never_grow_with_distance() {
        let weights = Weights::of(&Library::basic().expect("it loads"));
        let of_reach = |w: &&Weight| matches!(w.term(), Term::Attack | Term::Defence | Term::Siege);
        let runs: Vec<_> = Weight::ALL.iter().filter(of_reach).collect();
        for (run, phase) in runs.chunks(4).flat_map(|run| [(run, 0), (run, 1)]) {
            let bonuses: Vec<_> = run.iter().map(|&&w| weights.get(w)[phase]).collect();
            assert!(bonuses.is_sorted_by(|a, b| a >= b), "{run:?}");
            assert!(bonuses[3] >= 0.0, "{run:?}");
        }
    }
}
