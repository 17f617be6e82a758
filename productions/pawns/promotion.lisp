(Production PnPromote
  (Name "Promotion")
  (Comment "Make a queen.")
  (Needs PnBasic)
  (Doubt 0.3)
  (Declare
    (InstVar $Move IkMove ((From (Pawns)) (To BackRanks)))
    (Satisfy (IsQueen (QArrived $Move))))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move)) (Doubt (if (IsWinning $Move) 0 2.5)))
    (Plan (Play $Move) (Gain Mate) (Doubt (if (IsWinning $Move) 2 4))))
  (Examples
    ;; The last step is free.
    (Match "8/P5k1/8/8/8/8/6K1/8 w - - 0 1" "a8=Q")
    ;; A knight blocks it.
    (Miss "n7/P5k1/8/8/8/8/6K1/8 w - - 0 1")))

(Production PnUnderPromote
  (Name "Under-promotion")
  (Comment "Make a knight when it checks or forks, and a lesser piece when a queen would stalemate.")
  (Needs PnBasic)
  (Doubt 2.6)
  (Declare
    (InstVar $Move IkMove ((From (Pawns)) (To BackRanks)))
    (Exclude (IsQueen (QArrived $Move)))
    (Satisfy (or (and (IsKnight (QArrived $Move)) (or (GivesCheck $Move) (IsSeveral (Hits $Move))))
                 (After (MoveOf (QMover $Move) (QToSq $Move)) (not (or (InCheck) (HasMove)))))))
  (Actions
    (Plan (Play $Move) (Gain Mate)))
  (Examples
    ;; The knight forks king and queen.
    (Match "8/2q1P1k1/8/8/8/7P/6K1/8 w - - 0 1" "e8=N+")
    ;; It would attack only the queen.
    (Miss "8/2q1P2k/8/8/8/7P/6K1/8 w - - 0 1")
    ;; A queen would stalemate.
    (Match "8/k1P5/2K5/8/8/8/8/8 w - - 0 1" "c8=R")
    ;; The king has room.
    (Miss "8/2P5/2K5/k7/8/8/8/8 w - - 0 1")))

(Production PnGuardedPromotion
  (Name "Guarded promotion square")
  (Comment "One man stops a pawn from queening. Remove that man first.")
  (Needs PnBasic)
  (Doubt 1.2)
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
          (Gain 5) (Doubt (if (IsSeveral $Guards) 3 1))))
  (Examples
    ;; Only the rook stops the pawn.
    (Match "3r2k1/3P1pp1/7p/8/8/7P/5PP1/2R3K1 w - - 0 1" "Remove bRd8 d8")
    ;; The pawn is two steps away.
    (Miss "3r2k1/5pp1/3P3p/8/8/7P/5PP1/2R3K1 w - - 0 1")))
