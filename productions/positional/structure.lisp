;;; Words for the pawn structure. The productions of this folder look at both sides and make no
;;; plan, so the search never runs them.

(defun PawnsWith (man) "The pawns of the man's side." (Intersect (Pawns) (Friends man)))

(defun PawnsAgainst (man) "The pawns of the other side." (Intersect (Pawns) (Enemies man)))

(defun FilesBeside (square)
  "The one or two files next to the square's."
  (Without (Neighbours (FileOf square)) (FileOf square)))

(defun SquareAhead (man) "The square in front of the man, as a set." (StepForward man man))
