(Production PnDoubleCheck
  (Name "Double check")
  (Comment "Two men check at once, so the king must move and neither can be taken by another man.")
  (Needs PnBasic)
  (Doubt 1)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (IsSeveral (CheckersAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (* 0.3 (Size (FlightsAfter $Move))))))
  (Examples
    ;; Knight and rook both check.
    (Match "3qk3/5pp1/7p/8/4N3/7P/5PP1/4R1K1 w - - 0 1" "Nf6+")
    ;; Only the knight would check.
    (Miss "3qk3/4bpp1/7p/8/4N3/7P/5PP1/4R1K1 w - - 0 1")))
