(Production PnDefensiveMoveTheme
  (Name "Defensive move")
  (Comment "A calm move, chosen from three or more, keeps the win: it ends the line, or it opens the
            line by getting out of check.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (>= (CountMoves) 3))
    (Later $Move)
    (Satisfy (or (and (= (PliesAhead) 1) (IsUnassuming $Move))
                 (and (zero? (PliesBehind)) (InCheck) (not (IsForcing $Move))))))
  (Actions
    (Remark (Theme defensiveMove)))
  (Examples
    (Match "4r1k1/5ppp/8/3n4/8/6P1/5P2/3R2K1 w - - 0 1" (Line "Rxd5 Re1+ Kg2 h6 Kf3") "defensiveMove")
    (Miss "6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 1" (Line "Rxd5"))))
