(Production PnTwoBishopsMate
  (Name "Boden's mate and the double bishop mate")
  (Comment "Bishops alone bear on the king and its neighbours. From opposite sides it is Boden's
            mate, and from one side the double bishop mate.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.3)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (InstVar $Mater IkMan (IsBishop (In (Checkers))))
      (InstVar $Other IkMan (PasMover IsBishop (neq? $Mater)))
      (Exclude (Meets (Cover (Without (PasMen) (Bishops))) (Union $King (KingRing))))
      (TempVar $Covered (Without (ExitsCoveredBy $Other) (ExitsCoveredBy $Mater)))
      (Satisfy (IsSome $Covered))
      (TempVar $Crossed (neq? (< (FileNumber $Mater) (FileNumber $King))
                              (< (FileNumber $Other) (FileNumber $King))))))
  (Actions
    (When $Crossed
      (Remark (Theme bodenMate) (Arrow $Mater $King) (Arrow $Other $Covered)
              (Say "{$Move} is Boden's mate: the diagonals cross, with {$Other} covering {squares $Covered}.")))
    (When (not $Crossed)
      (Remark (Theme doubleBishopMate) (Arrow $Mater $King) (Arrow $Other $Covered)
              (Say "{$Move} is a double bishop mate: one bishop checks, and {$Other} covers
                    {squares $Covered}."))))
  (Examples
    (Match "2kr4/3n4/8/8/5B2/8/4B3/6K1 w - - 0 1" (Line "Ba6#") "bodenMate")
    (Match "7k/7p/8/3B4/8/8/5B2/6K1 w - - 0 1" (Line "Bd4#") "doubleBishopMate")
    (Miss "7k/7p/8/3B4/8/8/5B2/6K1 w - - 0 1" (Line "Bd4#") "bodenMate")
    (Miss "7k/7p/8/8/8/8/4BB2/5KR1 w - - 0 1" (Line "Bd4#"))))
