(Production PnKingHuntTheme
  (Name "King hunt, as a theme")
  (Comment "Check after check drives the king three squares or more from where it stood, and it is mated.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (and (zero? (PliesBehind)) (EndsInMate) (>= (ChecksAhead) 4)))
    (TempVar $King (PasKing))
    (Satisfy (SomeSquare (square (Path $King)) (>= (Distance square $King) 3))))
  (Actions
    (Remark (Theme kingHunt)))
  (Examples
    (Match "8/8/8/4k3/R7/8/8/1R4K1 w - - 0 1" (Line "Rb5+ Kd6 Ra6+ Kc7 Rh5 Kb7 Rg6 Kc7 Rh7+ Kd8 Rg8#") "kingHunt")
    (Miss "8/4k3/R7/8/8/8/8/1R4K1 w - - 0 1" (Line "Rb7+ Kd8 Ra8#"))))
