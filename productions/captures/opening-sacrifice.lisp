(Production PnOpeningSacrifice
  (Name "Capture that prepares a blow")
  (Comment "Take a defended man, when retaking would walk into a fork, a pin or a capture with check.")
  (Needs PnFork PnLineUp)
  (Doubt 3)
  (Declare
    (InstVar $Move IkMove (IsCapture (To (PasCover))))
    (Satisfy (<= (Need) (+ (Haul $Move) 5.5)))
    (Exclude (IsWinning $Move))
    (TempVar $Cost (Cost $Move))
    (Satisfy (< $Cost 6))
    (TempVar $Takers (Takers $Move))
    (FirstOf (InstVar $Taker IkMan ((In $Takers) (Outwith (WorthMore (Cheapest $Takers))))))
    (TempVar $Square (QToSq $Move))
    (TempVar $Retaking (MoveOf $Taker $Square))
    (After $Move
      (After $Retaking
        (Count $Checks (InstVar $ IkMove (GivesCheck IsCapture IsSafe)))
        (Count $Forks (InstVar $ IkFork ((Move $Fork) (Gain $Gain)))
                      (Satisfy (and (IsSafe $Fork) (> (+ (Haul $Fork) $Gain) (+ $Cost 0.5)))))
        (Count $Pins (InstVar $ IkLineUp ((Move $Pin) (Front $Front)))
                     (Satisfy (and (IsSafe $Pin) (In $Front (Hits $Pin)))))
        (TempVar $Runners (Act (Intersect (PassedPawns) (Union (OwnRank (ActKing) 6) (OwnRank (ActKing) 7)))))))
    (Satisfy (or (plus? (+ $Checks $Forks $Pins)) (IsSome $Runners))))
  (Actions
    (Plan (Play $Move) (Expect $Retaking) (Want GoWin ((Square $Square)))
          (Gain (+ (Haul $Move) 3)) (Doubt (if (IsSeveral $Takers) 1 0))))
  (Examples
    ;; Nxf7+ then forks king and rook.
    (Match "3nk2r/5pp1/7p/4N3/8/7P/5PP1/3R2K1 w - - 0 1" "Rxd8+ Kxd8")
    ;; The knight has no fork.
    (Miss "3nk2r/5pp1/7p/8/8/4N2P/5PP1/3R2K1 w - - 0 1")))
