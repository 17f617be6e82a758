;;; Drawing by leaving the opponent too little to mate with.

(defun IsDownToPawns ()
  "Whether the waiting side could not mate without its pawns, of which it has three at most."
  (and (IsEmpty (Pas (Heavies))) (<= (Size (Pas (Minors))) 1) (<= (Size (Pas (Pawns))) 3)))

(Production PnHuntTheLastPawns
  (Name "Hunting the last pawns")
  (Comment "Take the last pawns at any price, or get at them or at their road.")
  (Answers GoDraw)
  (Doubt 0)
  (Declare
    (Satisfy (IsDownToPawns))
    (TempVar $Roads (UnionOver (pawn (Pas (Pawns))) (Union pawn (Ahead pawn))))
    (InstVar $Move IkMove)
    (Satisfy (or (IsCapture $Move)
                 (Meets (Union (AttacksAfter $Move) (QToSq $Move)) $Roads)
                 (and (From $Move (Kings))
                      (SomeMan (pawn (Pas (Pawns)))
                        (< (Distance (QToSq $Move) (PromotionSquare pawn))
                           (Distance (ActKing) (PromotionSquare pawn))))))))
  (Actions
    (Plan (Play $Move)
          (Doubt (cond ((IsCapture $Move) 0) ((Meets (AttacksAfter $Move) (Pas (Pawns))) 0.7) (t 1.2)))))
  (Examples
    (Match "1r4k1/1PB5/2K5/8/8/8/8/8 b - - 0 1" (Given (Depth 0)) "Rxb7")
    ;; A rook would still mate.
    (Miss "1r4k1/1PR5/2K5/8/8/8/8/8 b - - 0 1" (Given (Depth 0)))))
