(Production PnExposedKingTheme
  (Name "Exposed king")
  (Comment "A king near home has no pawn beside or before it, and is checked in the middle of the line.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (and (zero? (PliesBehind)) (>= (PliesAhead) 5)))
    (TempVar $King (PasKing))
    (TempVar $Shelter (Intersect (Neighbours $King) (Union (RankOf $King) (StepForward $King (RankOf $King)))))
    (Satisfy (and (<= (Advance $King) 3) (not (Meets $Shelter (Pas (Pawns))))))
    (Later $ (Later $ (Later $Next (Later $ (Satisfy (or (GivesCheck $Next) (> (ChecksAhead) 1))))))))
  (Actions
    (Remark (Theme exposedKing)))
  (Examples
    (Match "8/8/4k3/R7/8/8/8/1R4K1 w - - 0 1" (Line "Rb6+ Kf7 Ra7+ Kg8 Rb8#") "exposedKing")
    (Miss "8/8/3pk3/R7/8/8/8/1R4K1 w - - 0 1" (Line "Re1+ Kf7 Ra7+ Kg8 Re8#"))))

(Production PnWingAttackTheme
  (Name "Attack on a castled king")
  (Comment "On a full board, the line checks a king on the wing and keeps its play near that corner.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (and (zero? (PliesBehind)) (= (Advance (PasKing)) 1) (plus? (ChecksAhead))))
    (TempVar $File (FileNumber (PasKing)))
    (Satisfy (or (and (>= $File 7) (>= (Size (Men)) 20)) (and (<= $File 3) (>= (Size (Men)) 18))))
    (InstVar $Corner IkSquare ((In Corners) (In (RankOf (PasKing)))))
    (Satisfy (<= (Distance $Corner (PasKing)) 2))
    (TempVar $Near (Neighbours (Neighbours (Neighbours $Corner))))
    (Satisfy (>= (- (+ (ChecksAhead) (CapturesAhead $Near)) (MovesAhead (Outside (Neighbours $Near)))) 2)))
  (Actions
    (When (>= $File 7) (Remark (Theme kingsideAttack)))
    (When (<= $File 3) (Remark (Theme queensideAttack))))
  (Examples
    (Match "r1b2rk1/ppp2ppp/8/7Q/8/3B4/PPP2PPP/R5K1 w - - 0 1" (Line "Qxh7#") "kingsideAttack")
    (Miss "5rk1/5ppp/8/7Q/8/3B4/8/6K1 w - - 0 1" (Line "Qxh7#"))))

(Production PnAttackOnF7Theme
  (Name "Attack on f2 or f7")
  (Comment "The attacker captures on the weak square beside a king that has not left its post.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (and (= (Advance (PasKing)) 1) (= (FileNumber (PasKing)) 5)))
    (Later $Move)
    (Satisfy (and (IsCapture $Move) (To $Move (Intersect (FileOf f1) (OwnRank (PasKing) 2))))))
  (Actions
    (Remark (Theme attackingF2F7)))
  (Examples
    (Match "3qk3/5p2/8/8/2B5/8/8/3QK3 w - - 0 1" (Line "Bxf7+ Kxf7 Qxd8") "attackingF2F7")
    (Miss "3q2k1/5p2/8/8/2B5/8/8/3QK3 w - - 0 1" (Line "Bxf7+ Kxf7 Qxd8"))))
