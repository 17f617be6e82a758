;;; What speaks for or against a planned move, whichever plan it starts. The doubts are fitted to
;;; the searches that solved public puzzles, and so are those of the planning productions.

(defun Shortfall (move)
  "How much of what the search needs is still missing after the exchange that the move starts."
  (- (Need) (Exchange move)))

(Production PnWeighCheck
  (Name "Second thoughts on a check")
  (Comment "Checks are cheap to look at, unless they give away men that there is no way to win back.")
  (Needs PnBasic)
  (Answers GoWeigh ((Move $Move) (Depth $Depth)))
  (Declare
    (Satisfy (GivesCheck $Move))
    (TempVar $Short (Shortfall $Move))
    (TempVar $Cost (Cost $Move)))
  (Actions
    (Remark (Doubt (cond ((zero? $Depth) -1.8) ((= $Depth 1) -0.5) (t -1))))
    (When (IsCapture $Move) (Remark (Doubt -0.2)))
    (When (IsEmpty (FlightsAfter $Move)) (Remark (Doubt -0.5)))
    (When (<= $Short 0) (Remark (Doubt -0.7)))
    (When (> $Short 6) (Remark (Doubt 0.9)))
    (When (>= $Cost 0.5) (Remark (Doubt (if (IsSeveral (Takers $Move)) 1.4 0.6))))
    (When (> $Cost 4) (Remark (Doubt 1))))
  (Examples
    (Match "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1" (Given (Move "Ra8#") (Depth 0)))
    (Miss "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1" (Given (Move "Ra7") (Depth 0)))))

(Production PnWeighCapture
  (Name "Second thoughts on a capture")
  (Comment "A capture or a promotion should win enough, and leave nothing hanging.")
  (Needs PnBasic)
  (Answers GoWeigh ((Move $Move) (Depth $Depth)))
  (Declare
    (TempVar $Haul (Haul $Move))
    (Satisfy (plus? $Haul))
    (Exclude (GivesCheck $Move))
    (TempVar $Short (Shortfall $Move))
    (TempVar $Exposure (Exposure $Move)))
  (Actions
    (When (> $Haul 4) (Remark (Doubt -0.7)))
    (When (<= (+ $Short $Exposure) 0) (Remark (Doubt -0.7)))
    ;; Deep in a line, it is time to collect.
    (When (>= $Depth 2) (Remark (Doubt (if (>= $Depth 4) -1.4 -0.9))))
    (When (> (Need) $Haul) (Remark (Doubt 0.4)))
    (When (> $Short 2.5) (Remark (Doubt 1.1)))
    (When (> $Exposure 0.5) (Remark (Doubt (if (> $Exposure (+ $Haul 0.5)) 1.3 0.5))))
    ;; Another man was there for the taking.
    (When (> (Pending $Move) 1.5) (Remark (Doubt 0.4))))
  (Examples
    (Match "6k1/6pp/r7/8/8/8/8/R5K1 w - - 0 1" (Given (Move "Rxa6") (Depth 0)))
    (Miss "6k1/6pp/r7/8/8/8/8/R5K1 w - - 0 1" (Given (Move "Ra5") (Depth 0)))))

(Production PnWeighQuietMove
  (Name "Second thoughts on a quiet move")
  (Comment "A quiet move needs a threat, and there is seldom time for one when much is at stake.")
  (Needs PnBasic)
  (Answers GoWeigh ((Move $Move) (Depth $Depth)))
  (Declare
    (Satisfy (zero? (Haul $Move)))
    (Exclude (GivesCheck $Move))
    (TempVar $Man (QMover $Move))
    (TempVar $Threat (Threat $Move))
    (TempVar $Pending (Pending $Move))
    (TempVar $Cost (Cost $Move)))
  (Actions
    (When (plus? $Threat) (Remark (Doubt -0.6)))
    (When (Meets (AttacksAfter $Move) (Intersect (WeakSquares) (ActCover))) (Remark (Doubt -0.6)))
    (When (and (IsPawn $Man) (>= (Advance $Man) 5)) (Remark (Doubt -0.9)))
    (When (zero? $Depth) (Remark (Doubt 0.5)))
    (When (> (Need) 3.5) (Remark (Doubt 0.9)))
    (When (> (Need) (max $Threat $Pending)) (Remark (Doubt 0.4)))
    (When (>= $Cost 0.5) (Remark (Doubt (if (> $Cost 2.5) 1.8 0.8))))
    (When (> (Exposure $Move) 0.5) (Remark (Doubt 0.5)))
    (When (> $Pending 1.5) (Remark (Doubt 1)))
    ;; The queen makes so many threats that each means little.
    (When (IsQueen $Man) (Remark (Doubt 0.8)))
    (When (and (IsKing $Man) (< (RankFor $Man (QToSq $Move)) (Advance $Man))) (Remark (Doubt 0.7))))
  (Examples
    (Match "6k1/6pp/n7/8/8/8/8/1R4K1 w - - 0 1" (Given (Move "Ra1") (Depth 1)))
    (Miss "6k1/6pp/n7/8/8/8/8/1R4K1 w - - 0 1" (Given (Move "Rb8+") (Depth 1)))))

(Production PnWeighSequel
  (Name "Second thoughts on a sequel")
  (Comment "When the defence has just put a man where it can be taken, taking it is the first thing to try.")
  (Needs PnBasic)
  (Answers GoWeigh ((Move $Move) (Depth $Depth)))
  (Declare
    (Satisfy (plus? $Depth))
    (Before $Reply (Before $Previous))
    (TempVar $Checks (GivesCheck $Move))
    (TempVar $Takes (and (not $Checks) (IsCapture $Move))))
  (Actions
    (When (To $Move (QToSq $Reply)) (Remark (Doubt -0.6)))
    (When (not (IsSafe $Reply)) (Remark (Doubt (cond ($Checks 0.9) ($Takes 0.6) (t 1.9)))))
    (When (and (IsCapture $Previous) (or $Checks $Takes)) (Remark (Doubt (if $Checks 0.4 0.5))))
    ;; A run of checks that stops has usually run out.
    (When (and (not $Checks) (GivesCheck $Previous)) (Remark (Doubt (if $Takes 0.4 0.5)))))
  (Examples
    (Match "6k1/4rppp/8/8/8/8/8/R5K1 w - - 0 1" (Last "Ra8+ Re8") (Given (Move "Rxe8#") (Depth 1)))
    (Miss "6k1/4rppp/8/8/8/8/8/R5K1 w - - 0 1" (Last "Ra8+ Re8") (Given (Move "Rxe8#") (Depth 0)))))
