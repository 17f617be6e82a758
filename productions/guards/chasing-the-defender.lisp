(Production PnChaseGuard
  (Name "Chasing the defender")
  (Comment "Threaten the guard, which has few safe squares from which it still guards.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard $Guard) (Square $Square) (Keep $Keep)))
  (Doubt 1.3)
  (Declare
    (Exclude (IsKing $Guard))
    (InstVar $Man IkMan (ActMover))
    (Satisfy (or (In $Guard (PreyOf $Man)) (In $Guard (Strained))))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Guard)) IsSafe))
    (Satisfy (or (Outwith $Man $Keep) (In $Square (AttacksAfter $Move))))
    (TempVar $Posts (Without (Intersect (Mobility $Guard) (SquaresAttacking $Guard $Square))
                             (ActCover) (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move))
          (Doubt (+ (Slowness $Move) (if (IsSome $Posts) 2.5 0) (if (IsPawn $Guard) 2 0)))
          (Say "{$Move} attacks {$Guard}, which is needed to guard {$Square}.")
          (Arrow (QToSq $Move) $Guard) (Arrow $Guard $Square)))
  (Examples
    ;; The pawn attacks the bishop's only guard.
    (Match "6k1/3b1pp1/5n1p/8/4P3/7P/5PP1/3R2K1 w - - 0 1" (Given (Guard f6) (Square d7) (Keep d1)) "e5")
    ;; The pawn is a step too far back.
    (Miss "6k1/3b1pp1/5n1p/8/8/4P2P/5PP1/3R2K1 w - - 0 1" (Given (Guard f6) (Square d7) (Keep d1)))))
