(Production PnCaptureGuard
  (Name "Capturing the defender")
  (Comment "Take the guard, even at a loss that the prize will repay.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard $Guard) (Keep $Keep)))
  (Doubt 0.3)
  (Declare
    (InstVar $Move IkMove ((To $Guard) (NotFrom $Keep))))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move)) (Doubt (* 0.4 (Risk $Move))))))
