(defun StepsToQueen (pawn)
  "How many moves the pawn needs to promote."
  (min 5 (- 8 (Advance pawn))))

(defun IsPawnEnding () "Whether only kings and pawns are left." (IsEmpty (Pieces)))

(defun IsEnding () "Whether the waiting side has two pieces at most, and no queen."
  (and (<= (Size (Pas (Pieces))) 2) (IsEmpty (Pas (Queens)))))

(defun OutrunsKing (pawn)
  "Whether the enemy king, with the move, is outside the square of the pawn."
  (> (Distance (PasKing) (PromotionSquare pawn)) (+ (StepsToQueen pawn) 1)))

(Production PnRunPawn
  (Name "Outside the square")
  (Comment "With no enemy piece left, run a passed pawn that the king cannot catch.")
  (Needs PnBasic)
  (Doubt 0)
  (Declare
    (Satisfy (IsEmpty (Pas (Pieces))))
    (InstVar $Move IkMove ((From (Act (PassedPawns))) (NotTo BackRanks)))
    (TempVar $Pawn (QArrived $Move))
    (Satisfy (or (OutrunsKing $Pawn) (Within (Union $Pawn (Ahead $Pawn)) (Neighbours (ActKing))))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 8)) (Doubt (* 0.1 (StepsToQueen $Pawn)))
          (Say "{$Move} runs for the last rank, and the king cannot stop the pawn.")
          (Arrow $Pawn (PromotionSquare $Pawn))))
  (Examples
    ;; The king is one step outside the square.
    (Match "8/8/5k2/8/P7/8/8/6K1 w - - 0 1" "a5")
    ;; It catches the pawn.
    (Miss "8/8/4k3/8/P7/8/8/6K1 w - - 0 1")))

(Production PnPushPassedPawn
  (Name "Pushing a passed pawn")
  (Comment "Advance a passed pawn that is near promotion. The enemy may have to give a piece for it.")
  (Needs PnBasic)
  (Doubt 0.9)
  (Declare
    (TempVar $Far (Union (OwnRank (ActKing) 7) (OwnRank (ActKing) 6)))
    (InstVar $Move IkMove ((From (Pawns))
                           (To (cond ((IsEmpty (Pas (Pieces))) (Outside BackRanks))
                                     ((IsEnding) (Union $Far (OwnRank (ActKing) 5) (OwnRank (ActKing) 4)))
                                     (t $Far)))))
    (TempVar $Pawn (QArrived $Move))
    (TempVar $Steps (StepsToQueen $Pawn))
    (Satisfy (IsEmpty (Intersect (Pas (Pawns)) (Union (Ahead $Pawn) (SquaresAttackingAhead $Pawn))))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 8))
          (Doubt (+ (* (if (IsEmpty (Pas (Pieces))) 0.3 1) (- $Steps 1))
                    (if (IsSafe $Move) 0 2) (if (Meets (Ahead $Pawn) (PasMen)) 1.5 0) (if (IsEnding) 0 0.7)))
          (Say "{$Move} brings the passed pawn nearer to promotion.")
          (Arrow $Pawn (PromotionSquare $Pawn))))
  (Examples
    ;; No pawn can stop this one.
    (Match "1r4k1/5pp1/7p/3P4/8/7P/5PP1/3R2K1 w - - 0 1" "d6")
    ;; The pawn on c7 can.
    (Miss "1r4k1/2p2pp1/7p/3P4/8/7P/5PP1/3R2K1 w - - 0 1")))

(defun SquaresAttackingAhead (pawn)
  "The squares in front of the pawn on the files beside it."
  (Without (Neighbours (Ahead pawn)) (FileOf pawn) (RankOf pawn)))

(Production PnBreakthrough
  (Name "Breakthrough")
  (Comment "In an ending, throw a pawn at the enemy pawns so that its neighbour gets through.")
  (Needs PnBasic)
  (Doubt 3.1)
  (Declare
    (Satisfy (<= (Size (Pas (Pieces))) 1))
    (InstVar $Move IkMove ((From (Pawns))))
    (TempVar $Pawn (QArrived $Move))
    (Satisfy (>= (Advance $Pawn) (if (IsEmpty (Pas (Pieces))) 4 5)))
    (Satisfy (or (IsCapture $Move) (Meets (AttacksAfter $Move) (Pas (Pawns))))))
  (Actions
    (Plan (Play $Move) (Gain 8)
          (Doubt (+ (if (IsEmpty (Pas (Pieces))) 0 2.5) (if (OutrunsKing $Pawn) 0 1)))
          (Say "{$Move} breaks through to make a passed pawn.")))
  (Examples
    ;; Two pawns are given, and the third promotes.
    (Match "8/ppp5/6k1/PPP5/8/8/8/6K1 w - - 0 1" "b6")
    ;; The pawns are a rank too far back.
    (Miss "8/ppp5/6k1/8/PPP5/8/8/6K1 w - - 0 1")))

(Production PnClearTheRoad
  (Name "Clearing the pawn's road")
  (Comment "A far advanced passed pawn is worth a piece: remove what blocks or watches its road.")
  (Needs PnBasic)
  (Doubt 3.4)
  (Declare
    (InstVar $Pawn IkMan (ActMover IsPassed (In (Union (OwnRank (ActKing) 6) (OwnRank (ActKing) 5)))))
    (Satisfy (or (= (Advance $Pawn) 6) (IsEnding)))
    (InstVar $Square IkSquare ((In (Ahead $Pawn))))
    (TempVar $Guards (Pas (Union (BearersWithout $Square $Pawn) $Square)))
    (Exclude (IsSeveral $Guards))
    (InstVar $Guard IkMan ((In $Guards) IsNotKing)))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square $Square) (Keep $Pawn)))
          (Gain 8) (Doubt (if (= (Advance $Pawn) 6) 0 1.5))))
  (Examples
    ;; Only the bishop watches a7.
    (Match "1b6/6k1/P7/8/3N4/8/6K1/8 w - - 0 1" "Remove bBb8 a7")
    ;; A knight watches it too.
    (Miss "1bn5/6k1/P7/8/3N4/8/6K1/8 w - - 0 1")))

(Production PnStepOffTheRoad
  (Name "Out of the pawn's way")
  (Comment "A man of ours stands on the promotion square. Move it with tempo.")
  (Needs PnBasic)
  (Doubt 1.4)
  (Declare
    (InstVar $Pawn IkMan (ActMover IsPawn (In (OwnRank (ActKing) 7))))
    (InstVar $Man IkMan (ActMover (In (Ahead $Pawn)))))
  (Actions
    (Plan (Want GoClear ((Man $Man) (Squares $Man))) (Play (MoveOf $Pawn $Man)) (Gain 8)))
  (Examples
    ;; The rook stands in its own pawn's way.
    (Match "R7/P7/5k2/8/8/8/6K1/r7 w - - 0 1" "Clear wRa8")
    ;; The pawn is not yet about to promote.
    (Miss "R7/8/P4k2/8/8/8/6K1/r7 w - - 0 1")))
