(Production PnInterfere
  (Name "Interference")
  (Comment "Put a man between a slider and the square that it guards.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard $Guard) (Square $Square) (Keep $Keep)))
  (Doubt 0.6)
  (Declare
    (Satisfy (IsSlider $Guard))
    (InstVar $Move IkMove ((To (Between $Guard $Square)) (NotFrom $Keep)))
    (TempVar $Tempo (or (GivesCheck $Move) (> (Threat $Move) 1.5)))
    (Satisfy (or $Tempo (IsSafe $Move) (IsSome (Backers $Move)))))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move))
          (Doubt (+ (Slowness $Move) (if $Tempo 0 2.5) (* 0.7 (Risk $Move))))))
  (Examples
    ;; The rook is cut off from its knight.
    (Match "3r2k1/5pp1/7p/2P5/4N3/R2n3P/5PP1/6K1 w - - 0 1" (Given (Guard d8) (Square d3) (Keep a3)) "Nd6")
    ;; Nothing would guard d6.
    (Miss "3r2k1/5pp1/7p/8/2P1N3/R2n3P/5PP1/6K1 w - - 0 1" (Given (Guard d8) (Square d3) (Keep a3)))))
