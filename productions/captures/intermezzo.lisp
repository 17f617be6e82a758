(Production PnInBetweenCheck
  (Name "In-between check")
  (Comment "Before taking what hangs, give a check that gains something or saves a man.")
  (Needs PnBasic)
  (Doubt 2.2)
  (Declare
    (Satisfy (IsSome (PasEnPrise)))
    (InstVar $Move IkMove (GivesCheck IsSafe))
    (TempVar $Next (Pending $Move))
    (Satisfy (plus? $Next)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) $Next))
          (Doubt (if (or (IsCapture $Move) (From $Move (ActEnPrise))) 0 1))))
  (Examples
    ;; The bishop escapes with check, and then the knight is taken.
    (Match "4k3/6p1/8/5p2/4p1n1/3B3P/5PP1/6K1 w - - 0 1" "Bb5+")
    ;; The knight does not hang.
    (Miss "4k3/6p1/5n2/5p2/4p3/3B3P/5PP1/6K1 w - - 0 1")))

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
    (Plan (Play $Move) (Gain (+ (Haul $Move) (max $Next (Threat $Move)))) (Doubt (Slowness $Move))))
  (Examples
    ;; The knight on g4 hangs, and now the rook does too.
    (Match "6k1/4rpp1/7p/8/6n1/2N4P/5PP1/6K1 w - - 0 1" "Nd5")
    ;; No piece hangs.
    (Miss "6k1/4rpp1/6np/8/8/2N4P/5PP1/6K1 w - - 0 1")))
