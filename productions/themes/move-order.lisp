;;; Why the obvious move has to wait.

(Production PnTooSoonWords
  (Name "The order of moves")
  (Comment "Says what goes wrong if the second move of the line is played first.")
  (Needs PnBasic)
  (Answers GoOrder)
  (Declare
    (Later $Move
      (TempVar $Mates (MatesNow))
      (Later $Reply)
      (TempVar $Taker (QMover $Reply)))
    (TempVar $Man (QMover $Move))
    (TempVar $Loss (if (Recaptures $Reply $Move) (Cost $Move) -1)))
  (Actions
    (When $Mates (Remark (Say "The order matters: {$Move} at once allows {$Reply}.")))
    (When (and (> $Loss -0.5) (< $Loss 0.5) (IsCapture $Move))
      (Remark (Say "The order matters: {$Move} at once only trades, as {$Taker} takes back.")))
    (When (>= $Loss 0.5)
      (Remark (Say "The order matters: after {$Move} at once, {$Taker} simply takes the {kind $Man}.")))
    (Remark (Say "The order matters: {$Move} at once is met by {$Reply}.")))
  (Examples
    (Match "3r4/8/p5pk/1p4q1/6P1/5Q2/PP2R3/3rR2K w - - 0 1" (Line "Rxd1 Rxd1+") "only trades,")
    (Miss "3r4/8/p5pk/1p4q1/6P1/5Q2/PP2R3/3rR2K w - - 0 1" (Line "Rxd1 Rxd1+") "allows")))
