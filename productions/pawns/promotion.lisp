(Production PnPromote
  (Name "Promotion")
  (Comment "Make a queen.")
  (Needs PnBasic)
  (Doubt 0.2)
  (Declare
    (InstVar $Move IkMove ((From (Pawns)) (To BackRanks)))
    (Satisfy (IsQueen (QArrived $Move))))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move)) (Doubt (if (IsWinning $Move) 0 2.5)))
    (Plan (Play $Move) (Gain Mate) (Doubt (if (IsWinning $Move) 2 4)))))

(Production PnUnderPromote
  (Name "Under-promotion")
  (Comment "Make a knight when it checks or forks, and a lesser piece when a queen would stalemate.")
  (Needs PnBasic)
  (Doubt 2.5)
  (Declare
    (InstVar $Move IkMove ((From (Pawns)) (To BackRanks)))
    (Exclude (IsQueen (QArrived $Move)))
    (Satisfy (or (and (IsKnight (QArrived $Move)) (or (GivesCheck $Move) (IsSeveral (Hits $Move))))
                 (After (MoveOf (QMover $Move) (QToSq $Move)) (not (or (InCheck) (HasMove)))))))
  (Actions
    (Plan (Play $Move) (Gain Mate))))

(Production PnGuardedPromotion
  (Name "Guarded promotion square")
  (Comment "One man stops a pawn from queening. Remove that man first.")
  (Needs PnBasic)
  (Doubt 1.5)
  (Declare
    (InstVar $Pawn IkMan (ActMover IsPawn (In (OwnRank (ActKing) 7))))
    (TempVar $Square (PromotionSquare $Pawn))
    (TempVar $Guards (Pas (Union (BearersWithout $Square $Pawn) $Square)))
    (Satisfy (<= (Size $Guards) 2))
    (InstVar $Guard IkMan ((In $Guards))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square $Square) (Keep $Pawn))) (Play (MoveOf $Pawn $Square))
          (Gain 8) (Doubt (if (IsSeveral $Guards) 2 0)))
    (Plan (Want GoCover ((Square $Square) (Keep $Pawn))) (Play (MoveOf $Pawn $Square))
          (Gain 5) (Doubt (if (IsSeveral $Guards) 3 1)))))
