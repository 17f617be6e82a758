(Goal GoClear
  "A man of ours is in the way. Move it off these squares without giving the enemy time."
  (Man man) (Squares set))

(Production PnClearWithTempo
  (Name "Clearance with tempo")
  (Comment "Get a man out of the way with a check, a capture or a threat, even at its cost.")
  (Needs PnBasic)
  (Answers GoClear ((Man $Man) (Squares $Squares)))
  (Doubt 0.4)
  (Declare
    (InstVar $Move IkMove ((From $Man) (NotTo $Squares)))
    (Satisfy (or (IsForcing $Move) (> (Threat $Move) 1.5))))
  (Actions
    (Plan (Play $Move) (Gain (Exchange $Move))
          (Doubt (+ (* 3 (Slowness $Move)) (* 0.4 (Risk $Move)) (if (IsForcing $Move) 0 1)))))
  (Examples
    ;; The bishop leaves the file with check.
    (Match "6k1/5pp1/3q3p/8/8/3B3P/5PP1/3R2K1 w - - 0 1" (Given (Man d3) (Squares d3)) "Bh7+")
    ;; It has no check and no threat.
    (Miss "7k/5pp1/3q3p/8/8/3B3P/5PP1/3R2K1 w - - 0 1" (Given (Man d3) (Squares d3)))))

(Production PnBlockedFork
  (Name "Forking square occupied")
  (Comment "A knight could check and fork from a square where one of our own men stands.")
  (Needs PnBasic)
  (Doubt 2.5)
  (Declare
    (InstVar $Knight IkMan (ActMover IsKnight))
    (InstVar $Man IkMan (ActMover (In (AttackSet $Knight)) (In (KnightJumps (PasKing)))))
    (TempVar $Gain (Dearest (Without (Intersect (KnightJumps $Man) (PreyOf $Knight)) (Kings))))
    (Satisfy (> $Gain 1.5)))
  (Actions
    (Plan (Want GoClear ((Man $Man) (Squares $Man))) (Play (MoveOf $Knight $Man)) (Gain $Gain)))
  (Examples
    ;; From f6 the knight would fork king and queen.
    (Match "6k1/3q1p1p/5Rp1/8/4N3/7P/5PP1/6K1 w - - 0 1" "Clear wRf6")
    ;; The queen is out of its reach.
    (Miss "6k1/2q2p1p/5Rp1/8/4N3/7P/5PP1/6K1 w - - 0 1")))

(Production PnBlockedAttack
  (Name "Line to the king blocked")
  (Comment "One of our own men keeps a queen or rook from a weak square next to the enemy king.")
  (Needs PnBasic)
  (Doubt 3)
  (Declare
    (InstVar $Heavy IkMan (ActMover IsHeavy))
    (InstVar $Square IkSquare ((In (WeakSquares)) (In (ActCover)) (In (Union (XRays $Heavy) (DefendedBy $Heavy)))))
    (InstVar $Man IkMan (ActMover (In (Union (Between $Heavy $Square) $Square))))
    (TempVar $Blow (MoveOf $Heavy $Square))
    (Satisfy (and (GivesCheck $Blow) (<= (Size (FlightsAfter $Blow)) 1))))
  (Actions
    (Plan (Want GoClear ((Man $Man) (Squares (Union (Between $Heavy $Square) $Square)))) (Play $Blow)
          (Gain Mate)))
  (Examples
    ;; Only the knight on e4 stops Qxh7#.
    (Match "5rk1/5ppp/8/6N1/4N3/7P/2Q2PP1/6K1 w - - 0 1" "Clear wNe4")
    ;; Nothing would guard the queen on h7.
    (Miss "5rk1/5ppp/8/8/4N3/5N1P/2Q2PP1/6K1 w - - 0 1")))
