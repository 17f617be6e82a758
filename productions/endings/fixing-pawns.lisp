(Production PnFixPawns
  (Name "One pawn holds two")
  (Comment "In an ending, advance a pawn so that it blocks one enemy pawn and keeps its neighbour from coming up.")
  (Needs PnBasic)
  (Doubt 3.5)
  (Declare
    (Satisfy (not (IsSeveral (Pieces))))
    (InstVar $Move IkMove ((From (Pawns)) TakesNothing IsSafe))
    (TempVar $Pawn (QArrived $Move))
    (TempVar $Blocked (Intersect (StepForward $Pawn $Pawn) (Pas (Pawns))))
    (TempVar $Held (Intersect (StepForward $Pawn (AttacksAfter $Move)) (Pas (Pawns))))
    (Satisfy (and (IsSome $Blocked) (IsSome $Held)))
    (TempVar $Both (Union $Blocked $Held)))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} holds back {$Both}.")))
  (Examples
    ;; The pawn on b7 can no longer pass.
    (Match "8/1p4k1/p7/8/P7/8/6K1/8 w - - 0 1" "a5")
    ;; It is already beside its neighbour.
    (Miss "8/6k1/pp6/8/P7/8/6K1/8 w - - 0 1")))
