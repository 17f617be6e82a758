(Production PnInterfere
  (Name "Interference")
  (Comment "Put a man between a slider and the square that it guards.")
  (Needs PnBasic)
  (Answers GoRemove ((Guard $Guard) (Square $Square) (Keep $Keep)))
  (Doubt 1)
  (Declare
    (Satisfy (IsSlider $Guard))
    (InstVar $Move IkMove ((To (Between $Guard $Square)) (NotFrom $Keep)))
    (TempVar $Tempo (or (GivesCheck $Move) (> (Threat $Move) 1.5)))
    (Satisfy (or $Tempo (IsSafe $Move) (IsSome (Backers $Move)))))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move))
          (Doubt (+ (Slowness $Move) (if $Tempo 0 2.5) (* 0.7 (Risk $Move)))))))
