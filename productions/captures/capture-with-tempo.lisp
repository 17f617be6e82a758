(Production PnCaptureWithTempo
  (Name "Capture with tempo")
  (Comment "Take safely with a check or a new threat, so that a second capture follows.")
  (Needs PnBasic)
  (Doubt 0.6)
  (Declare
    (InstVar $Move IkMove (IsCapture IsSafe))
    (TempVar $Next (max (Threat $Move) (Pending $Move)))
    (Satisfy (or (plus? $Next) (GivesCheck $Move))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) $Next)) (Doubt (if (GivesCheck $Move) 0.3 1.5))))
  (Examples
    ;; The knight takes a pawn and attacks the rook.
    (Match "6k1/4rpp1/7p/3p4/8/2N4P/5PP1/6K1 w - - 0 1" "Nxd5")
    ;; It would attack nothing.
    (Miss "4r1k1/5pp1/7p/3p4/8/2N4P/5PP1/6K1 w - - 0 1")))
