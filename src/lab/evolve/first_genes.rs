//! The genes of a version 1 checkpoint, which did not name them. They were in this order.

pub(super) const WEIGHTS: &str = "\
    PawnBonus BishopPair PawnCentre KnightCentre BishopCentre RookCentre QueenCentre \
    KingCentre PawnAdvance MinorAtHome KnightTropism BishopTropism RookTropism QueenTropism \
    PawnAttack0 PawnAttack1 PawnAttack2 PawnAttack3 MinorAttack0 MinorAttack1 MinorAttack2 \
    MinorAttack3 HeavyAttack0 HeavyAttack1 HeavyAttack2 HeavyAttack3 KingAttack0 KingAttack1 \
    KingAttack2 KingAttack3 PawnDefence0 PawnDefence1 PawnDefence2 PawnDefence3 MinorDefence0 \
    MinorDefence1 MinorDefence2 MinorDefence3 HeavyDefence0 HeavyDefence1 HeavyDefence2 \
    HeavyDefence3 KingDefence0 KingDefence1 KingDefence2 KingDefence3 MinorSiege0 MinorSiege1 \
    MinorSiege2 MinorSiege3 HeavySiege0 HeavySiege1 HeavySiege2 HeavySiege3 KnightMobility \
    BishopMobility RookMobility QueenMobility OpenFile HalfOpenFile SeventhRank ShelterNear \
    ShelterFar KingOnOpenFile KingInCorner Passed2 Passed3 Passed4 Passed5 Passed6 Passed7 \
    PassedBlocked PassedEscort PassedOutrun Doubled Isolated BareKingEdge BareKingNear \
    BareKingCorner Tempo";

pub(super) const PLANNERS: &str = "\
    PnCaptureWithTempo PnDesperado PnOpeningExchange PnHangingMan PnInBetweenCheck \
    PnSecondThreat PnOpeningSacrifice PnAttackTiedMan PnGainTime PnPileOn PnPoisonedOffer \
    PnOfferWithThreat PnTrap PnTrapByDiscovery PnCutOffRetreat PnHarass PnUnderDefendedMan \
    PnTake PnWinByTaking PnWinByFork PnWinOnLine PnAnyCapture PnAnyCheck PnOutOfCheck \
    PnParryCheck PnSaveMan PnDefendMan PnStopPromotion PnDiscoveredCheck PnDiscoveredAttack \
    PnDoubleCheck PnPlayFork PnGuardedFork PnThreatenFork PnKingAttacksMan PnKingMarch \
    PnEscortPawn PnOutflank PnKingIntoPlay PnPawnLever PnTradeIntoPawnEnding PnForceTrade \
    PnOpposition PnTempoMove PnTriangulate PnAttractKing PnAttractQueen PnCaptureGuard \
    PnChaseGuard PnDeflectGuard PnCheckGuardAway PnGuardedPrize PnOutnumberedGuards \
    PnInterfere PnOverload PnRemoveRefuter PnCoverEscape PnCoverSquare PnFormBattery \
    PnClearWithTempo PnBlockedFork PnBlockedAttack PnPin PnAttackPinnedMan PnPinnedDefender \
    PnSkewer PnDrivingCheck PnCorneringCheck PnKingHunt PnMatingSacrifice PnGuardedMate \
    PnMateInOne PnThreatenMate PnMateAndMaterial PnReinforceAttack PnStripKing PnJoinAttack \
    PnRunPawn PnPushPassedPawn PnBreakthrough PnClearTheRoad PnStepOffTheRoad PnPromote \
    PnUnderPromote PnGuardedPromotion";
