;;; These planners prove nothing that others do not, so their doubt keeps them out of the search.
;;; They stay because users' commands and packs may name them.

(Production PnOpeningExchange
  (Name "Exchange that loosens")
  (Comment "Trade on a square so that the man that retakes stands worse: it is drawn into an attack,
            or leaves a line open.")
  (Needs PnBasic)
  (Doubt 100)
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

(Production PnFormBattery
  (Name "Forming a battery")
  (Comment "Double on the line to a piece that has no defender to spare and little room.")
  (Needs PnBasic)
  (Doubt 100)
  (Declare
    (InstVar $Target IkMan ((In (Strained)) IsPiece))
    (InstVar $Front IkMan (ActMover IsSlider (Attacks $Target)))
    (InstVar $Man IkMan (ActMover IsSlider (neq? $Front)))
    (InstVar $Move IkMove ((From $Man) (To (BackingSquares $Man $Front $Target)) IsSafe)))
  (Actions
    (Plan (Play $Move) (Want GoWin ((Square $Target))) (Gain (QValue $Target)) (Doubt (Slowness $Move))))
  (Examples
    ;; The rooks double against the bishop.
    (Match "3r2k1/3b1pp1/7p/8/8/7P/3R1PP1/R5K1 w - - 0 1" "Rad1")
    ;; It has a guard to spare.
    (Miss "3r2k1/3b1pp1/5n1p/8/8/7P/3R1PP1/R5K1 w - - 0 1")))

(Production PnSecondThreat
  (Name "Second threat")
  (Comment "While one enemy piece hangs, attack another instead of taking it at once.")
  (Needs PnBasic)
  (Doubt 100)
  (Declare
    (Satisfy (IsSome (Without (PasEnPrise) (Pawns))))
    (InstVar $Man IkMan (ActMover))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man (Without (PreyOf $Man) (Pawns) (Kings)))) IsSafe))
    (TempVar $Next (Pending $Move))
    (Satisfy (plus? $Next)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (max $Next (Threat $Move)))) (Doubt (Slowness $Move))))
  (Examples
    ;; The knight on g4 hangs, and now the rook does too.
    (Match "6k1/4rpp1/7p/8/6n1/2N4P/5PP1/6K1 w - - 0 1" "Nd5")
    ;; No piece hangs.
    (Miss "6k1/4rpp1/6np/8/8/2N4P/5PP1/6K1 w - - 0 1")))

(Production PnHarass
  (Name "Harassing a piece")
  (Comment "Threaten a piece that has few safe squares, to catch it on the next.")
  (Needs PnCrampedMan)
  (Doubt 100)
  (Declare
    (InstVar $ IkCrampedMan ((Man $Victim) (Refuges $Refuges)))
    (InstVar $Man IkMan (ActMover))
    (Satisfy (In $Victim (PreyOf $Man)))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Victim)) IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (QValue $Victim)))
          (Doubt (+ (Slowness $Move) (* 0.5 (Size (Without $Refuges (AttacksAfter $Move))))))))
  (Examples
    ;; The bishop is short of squares.
    (Match "6k1/5pp1/7p/7b/8/5N1P/5PP1/6K1 w - - 0 1" "g4")
    ;; Here it has plenty.
    (Miss "6k1/5pp1/7p/5b2/8/5N1P/5PP1/6K1 w - - 0 1")))
