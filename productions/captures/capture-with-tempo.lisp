(Production PnCaptureWithTempo
  (Name "Capture with tempo")
  (Comment "Take safely with a check or a new threat, so that a second capture follows.")
  (Needs PnBasic)
  (Doubt 1)
  (Declare
    (InstVar $Move IkMove (IsCapture IsSafe))
    (TempVar $Next (max (Threat $Move) (Pending $Move)))
    (Satisfy (or (plus? $Next) (GivesCheck $Move))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) $Next)) (Doubt (if (GivesCheck $Move) 0.3 1.5)))))
