;;; The weights of the two estimators. To change some, put a Weights form with just those in a
;;; file of your own and load it. The piece values are set with SetPieceValues.
;;;
;;; Each entry is (Name middlegame ending), in hundredths of a pawn. A position gets a blend of the
;;; two, by the pieces left. The 1 is the version of this format.

;;; Both estimators

(Weights 1
  ;; For each pawn, on top of its value, and for having bishops of both colours.
  (PawnBonus -15 10)
  (BishopPair 25 45)
  ;; For each move more than is usual: 4 for a knight, 6 for a bishop or rook, 12 for a queen.
  ;; Squares that enemy pawns guard do not count.
  (KnightMobility 6 5)
  (BishopMobility 5 5)
  (RookMobility 3 4)
  (QueenMobility 1.5 3)
  ;; For a rook on a file with no pawn, with enemy pawns alone, and on the seventh rank.
  (OpenFile 30 8)
  (HalfOpenFile 14 8)
  (SeventhRank 10 20)
  ;; On the king's three files: for each pawn level with it or one rank ahead, for each two ranks
  ;; ahead, and for each file with no pawn of its own.
  (ShelterNear 16 0)
  (ShelterFar 8 0)
  (KingOnOpenFile -14 0)
  ;; For a king on its first two ranks, and off the d-, e- and f-files.
  (KingInCorner 30 -10)
  ;; For a passed pawn on each rank.
  (Passed2 0 8)
  (Passed3 0 12)
  (Passed4 5 30)
  (Passed5 20 55)
  (Passed6 45 100)
  (Passed7 80 150)
  ;; Once on the fourth rank, twice on the fifth and so on: for a man on the square ahead, for each
  ;; step that its own king is nearer to that square than three, and that the enemy's is farther.
  (PassedBlocked -4 -12)
  (PassedEscort 0 5)
  (PassedOutrun 0 10)
  ;; For a pawn with a friend ahead on its file, and for one with none on the next files.
  (Doubled -8 -18)
  (Isolated -12 -10)
  ;; Against a bare king, for each step: of that king from the centre, of our king towards it, and
  ;; of that king towards a corner in which our only bishop can mate.
  (BareKingEdge 20 20)
  (BareKingNear 12 12)
  (BareKingCorner 40 40)
  ;; For having the move.
  (Tempo 15 8))

;;; `tables` alone

(Weights 1
  ;; For each file in from the edge, times the steps made, of which two count.
  (PawnCentre 3 -1)
  ;; For each file and rank in from the edge, less three.
  (KnightCentre 7 7)
  (BishopCentre 2 3)
  (RookCentre 1 0)
  (QueenCentre 0 5)
  (KingCentre -8 12)
  ;; For each step that a pawn has made, and for a knight or bishop on its first rank.
  (PawnAdvance 0 3)
  (MinorAtHome -12 -5)
  ;; For each king's step nearer to the enemy king than five.
  (KnightTropism 5 1)
  (BishopTropism 1 0)
  (RookTropism 3 0)
  (QueenTropism 6 6))

;;; `reach` alone. The digit is the number of moves needed, and 0 means already. Minor pieces are
;;; knights and bishops, and heavy ones are rooks and queens.

(Weights 1
  ;; For each enemy man that the man can attack.
  (PawnAttack0 20 20)
  (PawnAttack1 4 4)
  (PawnAttack2 2 2)
  (PawnAttack3 0 0)
  (MinorAttack0 9 12)
  (MinorAttack1 4 5)
  (MinorAttack2 2 2)
  (MinorAttack3 1 1)
  (HeavyAttack0 5 10)
  (HeavyAttack1 2 4)
  (HeavyAttack2 1 2)
  (HeavyAttack3 0.5 1)
  (KingAttack0 0 30)
  (KingAttack1 0 15)
  (KingAttack2 0 10)
  (KingAttack3 0 5)
  ;; For each friend, other than the king, that it can defend.
  (PawnDefence0 6 6)
  (PawnDefence1 2 2)
  (PawnDefence2 1 1)
  (PawnDefence3 0 0)
  (MinorDefence0 3 3)
  (MinorDefence1 2 2)
  (MinorDefence2 1 1)
  (MinorDefence3 0.5 0.5)
  (HeavyDefence0 1.5 2)
  (HeavyDefence1 1 1)
  (HeavyDefence2 0.5 0.5)
  (HeavyDefence3 0 0)
  (KingDefence0 0 8)
  (KingDefence1 0 6)
  (KingDefence2 0 4)
  (KingDefence3 0 2)
  ;; For each square next to the enemy king that it can attack.
  (MinorSiege0 9 0)
  (MinorSiege1 3 0)
  (MinorSiege2 1 0)
  (MinorSiege3 0 0)
  (HeavySiege0 12 2)
  (HeavySiege1 4 1)
  (HeavySiege2 1 0)
  (HeavySiege3 0 0))
