(Production PnDoubleCheck
  (Name "Double check")
  (Comment "Two men check at once, so the king must move and neither can be taken by another man.")
  (Needs PnBasic)
  (Doubt 1)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (IsSeveral (CheckersAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (* 0.3 (Size (FlightsAfter $Move)))))))
