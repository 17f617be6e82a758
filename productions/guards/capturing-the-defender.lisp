(Production PnCaptureGuard
  (Name "Capturing the defender")
  (Comment "Take the guard, even at a loss that the prize will repay.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard $Guard) (Keep $Keep)))
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove ((To $Guard) (NotFrom $Keep))))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move)) (Doubt (* 0.4 (Risk $Move)))))
  (Examples
    ;; Only the knight guards the bishop on d7.
    (Match "6k1/3b1ppp/5n2/6B1/8/7P/5PP1/3R2K1 w - - 0 1" (Given (Guard f6) (Square d7) (Keep d1)) "Bxf6")
    ;; Nothing attacks the knight.
    (Miss "6k1/3b1ppp/5n2/8/8/4B2P/5PP1/3R2K1 w - - 0 1" (Given (Guard f6) (Square d7) (Keep d1)))))
