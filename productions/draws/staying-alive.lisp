;;; The moves that keep a drawing line going when the opponent leaves it.

(Production PnAnswerTheCheck
  (Name "Answering a check, for a draw")
  (Comment "Every way out of check is tried, captures and counter-checks first.")
  (Answers GoDraw)
  (Doubt 0.1)
  (Declare
    (Satisfy (InCheck))
    (InstVar $Move IkMove))
  (Actions
    (Plan (Play $Move) (Doubt (if (IsForcing $Move) 0 0.7))))
  (Examples
    (Match "6k1/8/8/8/8/8/8/r5K1 w - - 0 1" (Given (Depth 0)) "Kh2")
    (Miss "6k1/8/8/8/8/r7/8/6K1 w - - 0 1" (Given (Depth 0)))))

(Production PnTakeWhatIsLeft
  (Name "Taking, for a draw")
  (Comment "Take a man or promote, which counts for most when few enemy pieces are left.")
  (Answers GoDraw)
  (Doubt 0.1)
  (Declare
    (InstVar $Move IkMove)
    (Satisfy (or (IsCapture $Move) (IsPromotion $Move))))
  (Actions
    (Plan (Play $Move) (Doubt (+ (* 0.4 (Size (Without (Pas (Pieces)) (QToSq $Move)))) (if (IsSafe $Move) 0 1)))))
  (Examples
    (Match "6k1/8/8/8/8/8/6r1/6K1 w - - 0 1" (Given (Depth 0)) "Kxg2")
    (Miss "6k1/8/8/8/8/r7/8/6K1 w - - 0 1" (Given (Depth 0)))))

(Production PnAnyMoveToDraw
  (Name "Any move, for a draw")
  (Comment "Try a move for no better reason than that it is legal, first in a line or against few men.")
  (Answers GoDraw ((Depth $Depth)))
  (CatchAll)
  (Doubt 2)
  (Declare
    (Satisfy (or (zero? $Depth) (and (<= (Size (Men)) 8) (IsEmpty (Pas (Heavies))))))
    (InstVar $Move IkMove))
  (Actions
    (Plan (Play $Move) (Doubt (min 4 (* 0.25 (Size (Men)))))))
  (Examples
    (Match "6k1/5ppp/8/8/8/r7/5PPP/6K1 w - - 0 1" (Given (Depth 0)) "Kf1")
    (Miss "6k1/5ppp/8/8/8/r7/5PPP/6K1 w - - 0 1" (Given (Depth 2)))))
