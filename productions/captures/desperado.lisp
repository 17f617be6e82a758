(Production PnDesperado
  (Name "Desperado")
  (Comment "A man that is lost anyway sells itself dearly, and then we take what hangs.")
  (Needs PnBasic)
  (Doubt 1.9)
  (Declare
    (Satisfy (IsSome (PasEnPrise)))
    (InstVar $Move IkMove (IsCapture (From (Intersect (ActMen) (PasCover)))))
    (TempVar $Next (Pending $Move))
    (Satisfy (plus? $Next)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Exchange $Move) $Next)) (Doubt (Slowness $Move))))
  (Examples
    ;; The attacked knight takes a pawn, and then the bishop falls.
    (Match "6k1/5pp1/3p3p/1b2N3/P7/1P5P/5PP1/6K1 w - - 0 1" "Nxf7")
    ;; Nothing of Black's hangs.
    (Miss "6k1/1b3pp1/3p3p/4N3/P7/1P5P/5PP1/6K1 w - - 0 1")))
