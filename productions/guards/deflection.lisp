(Production PnDeflectGuard
  (Name "Deflection")
  (Comment "Check, capture or attack on a square where the guard must take, and so leave its post.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard $Guard) (Square $Square) (Keep $Keep)))
  (Doubt 0.6)
  (Declare
    (InstVar $Move IkMove ((To (Without (AttackSet $Guard) $Square (SquaresAttacking $Guard $Square)))
                           (NotFrom $Keep)))
    (Satisfy (or (IsForcing $Move) (IsPromotion $Move) (In $Guard (AttacksAfter $Move)) (> (Threat $Move) 1.5)))
    (TempVar $Others (Without (Takers $Move) $Guard)))
  (Actions
    (Plan (Play $Move) (Expect (MoveOf $Guard (QToSq $Move)))
          (Gain (if (IsKing $Guard) (Exchange $Move) (max (Exchange $Move) (- (Haul $Move) (QValue (QMover $Move))))))
          (Doubt (+ (* 2 (Slowness $Move)) (if (IsSome $Others) 3 0) (if (IsForcing $Move) 0 0.7)))))
  (Examples
    ;; The king has to leave its queen.
    (Match "3qkb2/4ppp1/8/8/2B5/7P/5PP1/3Q2K1 w - - 0 1" (Given (Guard e8) (Square d8) (Keep d1)) "Bxf7+ Kxf7")
    ;; The bishop cannot reach f7.
    (Miss "3qkb2/5pp1/4p3/8/2B5/7P/5PP1/3Q2K1 w - - 0 1" (Given (Guard e8) (Square d8) (Keep d1)))))

(Production PnCheckGuardAway
  (Name "Checking the king away")
  (Comment "When the guard is the king, a check may drive it off.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard (PasKing)) (Square $Square) (Keep $Keep)))
  (Doubt 0.3)
  (Declare
    (InstVar $Move IkMove (GivesCheck (NotFrom $Keep) IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move))
          (Doubt (if (Meets (FlightsAfter $Move) (Neighbours $Square)) 2 0))))
  (Examples
    ;; The king must leave the rook on d8.
    (Match "3rk2r/5pp1/7p/8/8/7P/5PP1/3R1RK1 w - - 0 1" (Given (Guard e8) (Square d8) (Keep d1)) "Rfe1+")
    ;; A pawn closes the file.
    (Miss "3rk2r/5pp1/4p2p/8/8/7P/5PP1/3R1RK1 w - - 0 1" (Given (Guard e8) (Square d8) (Keep d1)))))
