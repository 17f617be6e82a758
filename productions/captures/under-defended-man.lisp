(Production PnUnderDefendedMan
  (Name "Under-defended man")
  (Comment "Take a man that is dearer than its taker, or has too few defenders free to retake.")
  (Needs PnBasic)
  (Doubt 0.2)
  (Declare
    (InstVar $Move IkMove (IsCapture (To (PasCover)) IsWinning)))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move))
          (Doubt (+ (if (< (Exchange $Move) 1.5) 0.6 0) (* 0.03 (QValue (QMover $Move))))))
    (Plan (Play $Move) (Gain (Haul $Move)) (Doubt 2))))
