(Production PnDesperado
  (Name "Desperado")
  (Comment "A man that is lost anyway sells itself dearly, and then we take what hangs.")
  (Needs PnBasic)
  (Doubt 2)
  (Declare
    (Satisfy (IsSome (PasEnPrise)))
    (InstVar $Move IkMove (IsCapture (From (Intersect (ActMen) (PasCover)))))
    (TempVar $Next (Pending $Move))
    (Satisfy (plus? $Next))
    (TempVar $Doomed (QMover $Move)))
  (Actions
    (Plan (Play $Move) (Gain (+ (Exchange $Move) $Next)) (Doubt (Slowness $Move)))))
