(Production PnSacrificeTheme
  (Name "Sacrifice")
  (Comment "Even after its next move, the attacker is the exchange or more down on where it began.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 5.5)
  (Declare
    (Later $Move
      (Later $Reply
        (Satisfy (and (IsCapture $Reply) (not (IsPromotion $Reply))))
        (Later $ (Satisfy (>= (GainSoFar) 1.5)))))
    (TempVar $Man (QArrived $Move))
    (TempVar $Taker (QMover $Reply))
    (TempVar $Victim (Pas (QToSq $Move)))
    (TempVar $IsOffered (and (Recaptures $Reply $Move) (< (Taken $Move) (- (QValue $Man) 0.5)))))
  (Actions
    (Remark (Theme sacrifice))
    (When (and $IsOffered (IsCapture $Move))
      (Remark (Say "{$Move} sacrifices the {kind $Man} for {$Victim}.")))
    (When $IsOffered
      (Remark (Say "{$Move} sacrifices the {kind $Man} to {$Taker}."))))
  (Examples
    (Match "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1" (Line "Qg8+ Rxg8 Nf7#") "sacrifice")
    ;; The bishop is paid for at once.
    (Miss "3qk3/5p2/8/8/2B5/8/8/3QK3 w - - 0 1" (Line "Bxf7+ Kxf7 Qxd8"))))
