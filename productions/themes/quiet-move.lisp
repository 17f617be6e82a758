(defun IsUnassuming (move)
  "Whether the move neither checks, captures nor attacks a man, and takes no pawn to the sixth rank."
  (not (or (IsForcing move)
           (Meets (AttacksAfter move) (Enemies (QMover move)))
           (and (IsPawn (QMover move)) (>= (Advance (QArrived move)) 6)))))

(Production PnQuietMoveTheme
  (Name "Quiet move")
  (Comment "A move, not by the king, that prepares the win without checking, taking or attacking anything.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (and (> (PliesAhead) 1) (not (InCheck))))
    (Later $Move)
    (Satisfy (and (IsNotKing (QMover $Move)) (IsUnassuming $Move))))
  (Actions
    (Remark (Theme quietMove)))
  (Examples
    (Match "6k1/8/6K1/8/8/8/8/1R6 w - - 0 1" (Line "Rf1 Kh8 Rf8#") "quietMove")
    (Miss "7k/8/8/6K1/8/8/8/R7 w - - 0 1" (Line "Kg6 Kg8 Ra8#"))))
