;;; How exposed the enemy king is.

(defun Ring () "The squares next to the enemy king." (Neighbours (PasKing)))

(defun Zone () "The squares within two steps of the enemy king." (Neighbours (Ring)))

(defun WeakSquares ()
  "The squares next to the enemy king that nothing but the king defends."
  (Without (Ring) (PasDoubleCover)))

(defun Helpers (move)
  "How many pieces, other than the one that moves, bear on the enemy king's surroundings."
  (Size (MenWhere (man (Without (Act (Pieces)) (QFrSq move)))
          (Meets (AttackSetWithout man (QFrSq move)) (Zone)))))

(defun HasMatingForce ()
  "Whether the side to move has the pieces for an attack on the king."
  (or (IsSome (Act (Heavies))) (IsSeveral (Act (Minors)))))

(defun PiecesNearTheKing ()
  "The pieces of the side to move that bear on the enemy king's surroundings."
  (MenWhere (man (Act (Pieces))) (Meets (AttackSet man) (Zone))))

(defun PiecesWithSafeCheck ()
  "The pieces of the side to move that could check from a square that no enemy guards."
  (MenWhere (man (Act (Pieces)))
    (Meets (AttackSet man) (Without (SquaresAttacking man (PasKing)) (PasCover) (ActMen)))))
