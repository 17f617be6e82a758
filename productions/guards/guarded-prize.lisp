(Goal GoRemove
  "An enemy man guards a square. Take it, draw it away, chase it or cut it off, without using the
   men that are kept for the blow itself."
  (Guard man) (Square square) (Keep set))

(Production PnGuardedPrize
  (Name "Guarded prize")
  (Comment "A man could be won but for one defender. Remove the defender, then take the man.")
  (Needs PnBasic)
  (Doubt 0.9)
  (Declare
    (InstVar $Prize IkMan (PasMover IsNotKing IsAttacked IsDefended))
    (Exclude (IsSeveral (Defenders $Prize)))
    (InstVar $Guard IkMan (PasMover (Defends $Prize)))
    (TempVar $Gain (AtStakeWithout $Prize $Guard))
    (Satisfy (> $Gain (+ 0.5 (AtStake $Prize))))
    (TempVar $Takers (Attackers $Prize)))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square $Prize) (Keep (if (IsSeveral $Takers) (Nowhere) $Takers))))
          (Want GoTake ((Square $Prize)))
          (Gain $Gain) (Doubt (if (IsPawn $Prize) 2 0))))
  (Examples
    ;; Only the knight guards the bishop on d7.
    (Match "6k1/3b1ppp/5n2/8/4P3/7P/5PP1/3R2K1 w - - 0 1" "Remove bNf6 d7")
    ;; A rook guards it too.
    (Miss "3r2k1/3b1ppp/5n2/8/4P3/7P/5PP1/3R2K1 w - - 0 1")))

(Production PnOutnumberedGuards
  (Name "One guard too many")
  (Comment "A piece has as many defenders as attackers. With one of them gone it falls.")
  (Needs PnBasic)
  (Doubt 2.8)
  (Declare
    (InstVar $Prize IkMan (PasMover IsPiece IsAttacked (In (PasDoubleCover))))
    (InstVar $Guard IkMan (PasMover (Defends $Prize)))
    (TempVar $Gain (AtStakeWithout $Prize $Guard))
    (Satisfy (> $Gain (+ 0.5 (AtStake $Prize)))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square $Prize) (Keep (Attackers $Prize))))
          (Want GoTake ((Square $Prize)))
          (Gain $Gain)))
  (Examples
    ;; Two men attack d7, and two guard it.
    (Match "3r2k1/3n1ppp/5n2/1B4B1/8/7P/5PP1/3R2K1 w - - 0 1" "Remove bNf6 d7")
    ;; Three guard it.
    (Miss "2br2k1/3n1ppp/5n2/1B4B1/8/7P/5PP1/3R2K1 w - - 0 1")))
