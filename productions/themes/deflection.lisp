(Production PnDeflectionTheme
  (Name "Deflection, as a theme")
  (Comment "A check or an offer pulls a man away from a square that it guards, and the blow falls there.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 3.6)
  (Declare
    (Later $Move
      (Later $Reply (Later $Next))
      (TempVar $Guard (QMover $Reply))
      (TempVar $Square (QToSq $Next))
      (Satisfy (or (Recaptures $Reply $Move) (InCheck)))
      (Exclude (or (To $Move $Square) (To $Reply $Square) (Meets (AttacksAfter $Reply) $Square)))
      (Satisfy (or (In $Square (AttackSet $Guard))
                   (and (IsPromotion $Next) (In $Guard (FileOf $Square)) (Attacks $Guard (QFrSq $Next)))))
      (TempVar $Ward (Act $Square))
      (TempVar $IsCheap (< (Taken $Move) (- (QValue (QMover $Move)) 0.5)))
      (TempVar $Pays (or (IsPromotion $Next)
                         (and (IsCapture $Next) (< (Taken $Next) (+ (QValue (QMover $Next)) 0.5)))))
      (Satisfy (or $Pays (and (GivesCheck $Next) (EndsInMate) (Recaptures $Reply $Move))))))
  (Actions
    (When (and $Pays $IsCheap) (Remark (Theme deflection)))
    (When (IsSome $Ward)
      (Remark (Say "{$Move} draws {$Guard} away from the defence of {$Ward}.") (Arrow $Guard $Square)))
    (When (IsEmpty $Ward)
      (Remark (Say "{$Move} draws {$Guard} away from guarding {$Square}.") (Arrow $Guard $Square))))
  (Examples
    (Match "3qk3/5p2/8/8/2B5/8/8/3QK3 w - - 0 1" (Line "Bxf7+ Kxf7 Qxd8") "deflection")
    (Miss "4k3/5p2/8/q7/2B5/8/8/R4K2 w - - 0 1" (Line "Bxf7+ Kxf7 Rxa5"))))
