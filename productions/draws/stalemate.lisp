;;; Drawing by having no move left.

(defun Movers () "The men of the side to move that have a square to go to."
  (MenWhere (man (ActMen)) (IsSome (Mobility man))))

(defun IsNearlyStalemated ()
  "Whether the king of the side to move has one flight at most, and few other men can move."
  (and (<= (Size (Flights (ActKing))) 1) (<= (Size (Without (Movers) (Kings))) 3)))

(Production PnShedAMan
  (Name "Giving the last men away")
  (Comment "With the king shut in, offer each man that can still move, with check if possible.")
  (Answers GoDraw)
  (Doubt 0)
  (Declare
    (Satisfy (IsNearlyStalemated))
    (TempVar $Others (+ (Size (Without (Movers) (Kings))) (Size (Flights (ActKing))) -1))
    (InstVar $Move IkMove ((NotFrom (Kings))))
    (TempVar $Offered (IsSome (Takers $Move)))
    (Satisfy (or (GivesCheck $Move) (IsCapture $Move) $Offered (Meets (AttacksAfter $Move) (Pas (Pieces))))))
  (Actions
    (Plan (Play $Move)
          (Doubt (+ (* 0.3 $Others) (if (GivesCheck $Move) 0 2.5)))))
  (Examples
    (Match "7k/8/8/8/8/2q5/1r6/K5R1 w - - 0 1" (Given (Depth 0)) "Rg8+")
    ;; The king has room.
    (Miss "7k/8/8/8/8/8/1r6/4K1R1 w - - 0 1" (Given (Depth 0)))))

(Production PnShutOneselfIn
  (Name "Shutting oneself in")
  (Comment "Use up a pawn's last move, or walk the king to where it has no flight.")
  (Answers GoDraw)
  (Doubt 1.5)
  (Declare
    (Satisfy (<= (Size (Without (Movers) (Kings))) 3))
    (InstVar $Move IkMove ((From (Union (Pawns) (Kings)))))
    (Satisfy (if (From $Move (Kings))
                 (<= (Size (Without (Neighbours (QToSq $Move)) (PasCover) (Act (Pawns)))) 1)
                 (<= (Size (Flights (ActKing))) 1))))
  (Actions
    (Plan (Play $Move) (Doubt (* 0.4 (Size (Act (Pieces)))))))
  (Examples
    (Match "8/8/8/7p/8/1q5P/8/K5k1 w - - 0 1" (Given (Depth 0)) "h4")
    (Miss "8/8/8/7p/8/7P/3K4/6k1 w - - 0 1" (Given (Depth 0)))))
