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
    (Match "3r4/8/6pk/8/8/8/4R3/3rR2K w - - 0 1" (Line "Rxd1 Rxd1+") "only trades,")
    (Miss "3r4/8/6pk/8/8/8/4R3/3rR2K w - - 0 1" (Line "Rxd1 Rxd1+") "allows")))

(Production PnTemptingWords
  (Name "A tempting capture")
  (Comment "Says what the opponent answers to a capture that seems to win.")
  (Needs PnBasic)
  (Answers GoTempting)
  (Declare
    (Later $Move (TempVar $Mates (MatesNow)) (Later $Reply))
    (Satisfy (IsCapture $Move)))
  (Actions
    (When $Mates (Remark (Say "The tempting {$Move} allows {$Reply}.")))
    (Remark (Say "The tempting {$Move} is met by {$Reply}.")))
  (Examples
    (Match "4r1k1/n4ppp/8/8/8/8/5PPP/R5K1 w - - 0 1" (Line "Rxa7 Re1#") "tempting allows")
    (Miss "4r1k1/n4ppp/8/8/8/8/5PPP/R5K1 w - - 0 1" (Line "Ra6 Re1#"))))
