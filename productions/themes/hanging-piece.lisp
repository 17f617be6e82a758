(Production PnHangingPieceTheme
  (Name "Hanging piece")
  (Comment "The first move takes an unguarded piece and keeps it. Completing an even trade does not count.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 6)
  (Declare
    (Satisfy (zero? (PliesBehind)))
    (Later $Move)
    (InstVar $Victim IkMan (PasMover IsPiece (In (QToSq $Move)) IsUnguarded))
    (NoneOf (Before $Last) (Satisfy (and (To $Last $Victim) (> (Taken $Last) (- (QValue $Victim) 0.5)))))
    (NoneOf (Later $ (Later $Reply (Later $Next))) (Satisfy (> (Haul $Reply) (+ (Haul $Next) 0.5)))))
  (Actions
    (Remark (Theme hangingPiece) (Say "{$Move} takes {$Victim}, which nothing defends.")
            (Arrow (QFrSq $Move) $Victim)))
  (Examples
    (Match "6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1" (Line "Rxd5") "hangingPiece")
    (Miss "6k1/5ppp/5n2/3N4/8/8/5PPP/3R2K1 b - - 0 1" (Last "Nxd5") (Line "Rxd5"))))
