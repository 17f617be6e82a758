(Production PnOutOfCheck
  (Name "Getting out of check")
  (Comment "Every way out of check is a candidate, those that capture or check back first.")
  (Needs PnBasic)
  (Doubt 0.2)
  (Declare
    (Satisfy (InCheck))
    (InstVar $Move IkMove))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (Risk $Move) (if (IsForcing $Move) 0.3 1.2))))))
