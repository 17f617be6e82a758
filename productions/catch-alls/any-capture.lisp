(Production PnAnyCapture
  (Name "Any capture")
  (Comment "Try a capture for no better reason than that it is one.")
  (Needs PnBasic)
  (CatchAll)
  (Doubt 4.5)
  (Declare
    (InstVar $Move IkMove (IsCapture)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 1)) (Doubt (* 0.7 (Risk $Move))))
    (Plan (Play $Move) (Gain (+ (Haul $Move) 5)) (Doubt (+ 2 (* 0.7 (Risk $Move))))))
  (Examples
    ;; Even a rook for a pawn is tried.
    (Match "6k1/5pp1/4p2p/3p4/8/7P/5PP1/3R2K1 w - - 0 1" "Rxd5")
    ;; There is nothing to take.
    (Miss "6k1/5pp1/4p2p/2p5/8/7P/5PP1/3R2K1 w - - 0 1")))
