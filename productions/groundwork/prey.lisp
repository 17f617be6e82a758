;;; What a man can threaten, and what the threat is worth.

(defun PreyOf (man)
  "The enemies that the man threatens just by attacking them: dearer men, and loose ones."
  (Pas (Union (WorthMore (+ (QValue man) 0.5)) (Outside (PasCover)))))

(defun Enough ()
  "The men that are worth about as much as the search needs to win, or more."
  (WorthMore (- (min (Need) 10) 2)))

(defun Strained ()
  "The enemies already under attack that have no defender to spare."
  (Without (Intersect (PasMen) (ActCover)) (PasDoubleCover) (Kings)))

(defun Prize (man prey)
  "What the man would win by taking the prey. A king must move, so it outranks every prize."
  (cond ((IsKing prey) 100)
        ((Outwith prey (PasCover)) (QValue prey))
        ((and (In prey (Strained)) (Outwith prey (AttackSet man)) (<= (QValue prey) (QValue man)))
         (if (> (Cheapest (Act (Bearers prey))) (+ (QValue prey) (Cheapest (Defenders prey)))) 0 (QValue prey)))
        (t (max 0 (- (QValue prey) (QValue man))))))

(defun BestPrize (man prey)
  "The most that the man would win by taking one of the prey, kings aside."
  (MostOver (victim (Without prey (Kings))) (Prize man victim)))

(defun Hits (move)
  "The enemies that the man threatens from where it lands. Taking a guard leaves its charges loose."
  (Intersect (AttacksAfter move)
             (Without (Union (PreyOf (QArrived move))
                             (Without (Strained) (AttackSet (QMover move)))
                             (Orphans move))
                      (QToSq move))))

(defun Orphans (move)
  "The enemies whose only defender the move takes."
  (if (IsCapture move)
      (Without (Pas (Cover (QToSq move))) (PasDoubleCover))
      (Nowhere)))

(defun Threat (move)
  "The most that the man threatens to take from where it lands."
  (MostOver (victim (Without (Hits move) (Kings)))
    (if (In victim (Orphans move)) (QValue victim) (Prize (QArrived move) victim))))

(defun Pending (move)
  "The most that other men already threaten to take elsewhere, which the move leaves standing."
  (MostOver (victim (Without (PasEnPrise) (QToSq move)))
    (if (IsSome (Without (Attackers victim) (QFrSq move))) (AtStake victim) 0)))

(defun Exposure (move)
  "The most that the enemy can take of the men that stay where they are."
  (MostOver (man (Without (ActEnPrise) (QFrSq move)))
    (if (Within (Attackers man) (QToSq move)) 0 (AtStake man))))

(defun Risk (move)
  "The doubt of giving material away on the square of the move."
  (let ((cost (Cost move)))
    (if (< cost 0.5) 0 (+ 1.5 (* 0.15 cost)))))

(defun Slowness (move)
  "The doubt of a move that leaves the enemy free to choose, and the more if our men hang."
  (cond ((GivesCheck move) 0)
        ((> (Exposure move) (+ 2 (Haul move))) 1.5)
        (t 0.5)))

(defun Shortfall (move)
  "How much of what the search needs is still missing after the exchange that the move starts."
  (- (Need) (Exchange move)))
