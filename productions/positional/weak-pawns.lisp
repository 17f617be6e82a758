(Production PnIsolatedPawns
  (Name "Isolated pawns")
  (Comment "A pawn has no friend on the next files. One that is passed, or its side's last, is left out.")
  (Groundwork)
  (Declare
    (InstVar $King IkMan (IsKing))
    (Satisfy (IsSeveral (PawnsWith $King)))
    (TempVar $Pawns (MenWhere (pawn (Without (PawnsWith $King) (PassedPawns)))
                      (not (Meets (FilesBeside pawn) (PawnsWith pawn)))))
    (Satisfy (IsSome $Pawns)))
  (Actions
    (Post IkIsolatedPawns ((Pawns $Pawns)))
    (When (IsSeveral $Pawns)
      (Remark (Say "{side $King}'s pawns on {squares $Pawns} are isolated: no pawn can defend them.")))
    (When (not (IsSeveral $Pawns))
      (Remark (Say "{side $King}'s pawn on {squares $Pawns} is isolated: no pawn can defend it."))))
  (Examples
    (Match "6k1/pp3ppp/4p3/8/3P4/8/PP3PPP/6K1 w - - 0 1" "d4 isolated:")
    (Miss "6k1/pp3ppp/4p3/8/3P4/2P5/PP3PPP/6K1 w - - 0 1")))

(Production PnDoubledPawns
  (Name "Doubled pawns")
  (Comment "Two or more pawns of one side share a file.")
  (Groundwork)
  (Declare
    (InstVar $Front IkMan (IsPawn))
    (Exclude (Meets (Ahead $Front) (PawnsWith $Front)))
    (TempVar $Pawns (Intersect (FileOf $Front) (PawnsWith $Front)))
    (Satisfy (IsSeveral $Pawns)))
  (Actions
    (Post IkDoubledPawnFile ((Front $Front) (Pawns $Pawns)))
    (Remark (Say "{side $Front} has doubled pawns on {squares $Pawns}.")))
  (Examples
    (Match "6k1/ppp2ppp/8/8/8/2P5/1PP2PPP/6K1 w - - 0 1" "wPc3")
    (Miss "6k1/ppp2ppp/8/8/8/2P5/PP3PPP/6K1 w - - 0 1")))

(Production PnBackwardPawn
  (Name "Backward pawn")
  (Comment "On a half-open file, a pawn's neighbours have gone ahead, and an enemy pawn guards its next square.")
  (Groundwork)
  (Declare
    (InstVar $Pawn IkMan (IsPawn))
    (TempVar $Neighbours (Intersect (FilesBeside $Pawn) (PawnsWith $Pawn)))
    (Satisfy (and (IsSome $Neighbours) (Within $Neighbours (SquaresAttackingAhead $Pawn))))
    (Exclude (Meets (Ahead $Pawn) (Pawns)))
    (InstVar $Stop IkSquare ((In (SquareAhead $Pawn)) (In (Cover (PawnsAgainst $Pawn))))))
  (Actions
    (Post IkLaggingPawn ((Pawn $Pawn) (Stop $Stop)))
    (Remark (Say "{side $Pawn}'s pawn on {squares $Pawn} is backward: its neighbours have gone ahead, and an enemy pawn guards {$Stop}.")))
  (Examples
    (Match "6k1/pp3ppp/3p4/4p3/4P3/8/PPP2PPP/6K1 w - - 0 1" "bPd6 d5")
    (Miss "6k1/ppp2ppp/3p4/4p3/4P3/8/PPP2PPP/6K1 w - - 0 1")))
