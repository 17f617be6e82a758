(Production PnPassedPawn
  (Name "Passed pawn")
  (Comment "No enemy pawn can stop a pawn. It may be protected by another, or blockaded.")
  (Groundwork)
  (Declare
    (InstVar $Pawn IkMan (IsPassed))
    (Exclude (Meets (Ahead $Pawn) (PawnsWith $Pawn)))
    (TempVar $Blockers (Intersect (SquareAhead $Pawn) (Enemies $Pawn)))
    (TempVar $Guards (Intersect (Defenders $Pawn) (Pawns))))
  (Actions
    (Post IkPasser ((Pawn $Pawn) (Guards $Guards) (Blockers $Blockers)))
    (When (IsSome $Blockers)
      (Remark (Say "{side $Pawn}'s passed pawn on {squares $Pawn} is blockaded by {$Blockers}.")))
    (When (and (IsEmpty $Blockers) (IsSome $Guards))
      (Remark (Say "{side $Pawn} has a protected passed pawn on {squares $Pawn}.")))
    (When (IsEmpty (Union $Blockers $Guards))
      (Remark (Say "{side $Pawn} has a passed pawn on {squares $Pawn}."))))
  (Examples
    (Match "6k1/5ppp/8/3P4/8/8/5PPP/6K1 w - - 0 1" "wPd5")
    (Match "6k1/5ppp/8/3P4/4P3/8/6PP/6K1 w - - 0 1" "protected")
    (Match "6k1/5ppp/3n4/3P4/8/8/5PPP/6K1 w - - 0 1" "blockaded knight")
    (Miss "6k1/4pppp/8/3P4/8/8/5PPP/6K1 w - - 0 1")))
