(Production PnCrossPin
  (Name "Cross-pin")
  (Comment "A man that is pinned to its king is pinned again, along another line, to a dearer man.")
  (Doubt 1)
  (Declare
    (InstVar $Pinned IkMan (PasMover IsPinned))
    (InstVar $Slider IkMan (ActMover IsSlider))
    (InstVar $Move IkMove ((From $Slider) (NotTo (LineThrough $Pinned (PasKing)))))
    (Satisfy (In $Pinned (AttacksAfter $Move)))
    (InstVar $Prize IkMan (PasMover IsNotKing (In (Behind (QToSq $Move) $Pinned))))
    (Satisfy (> (QValue $Prize) (QValue $Pinned)))
    ;; The first pin must outlast the move.
    (After $Move (Satisfy (IsPinned $Pinned))))
  (Actions
    (Plan (Play $Move) (Gain (QValue $Prize))
          (Theme crossPin)
          (Say "{$Move} pins {$Pinned} a second time, to {$Prize}.")
          (Arrow (QToSq $Move) $Prize)))
  (Examples
    (Match "3q2k1/p5pp/8/3b4/8/1B6/P4PPP/5RK1 w - - 0 1" "Rd1")
    ;; With the king on h8 there is only one pin.
    (Miss "3q3k/p5pp/8/3b4/8/1B6/P4PPP/5RK1 w - - 0 1")))
