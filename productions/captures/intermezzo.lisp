(Production PnInBetweenCheck
  (Name "In-between check")
  (Comment "Before taking what hangs, give a check that gains something or saves a man.")
  (Needs PnBasic)
  (Doubt 2)
  (Declare
    (Satisfy (IsSome (PasEnPrise)))
    (InstVar $Move IkMove (GivesCheck IsSafe))
    (TempVar $Next (Pending $Move))
    (Satisfy (plus? $Next)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) $Next))
          (Doubt (if (or (IsCapture $Move) (From $Move (ActEnPrise))) 0 1)))))

(Production PnSecondThreat
  (Name "Second threat")
  (Comment "While one enemy piece hangs, attack another instead of taking it at once.")
  (Needs PnBasic)
  (Doubt 6.5)
  (Declare
    (Satisfy (IsSome (Without (PasEnPrise) (Pawns))))
    (InstVar $Man IkMan (ActMover))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man (Without (PreyOf $Man) (Pawns) (Kings)))) IsSafe))
    (TempVar $Next (Pending $Move))
    (Satisfy (plus? $Next)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (max $Next (Threat $Move)))) (Doubt (Slowness $Move)))))
