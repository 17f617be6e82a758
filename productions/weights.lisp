;;; The weights of the two estimators. To change some, put a Weights form with just those in a
;;; file of your own and load it. The piece values are set with SetPieceValues.
;;;
;;; Each entry is (Name middlegame ending), in hundredths of a pawn. A position gets a blend of the
;;; two, by the pieces left. The 1 is the version of this format.
;;;
;;; `benches/play/run DATA fit` writes the numbers. They are fitted together, so one of them alone can
;;; have a sign that surprises.

;;; Both estimators

(Weights 1
  ;; For each pawn, on top of its value, and for having bishops of both colours.
  (PawnBonus -15 10)
  (BishopPair 25 45)
  ;; For each piece, on top of its value.
  (KnightBonus 0 0)
  (BishopBonus 0 0)
  (RookBonus 0 0)
  (QueenBonus 0 0)
  ;; For a knight or a rook, times the pawns of its side beyond five; for two rooks; and for pieces
  ;; worth two pawns more than the enemy's.
  (KnightWithPawns 0 0)
  (RookWithPawns 0 0)
  (RookPair 0 0)
  (PieceUp 0 0)
  ;; For each move more than is usual: 4 for a knight, 6 for a bishop or rook, 12 for a queen.
  ;; Squares that enemy pawns guard do not count.
  (KnightMobility 6 5)
  (BishopMobility 5 5)
  (RookMobility 3 4)
  (QueenMobility 1.5 3)
  ;; For each move fewer than 3 for a knight, 4 for a bishop or rook, and 7 for a queen.
  (KnightCramped 0 0)
  (BishopCramped 0 0)
  (RookCramped 0 0)
  (QueenCramped 0 0)
  ;; For a piece pinned to its king; for each square that both sides cover and the enemy does not
  ;; hold firmly; and for each unattacked square behind our pawns on the c- to f-files.
  (Pinned 0 0)
  (Contested 0 0)
  (Space 0 0)
  ;; For the right to castle, and for a rook that its own king shuts in once that right is gone.
  (CastlingRight 0 0)
  (RookShutIn 0 0)
  ;; For a piece past the third rank that a pawn guards and no enemy pawn can ever attack.
  (KnightOutpost 0 0)
  (BishopOutpost 0 0)
  ;; For each of its own pawns on a bishop's colour, for each of those that is blocked, and for a
  ;; bishop that sees two squares of the centre past the pawns.
  (BishopPawns 0 0)
  (BishopBlockedPawns 0 0)
  (LongDiagonal 0 0)
  ;; For a knight or bishop just behind a pawn, and for each step beyond three from its king.
  (MinorBehindPawn 0 0)
  (MinorFarFromKing 0 0)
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
  ;; For a pawn just in front of the king; for each unblocked enemy pawn two or three ranks ahead on
  ;; its files; and for each step beyond one to the nearest pawn.
  (ShelterAhead 0 0)
  (Storm 0 0)
  (KingFarFromPawns 0 0)
  ;; For each of the nine squares round the enemy king that a piece bears on.
  (KnightRaid 0 0)
  (BishopRaid 0 0)
  (RookRaid 0 0)
  (QueenRaid 0 0)
  ;; Against a king: for each safe check by each kind of piece, up to two; for a safe check by the
  ;; queen next to it; and for each check that is not safe.
  (KnightCheck 0 0)
  (BishopCheck 0 0)
  (RookCheck 0 0)
  (QueenCheck 0 0)
  (ContactCheck 0 0)
  (RiskyCheck 0 0)
  ;; For each of its nine squares that is attacked and has no guard but king or queen.
  (WeakRing 0 0)
  ;; For the attacking pieces beyond the first, times their blows and those weak squares; and for
  ;; that again if the enemy has a queen.
  (Swarm 0 0)
  (SwarmWithQueen 0 0)
  ;; For the kinds of safe check times the blows; for those kinds and the attacking pieces when the
  ;; king has no flight; and for each square more that the enemy covers on its wing.
  (ChecksWithSwarm 0 0)
  (NoFlight 0 0)
  (WingCover 0 0)
  ;; For an enemy piece that a pawn attacks, or can attack by a safe step.
  (PawnThreat 0 0)
  (PawnPushThreat 0 0)
  ;; For a minor piece, a rook and a queen that a minor piece attacks.
  (MinorThreat 0 0)
  (MinorOnRook 0 0)
  (MinorOnQueen 0 0)
  ;; For a weak minor piece and for a queen that a rook attacks, and for a weak man that the king
  ;; attacks. A man is weak if it is attacked, and guarded neither by a pawn nor more often.
  (RookThreat 0 0)
  (RookOnQueen 0 0)
  (KingThreat 0 0)
  ;; For a weak pawn, an unguarded one, and a piece that is unguarded, or weak and attacked twice.
  (WeakPawn 0 0)
  (HangingPawn 0 0)
  (HangingPiece 0 0)
  ;; With the enemy to move: for each piece that we threaten to win, and for each beyond the first.
  (PendingThreat 0 0)
  (DoubleThreat 0 0)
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
  ;; 1, 3, 6 and 10 times from the fourth rank on: for a safe step, for a path that no enemy watches,
  ;; for a guard on the square ahead, for a passed neighbour, and for a rook or queen behind it.
  (PassedSafeStep 0 0)
  (PassedFreePath 0 0)
  (PassedGuarded 0 0)
  (PassedPair 0 0)
  (PassedRookBehind 0 0)
  ;; For each file out from the centre, and for a pawn that a king with no piece cannot catch.
  (PassedOutside 0 0)
  (PassedUnstoppable 0 0)
  ;; For a pawn with a friend ahead on its file, and for one with none on the next files.
  (Doubled -8 -18)
  (Isolated -12 -10)
  ;; For a pawn that a pawn guards, for one with a pawn beside it, and for either 1, 4, 9 and 16
  ;; times from the fourth rank on.
  (Supported 0 0)
  (Abreast 0 0)
  (ChainAdvance 0 0)
  ;; For a pawn that is stopped and left behind, and for such a pawn or an isolated one that no enemy
  ;; pawn faces.
  (Backward 0 0)
  (WeakOnOpenFile 0 0)
  ;; For each pawn of a lead in material, up to three: with bishops of opposite colours; with all
  ;; pawns on one wing; with at most one pawn and less than a rook more; in a rook ending; and
  ;; against king and pawns.
  (OppositeBishops 0 0)
  (OneWing 0 0)
  (LastPawn 0 0)
  (RookEnding 0 0)
  (PawnEnding 0 0)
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
  ;; For a pawn on each square, and for any other man on each rank and each file. Ranks count from
  ;; its own side, and the h-file counts as the a-file.
  (PawnA2 0 0) (PawnB2 0 0) (PawnC2 0 0) (PawnD2 0 0)
  (PawnA3 0 0) (PawnB3 0 0) (PawnC3 0 0) (PawnD3 0 0)
  (PawnA4 0 0) (PawnB4 0 0) (PawnC4 0 0) (PawnD4 0 0)
  (PawnA5 0 0) (PawnB5 0 0) (PawnC5 0 0) (PawnD5 0 0)
  (PawnA6 0 0) (PawnB6 0 0) (PawnC6 0 0) (PawnD6 0 0)
  (PawnA7 0 0) (PawnB7 0 0) (PawnC7 0 0) (PawnD7 0 0)
  (KnightRank1 0 0) (KnightRank2 0 0) (KnightRank3 0 0) (KnightRank4 0 0)
  (KnightRank5 0 0) (KnightRank6 0 0) (KnightRank7 0 0) (KnightRank8 0 0)
  (KnightFileA 0 0) (KnightFileB 0 0) (KnightFileC 0 0) (KnightFileD 0 0)
  (BishopRank1 0 0) (BishopRank2 0 0) (BishopRank3 0 0) (BishopRank4 0 0)
  (BishopRank5 0 0) (BishopRank6 0 0) (BishopRank7 0 0) (BishopRank8 0 0)
  (BishopFileA 0 0) (BishopFileB 0 0) (BishopFileC 0 0) (BishopFileD 0 0)
  (RookRank1 0 0) (RookRank2 0 0) (RookRank3 0 0) (RookRank4 0 0)
  (RookRank5 0 0) (RookRank6 0 0) (RookRank7 0 0) (RookRank8 0 0)
  (RookFileA 0 0) (RookFileB 0 0) (RookFileC 0 0) (RookFileD 0 0)
  (QueenRank1 0 0) (QueenRank2 0 0) (QueenRank3 0 0) (QueenRank4 0 0)
  (QueenRank5 0 0) (QueenRank6 0 0) (QueenRank7 0 0) (QueenRank8 0 0)
  (QueenFileA 0 0) (QueenFileB 0 0) (QueenFileC 0 0) (QueenFileD 0 0)
  (KingRank1 0 0) (KingRank2 0 0) (KingRank3 0 0) (KingRank4 0 0)
  (KingRank5 0 0) (KingRank6 0 0) (KingRank7 0 0) (KingRank8 0 0)
  (KingFileA 0 0) (KingFileB 0 0) (KingFileC 0 0) (KingFileD 0 0)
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
