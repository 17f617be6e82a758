(Production PnAnyCapture
  (Name "Any capture")
  (Comment "Try a capture for no better reason than that it is one.")
  (Needs PnBasic)
  (CatchAll)
  (Doubt 4)
  (Declare
    (InstVar $Move IkMove (IsCapture)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 1)) (Doubt (* 0.7 (Risk $Move))))
    (Plan (Play $Move) (Gain (+ (Haul $Move) 5)) (Doubt (+ 2 (* 0.7 (Risk $Move)))))))
