(Production PnOpeningExchange
  (Name "Exchange that loosens")
  (Comment "Trade on a square so that the man that retakes stands worse: it is drawn into an attack,
            or leaves a line open.")
  (Needs PnBasic)
  (Doubt 2.3)
  (Declare
    (InstVar $Move IkMove (IsCapture (To (Pieces)) IsSafe))
    (Exclude (IsWinning $Move))
    (TempVar $Takers (Takers $Move))
    (Satisfy (= (Size $Takers) 1))
    (InstVar $Taker IkMan ((In $Takers))))
  (Actions
    (Plan (Play $Move) (Expect (MoveOf $Taker (QToSq $Move)))
          (Want GoWin ((Square (QToSq $Move))))
          (Gain (if (IsPawn $Taker) 1.5 4)) (Doubt (if (IsPawn $Taker) 1.5 0))))
  (Examples
    ;; The king must retake, and walks into a fork on f7.
    (Match "3rk2r/5pp1/7p/4N3/8/7P/5PP1/3R2K1 w - - 0 1" "Rxd8+ Kxd8")
    ;; The bishop can retake instead.
    (Miss "3rk2r/2b2pp1/7p/4N3/8/7P/5PP1/3R2K1 w - - 0 1")))
