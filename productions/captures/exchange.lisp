(Production PnOpeningExchange
  (Name "Exchange that loosens")
  (Comment "Trade on a square so that the man that retakes stands worse: it is drawn into an attack,
            or leaves a line open.")
  (Needs PnBasic)
  (Doubt 2.5)
  (Declare
    (InstVar $Move IkMove (IsCapture (To (Pieces)) IsSafe))
    (Exclude (IsWinning $Move))
    (TempVar $Takers (Takers $Move))
    (Satisfy (= (Size $Takers) 1))
    (InstVar $Taker IkMan ((In $Takers))))
  (Actions
    (Plan (Play $Move) (Expect (MoveOf $Taker (QToSq $Move)))
          (Want GoWin ((Square (QToSq $Move))))
          (Gain (if (IsPawn $Taker) 1.5 4)) (Doubt (if (IsPawn $Taker) 1.5 0)))))
