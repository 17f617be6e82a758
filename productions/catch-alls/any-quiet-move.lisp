(Production PnAnyQuietMove
  (Name "Any quiet move")
  (Comment "Try a move that neither checks nor captures, for no better reason than that it is legal.")
  (Needs PnBasic)
  (CatchAll)
  (Groundwork)
  (Doubt 10)
  (Declare
    (InstVar $Move IkMove (TakesNothing GivesNoCheck)))
  (Actions
    (Plan (Play $Move) (Gain Mate)))
  (Examples
    ;; Even a step of the king is tried.
    (Match "6k1/5pp1/7p/8/8/7P/5PP1/3R2K1 w - - 0 1" "Kh2")
    ;; The only move is a capture.
    (Miss "6k1/8/8/8/8/8/6PP/6qK w - - 0 1")))
