(Production PnOutOfCheck
  (Name "Getting out of check")
  (Comment "Every way out of check is a candidate, those that capture or check back first.")
  (Needs PnBasic)
  (Doubt 0)
  (Declare
    (Satisfy (InCheck))
    (InstVar $Move IkMove))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (Risk $Move) (if (IsForcing $Move) 0.3 1.2)))))
  (Examples
    ;; The king steps off the back rank.
    (Match "6k1/5pp1/7p/8/8/7P/R4PP1/3r2K1 w - - 0 1" "Kh2")
    ;; The rook gives no check.
    (Miss "6k1/5pp1/7p/8/8/3r3P/R4PP1/6K1 w - - 0 1")))
