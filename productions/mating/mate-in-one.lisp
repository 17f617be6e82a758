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
    (Plan (Play $Move) (Gain Mate))))
