(Production PnOutflank
  (Name "Outflanking")
  (Comment "In a pawn ending, go forward past the enemy king, towards a target or a passed pawn's road.")
  (Needs PnBasic)
  (Doubt 3.5)
  (Declare
    (Satisfy (IsEmpty (Pas (Pieces))))
    (TempVar $Goals (Union (Without (Pas (Pawns)) (Cover (Pas (Pawns))))
                           (UnionOver (pawn (Act (PassedPawns))) (Ahead pawn))))
    (InstVar $Move IkMove ((From (ActKing)) (To (Neighbours (Neighbours $Goals)))))
    (Satisfy (<= (Distance (ActKing) (PasKing)) 3))
    (Satisfy (> (Advance (QArrived $Move)) (Advance (ActKing))))
    (Exclude (To $Move (FileOf (PasKing)))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} outflanks the enemy king.")))
  (Examples
    ;; The king slips past, towards a6.
    (Match "3k4/8/p7/P2K4/8/8/8/8 w - - 0 1" "Kc6")
    ;; It is too far from the pawn.
    (Miss "3k4/8/p7/P5K1/8/8/8/8 w - - 0 1")))

(Production PnKingIntoPlay
  (Name "King into play")
  (Comment "Against a single piece, bring the king nearer to the passed pawns and the enemy's weak ones.")
  (Needs PnBasic)
  (Doubt 5.4)
  (Declare
    (Satisfy (and (= (Size (Pas (Pieces))) 1) (IsEnding) (<= (Need) 5)))
    (TempVar $Weak (Without (Pas (Pawns)) (Cover (Pas (Pawns)))))
    (InstVar $Move IkMove ((From (ActKing))))
    (Satisfy (SomeMan (pawn (Union $Weak (PassedPawns)))
               (< (Distance (QToSq $Move) pawn) (min 4 (Distance (ActKing) pawn))))))
  (Actions
    (Plan (Play $Move) (Gain 5) (Say "{$Move} brings the king into play.")))
  (Examples
    ;; The king comes up to the lone pawn.
    (Match "6k1/4b3/8/3p4/8/6P1/3N1K2/8 w - - 0 1" "Ke3")
    ;; Black has a second piece.
    (Miss "3r2k1/4b3/8/3p4/8/6P1/3N1K2/8 w - - 0 1")))

(defun LeadsMajority (pawn)
  "Whether no pawn blocks the pawn's file, and it has as many neighbours as there are pawns to stop it."
  (and (not (Meets (Ahead pawn) (Pas (Pawns))))
       (IsSome (Intersect (Pas (Pawns)) (SquaresAttackingAhead pawn)))
       (>= (Size (Intersect (Act (Pawns)) (Without (Neighbours (FileOf pawn)) (FileOf pawn))))
           (Size (Intersect (Pas (Pawns)) (SquaresAttackingAhead pawn))))))

(Production PnPawnLever
  (Name "Pawn lever")
  (Comment "In an ending, advance a pawn of a majority, or one that fixes or attacks an enemy pawn.")
  (Needs PnBasic)
  (Doubt 3.7)
  (Declare
    (Satisfy (and (<= (Size (Pas (Pieces))) 1) (IsEnding)))
    (InstVar $Move IkMove ((From (Pawns))))
    (TempVar $Pawn (QArrived $Move))
    (Satisfy (or (Meets (Neighbours $Pawn) (Pas (Pawns))) (LeadsMajority $Pawn))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Doubt (+ (* 0.5 (Risk $Move)) (* 3 (Size (Pas (Pieces))))))))
  (Examples
    ;; The pawn attacks a6.
    (Match "8/1p4k1/p7/8/PP6/8/6K1/8 w - - 0 1" "b5")
    ;; The pawns are too far back to make contact.
    (Miss "8/1p4k1/p7/8/8/8/PP4K1/8 w - - 0 1")))
