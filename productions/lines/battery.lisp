(Production PnFormBattery
  (Name "Forming a battery")
  (Comment "Double on the line to a piece that has no defender to spare and little room.")
  (Needs PnBasic)
  (Doubt 6)
  (Declare
    (InstVar $Target IkMan ((In (Strained)) IsPiece))
    (InstVar $Front IkMan (ActMover IsSlider (Attacks $Target)))
    (InstVar $Man IkMan (ActMover IsSlider (neq? $Front)))
    (InstVar $Move IkMove ((From $Man) (To (BackingSquares $Man $Front $Target)) IsSafe)))
  (Actions
    (Plan (Play $Move) (Want GoWin ((Square $Target))) (Gain (QValue $Target)) (Doubt (Slowness $Move))))
  (Examples
    ;; The rooks double against the bishop.
    (Match "3r2k1/3b1pp1/7p/8/8/7P/3R1PP1/R5K1 w - - 0 1" "Rad1")
    ;; It has a guard to spare.
    (Miss "3r2k1/3b1pp1/5n1p/8/8/7P/3R1PP1/R5K1 w - - 0 1")))
