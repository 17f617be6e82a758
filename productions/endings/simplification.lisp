(Production PnTradeIntoPawnEnding
  (Name "Trading into a pawn ending")
  (Comment "Exchange the last enemy piece, when the pawn ending that is left may be won.")
  (Needs PnBasic)
  (Doubt 0.7)
  (Declare
    (Satisfy (and (= (Size (Pas (Pieces))) 1) (IsSome (Act (Pawns)))))
    (InstVar $Move IkMove ((To (Pas (Pieces))))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Exchange $Move) 8)) (Doubt (* 0.5 (Risk $Move))))))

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
    (Plan (Play $Move) (Gain 8) (Say "{$Move} forces the exchange of {$Piece}."))))
