(Production PnSupportPawn
  (Name "Supporting a passed pawn")
  (Comment "Quietly bring a piece to bear on the next square of a passed pawn that has come far.")
  (Needs PnBasic)
  (Doubt 5)
  (Declare
    (InstVar $Pawn IkMan (ActMover IsPassed))
    (Satisfy (>= (Advance $Pawn) 6))
    (TempVar $Next (StepForward $Pawn $Pawn))
    (InstVar $Man IkMan (ActMover IsPiece))
    (Exclude (Meets (AttackSet $Man) $Next))
    (InstVar $Move IkMove ((From $Man) (To (Without (SquaresAttacking $Man $Next) (Ahead $Pawn))) IsSafe))
    (Exclude (IsForcing $Move)))
  (Actions
    (Plan (Play $Move) (Gain 8) (Doubt (- 7 (Advance $Pawn)))
          (Say "{$Move} prepares the advance of {$Pawn}.")
          (Arrow (QToSq $Move) $Next)))
  (Examples
    ;; The knight comes to guard a7.
    (Match "1b6/6k1/P7/8/3N4/8/6K1/8 w - - 0 1" "Nb5")
    ;; The pawn is still far from home.
    (Miss "1b6/6k1/8/P7/3N4/8/6K1/8 w - - 0 1")))
