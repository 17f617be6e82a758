(Production PnAnyCheck
  (Name "Any check")
  (Comment "Try a check for no better reason than that it is one.")
  (Needs PnBasic)
  (CatchAll)
  (Doubt 4)
  (Declare
    (InstVar $Move IkMove (GivesCheck)))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (+ (Risk $Move) (if (IsCapture $Move) 0 0.5))))))
