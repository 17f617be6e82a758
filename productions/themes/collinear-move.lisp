(Production PnCollinearMoveTheme
  (Name "Collinear move")
  (Comment "Two sliders face each other, and ours slides along their line instead of taking.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Later $Move)
    (TempVar $Man (QMover $Move))
    (Satisfy (and (IsSlider $Man) (TakesNothing $Move)))
    (InstVar $Rival IkMan (PasMover IsSlider (Attacks $Man) (In (Mobility $Man))))
    (Satisfy (and (To $Move (LineThrough $Man $Rival)) (IsLegal (MoveOf $Man $Rival)))))
  (Actions
    (Remark (Theme collinearMove)))
  (Examples
    (Match "3r2k1/8/8/8/8/8/8/3R2K1 w - - 0 1" (Line "Rd7") "collinearMove")
    (Miss "3r2k1/8/8/8/8/8/8/3R2K1 w - - 0 1" (Line "Re1"))))
