(Production PnDrivingCheck
  (Name "Driving the king")
  (Comment "In an ending, check the king away from a pawn that it watches or a man that it guards.")
  (Needs PnBasic)
  (Doubt 3.2)
  (Declare
    (Satisfy (<= (Size (Pas (Pieces))) 2))
    (TempVar $Duties (Union (Pas (Ring)) (UnionOver (pawn (Act (PassedPawns))) (Intersect (Ahead pawn) (Zone)))))
    (Satisfy (IsSome $Duties))
    (InstVar $Move IkMove (GivesCheck IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain 8) (Doubt (* 0.15 (Size (FlightsAfter $Move))))))
  (Examples
    ;; The check drives the king a file further from the pawn.
    (Match "1K6/1P1k4/8/8/8/8/r7/2R5 w - - 0 1" "Rd1+")
    ;; It is already three files from the pawn.
    (Miss "1K6/1P2k3/8/8/8/8/r7/2R5 w - - 0 1")))
