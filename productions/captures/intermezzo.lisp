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
