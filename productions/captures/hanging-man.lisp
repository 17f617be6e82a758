(Production PnHangingMan
  (Name "Hanging man")
  (Comment "Take a man that nothing defends.")
  (Needs PnBasic)
  (Doubt 0.2)
  (Declare
    (InstVar $Move IkMove (IsCapture (NotTo (PasCover)) IsWinning))
    (TempVar $Square (QToSq $Move)))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move)) (Doubt (if (< (Haul $Move) 2) 0.6 0)))))
