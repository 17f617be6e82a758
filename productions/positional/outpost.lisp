(defun IsOnOutpost (man)
  "Whether the man is well forward, where a pawn guards it and no pawn on the next files can drive it off."
  (and (<= 4 (Advance man)) (<= (Advance man) 6)
       (Outwith man RookFiles)
       (In man (Cover (PawnsWith man)))
       (not (Meets (SquaresAttackingAhead man) (PawnsAgainst man)))))

(Production PnOutpost
  (Name "Outpost")
  (Comment "A knight or bishop stands well forward, guarded by a pawn and beyond the enemy's pawns.")
  (Groundwork)
  (Declare
    (InstVar $Man IkMan ((In (Minors)) IsOnOutpost))
    (TempVar $Guards (Intersect (Defenders $Man) (Pawns))))
  (Actions
    (Post IkOutpostPiece ((Man $Man)))
    (Remark (Say "{side $Man}'s {kind $Man} holds an outpost on {squares $Man}, backed by {$Guards}.")))
  (Examples
    (Match "6k1/pp3ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - - 0 1" "wNd5")
    (Match "6k1/pp3ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 b - - 0 1" "wNd5")
    ;; The c-pawn can still drive the knight away.
    (Miss "6k1/ppp2ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - - 0 1")
    (Miss "6k1/pp3ppp/3p4/3Np3/8/4P3/PP3PPP/6K1 w - - 0 1")))

(Production PnRouteToOutpost
  (Name "Route to an outpost")
  (Comment "A knight can get to an outpost in the enemy's half within two moves.")
  (Groundwork)
  (Declare
    (InstVar $Knight IkMan (IsKnight))
    (Exclude (IsOnOutpost $Knight))
    (TempVar $Outposts (SquaresWhere (square (Without (Reach $Knight 2) (OwnRank $Knight 4)))
                         (IsOnOutpost (MovedTo $Knight square))))
    (FirstOf
      (InstVar $Square IkSquare ((In $Outposts)))
      (TempVar $Moves (MovesToReach $Knight $Square))
      (Exclude (Meets $Outposts (Reach $Knight (- $Moves 1))))))
  (Actions
    (Post IkRouteToOutpost ((Knight $Knight) (Square $Square) (Moves $Moves)))
    (When (= $Moves 1)
      (Remark (Say "{side $Knight}'s knight on {squares $Knight} is one move from an outpost on {$Square}.")))
    (When (> $Moves 1)
      (Remark (Say "{side $Knight}'s knight on {squares $Knight} is {$Moves} moves from an outpost on {$Square}."))))
  (Examples
    (Match "6k1/pp3ppp/3p4/4p3/4P3/8/PP3PPP/1N4K1 w - - 0 1" "wNb1 d5 2")
    (Miss "6k1/ppp2ppp/3p4/4p3/4P3/8/PP3PPP/1N4K1 w - - 0 1")))
