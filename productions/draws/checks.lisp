;;; Drawing by checks that never end.

(Production PnKeepChecking
  (Name "Perpetual check")
  (Comment "Check again, from a square where the man cannot be taken at a profit.")
  (Answers GoDraw)
  (Doubt 0.2)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (or (IsSafe $Move) (IsSeveral (CheckersAfter $Move)))))
  (Actions
    (Plan (Play $Move)))
  (Examples
    (Match "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1" (Given (Depth 0)) "Qe8+")
    (Miss "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1" (Given (Depth 0)) "Qh8+")))

(Production PnOpenTheKing
  (Name "Sacrifice for a perpetual")
  (Comment "Give a man, with check or for a pawn beside the king, while another piece is left to go on checking.")
  (Answers GoDraw)
  (Doubt 1.2)
  (Declare
    (InstVar $Move IkMove)
    (Satisfy (or (GivesCheck $Move) (and (IsCapture $Move) (To $Move (Zone)))))
    (Satisfy (IsSome (Without (Act (Pieces)) (QFrSq $Move)))))
  (Actions
    (Plan (Play $Move) (Doubt (+ (if (GivesCheck $Move) 0 1.5) (if (IsQueen (QMover $Move)) 1 0)))))
  (Examples
    (Match "r5k1/5ppp/8/8/8/1B4Q1/qr4PP/5R1K w - - 0 1" (Given (Depth 0)) "Qxg7+")
    ;; The queen is the last piece.
    (Miss "r5k1/5ppp/8/8/8/6Q1/qr4PP/7K w - - 0 1" (Given (Depth 0)))))

(Production PnPursue
  (Name "Perpetual pursuit")
  (Comment "Attack a piece that has few squares, and attack it again wherever it goes.")
  (Answers GoDraw)
  (Doubt 3)
  (Declare
    (Satisfy (<= (Size (Pas (Pieces))) 2))
    (InstVar $Quarry IkMan (PasMover IsPiece))
    (Satisfy (<= (Size (Without (Mobility $Quarry) (ActCover))) 4))
    (InstVar $Move IkMove (IsSafe))
    (Satisfy (In $Quarry (Hits $Move))))
  (Actions
    (Plan (Play $Move)))
  (Examples
    (Match "n7/8/2K5/8/8/8/8/6k1 w - - 0 1" (Given (Depth 0)) "Kb7")
    (Miss "8/8/8/2K5/8/5q2/8/6k1 w - - 0 1" (Given (Depth 0)))))
