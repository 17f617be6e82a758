(Production PnUnderDefendedMan
  (Name "Under-defended man")
  (Comment "Take a man that is dearer than its taker, or has too few defenders free to retake.")
  (Needs PnBasic)
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove (IsCapture (To (PasCover)) IsWinning)))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move))
          (Doubt (+ (if (< (Exchange $Move) 1.5) 0.6 0) (* 0.03 (QValue (QMover $Move))))))
    (Plan (Play $Move) (Gain (Haul $Move)) (Doubt 2)))
  (Examples
    ;; Two men attack the knight, and one guards it.
    (Match "3r2k1/5pp1/7p/3n4/8/2N4P/5PP1/3R2K1 w - - 0 1" "Nxd5")
    ;; A pawn guards it too.
    (Miss "3r2k1/5pp1/4p2p/3n4/8/2N4P/5PP1/3R2K1 w - - 0 1")))
