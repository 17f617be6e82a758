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
    (Plan (Play $Move) (Want GoWin ((Square $Target))) (Gain (QValue $Target)) (Doubt (Slowness $Move)))))
