(Production PnBadBishop
  (Name "Bad bishop")
  (Comment "A bishop stands behind two or more central pawns of its own that are fixed on its colour.")
  (Groundwork)
  (Declare
    (InstVar $Bishop IkMan (IsBishop))
    (TempVar $Central (Without (PawnsWith $Bishop) (Neighbours RookFiles) RookFiles))
    (TempVar $Fixed (MenWhere (pawn (Intersect $Central (SameColour $Bishop)))
                      (Meets (SquareAhead pawn) (PawnsAgainst pawn))))
    (Satisfy (IsSeveral $Fixed))
    (Satisfy (SomeMan (pawn $Fixed) (> (Advance pawn) (Advance $Bishop)))))
  (Actions
    (Post IkHemmedBishop ((Bishop $Bishop) (Pawns $Fixed)))
    (Remark (Say "{side $Bishop} has a bad bishop on {squares $Bishop}: {$Fixed} are fixed on its colour.")))
  (Examples
    (Match "2b3k1/pp3ppp/4p3/3pP3/3P4/5N2/PP3PPP/6K1 w - - 0 1" "bBc8")
    ;; The bishop is outside the chain, and then on the other colour.
    (Miss "6k1/pp3ppp/4p3/3pPb2/3P4/5N2/PP3PPP/6K1 w - - 0 1")
    (Miss "3b2k1/pp3ppp/4p3/3pP3/3P4/5N2/PP3PPP/6K1 w - - 0 1")))
