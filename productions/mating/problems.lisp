;;; The moves of the search for short mates. Each is also as doubtful as its replies are many.

(Production PnMatingCheck
  (Name "Check, for a set mate")
  (Comment "Any check may lead to mate, and the last one must leave the king no flight.")
  (Answers GoMate ((Last $Last)))
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (or (not $Last) (IsEmpty (FlightsAfter $Move)))))
  (Actions
    (Plan (Play $Move) (Doubt 0.5)))
  (Examples
    (Match "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1" (Given (Last t)) "Ra8#")
    ;; The king has air.
    (Miss "6k1/5pp1/7p/8/8/8/8/R5K1 w - - 0 1" (Given (Last t)))))

(Production PnClosingIn
  (Name "Closing in")
  (Comment "A quiet move brings a man to where it could check next, or bears on the king's flights.")
  (Answers GoMate ((Last $Last)))
  (Doubt 0.5)
  (Declare
    (Exclude $Last)
    (InstVar $Move IkMove (GivesNoCheck))
    (TempVar $Hems (Meets (AttacksAfter $Move) (Ring)))
    (Satisfy (or $Hems (Meets (AttacksAfter $Move) (SquaresAttacking (QArrived $Move) (PasKing))))))
  (Actions
    (Plan (Play $Move) (Doubt (if $Hems 0 0.5))))
  (Examples
    ;; The rook takes the seventh rank away.
    (Match "7k/8/8/8/8/8/R7/KR6 w - - 0 1" (Given (Last nil)) "Ra7")
    (Miss "7k/8/8/8/8/8/R7/KR6 w - - 0 1" (Given (Last t)))))

(Production PnAnyMoveToMate
  (Name "Any move, for a set mate")
  (Comment "Try every move, so that no key is overlooked, and a failed search proves that there is no mate.")
  (Answers GoMate ((Last $Last)))
  (CatchAll)
  (Doubt 1.5)
  (Declare
    (Exclude $Last)
    (InstVar $Move IkMove))
  (Actions
    (Plan (Play $Move)))
  (Examples
    (Match "7k/8/8/8/8/8/R7/KR6 w - - 0 1" (Given (Last nil)) "Kb2")
    (Miss "7k/8/8/8/8/8/R7/KR6 w - - 0 1" (Given (Last t)))))
