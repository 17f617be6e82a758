(Production PnAnyCheck
  (Name "Any check")
  (Comment "Try a check for no better reason than that it is one.")
  (Needs PnBasic)
  (CatchAll)
  (Doubt 4.4)
  (Declare
    (InstVar $Move IkMove (GivesCheck)))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (+ (Risk $Move) (if (IsCapture $Move) 0 0.5)))))
  (Examples
    ;; Even a check that loses the rook is tried.
    (Match "r5k1/5pp1/7p/8/8/7P/5PP1/3R2K1 w - - 0 1" "Rd8+")
    ;; The king is out of the rook's reach.
    (Miss "r7/5ppk/7p/8/8/7P/5PP1/3R2K1 w - - 0 1")))
