(Production PnMateInOne
  (Name "Mate in one")
  (Comment "A check that leaves no legal move.")
  (Needs PnBasic)
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (IsEmpty (FlightsAfter $Move)))
    (After $Move (Exclude (HasMove))))
  (Actions
    (Plan (Play $Move) (Gain Mate)))
  (Examples
    ;; The king is shut in behind its pawns.
    (Match "6k1/5ppp/8/8/8/7P/5PP1/4R1K1 w - - 0 1" "Re8#")
    ;; It can step to h7.
    (Miss "6k1/5pp1/7p/8/8/7P/5PP1/4R1K1 w - - 0 1")))
