(Production PnHangingMan
  (Name "Hanging man")
  (Comment "Take a man that nothing defends.")
  (Needs PnBasic)
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove (IsCapture (NotTo (PasCover)) IsWinning)))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move)) (Doubt (if (< (Haul $Move) 2) 0.6 0))))
  (Examples
    ;; Nothing guards the knight.
    (Match "6k1/5pp1/7p/3n4/8/7P/5PP1/3R2K1 w - - 0 1" "Rxd5")
    ;; A pawn guards it.
    (Miss "6k1/5pp1/4p2p/3n4/8/7P/5PP1/3R2K1 w - - 0 1")))
