(Production PnTradeIntoPawnEnding
  (Name "Trading into a pawn ending")
  (Comment "Exchange the last enemy piece, when the pawn ending that is left may be won.")
  (Needs PnBasic)
  (Doubt 0.7)
  (Declare
    (Satisfy (and (= (Size (Pas (Pieces))) 1) (IsSome (Act (Pawns)))))
    (InstVar $Move IkMove ((To (Pas (Pieces))))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Exchange $Move) 8)) (Doubt (* 0.5 (Risk $Move)))))
  (Examples
    ;; The last pieces come off.
    (Match "8/3rk3/6p1/8/P7/6P1/5K2/3R4 w - - 0 1" "Rxd7+")
    ;; A knight would be left.
    (Miss "8/3rk3/6pn/8/P7/6P1/5K2/3R4 w - - 0 1")))

(Production PnForceTrade
  (Name "Forcing the last trade")
  (Comment "Check or pin so that the last enemy piece has to be exchanged.")
  (Needs PnBasic)
  (Doubt 4)
  (Declare
    (Satisfy (and (= (Size (Pas (Pieces))) 1) (IsSome (Act (Pawns)))))
    (InstVar $Piece IkMan (PasMover IsPiece))
    (InstVar $Man IkMan (ActMover IsSlider))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Piece)) IsSafe))
    (Satisfy (or (GivesCheck $Move) (In (PasKing) (Behind (QToSq $Move) $Piece)))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} forces the exchange of {$Piece}.")))
  (Examples
    ;; The pinned rook cannot avoid the trade.
    (Match "8/3k4/6p1/3r4/P7/6P1/4K3/7R w - - 0 1" "Rd1")
    ;; It would not be pinned.
    (Miss "8/4k3/6p1/3r4/P7/6P1/4K3/7R w - - 0 1")))

(Production PnTradeDown
  (Name "Trading down to a won ending")
  (Comment "Capture, promote, check or attack a piece, to reach an ending that a table has as won.")
  (Answers GoSimplify)
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove)
    (TempVar $Doubt (cond ((or (IsCapture $Move) (IsPromotion $Move)) (if (IsSafe $Move) 0 0.5))
                          ((or (InCheck) (GivesCheck $Move)) 1)
                          ((Meets (AttacksAfter $Move) (Without (PasMen) (Kings))) 2.5)
                          ((From $Move (PassedPawns)) 1.5)
                          (t 9)))
    (Satisfy (< $Doubt 9)))
  (Actions
    (Plan (Play $Move) (Doubt $Doubt)))
  (Examples
    (Match "8/3rk3/8/8/P7/8/5K2/3R4 w - - 0 1" (Given (Depth 0)) "Rxd7+")
    (Miss "8/3rk3/8/8/P7/8/5K2/3R4 w - - 0 1" (Given (Depth 0)) "Kg2")))
