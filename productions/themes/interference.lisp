(Production PnInterferenceTheme
  (Name "Interference, as a theme")
  (Comment "A man of either side lands between a slider and the man that it guards, which then falls.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 3.8)
  (Declare
    (Exclude (IsMoppingUp))
    (Later $Move
      (Later $Reply
        (Later $Next)
        (Satisfy (and (IsCapture $Next) (NotTo $Reply (QToSq $Next))))
        (InstVar $Ward IkMan ((In (QToSq $Next)) IsUnguarded)))
      (TempVar $Own (Defenders $Ward)))
    (InstVar $Guard IkMan (PasMover IsSlider (In (Union $Own (Defenders $Ward)))))
    (TempVar $Line (Between $Guard $Ward))
    (Satisfy (or (To $Move $Line) (and (To $Reply $Line) (NotFrom $Reply $Guard))))
    (TempVar $Block (QMover $Reply)))
  (Actions
    (When (To $Move $Line)
      (Remark (Theme interference) (Say "{$Move} cuts {$Guard} off from {$Ward}.") (Arrow $Guard $Ward)))
    (When (NotTo $Move $Line) (Remark (Theme interference)))
    (When (and (NotTo $Move $Line) (IsForcing $Move))
      (Remark (Theme interference) (Arrow $Guard $Ward)
              (Say "{$Move} draws the {kind $Block} between {$Ward} and its defender, {$Guard}."))))
  (Examples
    (Match "3r4/5k2/8/8/2P1N3/8/8/R2n2K1 w - - 0 1" (Line "Nd6+ Ke6 Rxd1") "interference")
    (Miss "3r4/5k2/8/8/2P1N3/8/8/R2n2K1 w - - 0 1" (Line "Ng5+ Kf6 Rxd1"))))
