;;; Why a tempting move fails.

(Production PnPinnedForkerFault
  (Name "The forker is pinned")
  (Comment "A move seems to fork, but the man is pinned to its king where it lands.")
  (Needs PnBasic)
  (Answers GoFault)
  (Doubt 1)
  (Declare
    (Later $Move
      (TempVar $Man (QArrived $Move))
      (Satisfy (IsPinned $Man))
      (TempVar $Targets (Without (Act (AttackSet $Man)) (Mobility $Man) (Pawns) (Kings)))
      (Satisfy (IsSeveral $Targets))
      (InstVar $Pinner IkMan (ActMover (In (Behind (PasKing) $Man))))))
  (Actions
    (Remark (Say "It is no fork: {$Pinner} pins the {kind $Man}, so its attack on {$Targets} is empty.")))
  (Examples
    (Match "4r1k1/pp3ppp/5q2/2r5/8/5P2/PP1N2PP/R2QK2R w - - 0 1" (Line "Ne4") "pins")
    (Miss "5rk1/pp3ppp/5q2/2r5/8/5P2/PP1N2PP/R2QK2R w - - 0 1" (Line "Ne4"))))

(Production PnTakenAtOnceFault
  (Name "The man is simply taken")
  (Comment "The man that moves is lost where it lands, perhaps to the very man that it pins.")
  (Needs PnBasic)
  (Answers GoFault)
  (Doubt 2)
  (Declare
    (Later $Move
      (Later $Reply)
      (Satisfy (and (Recaptures $Reply $Move) (>= (Cost $Move) 0.5)))
      (TempVar $Man (QArrived $Move))
      (TempVar $Taker (QMover $Reply))
      (TempVar $Square (QToSq $Move))
      (TempVar $IsPinned (and (IsPinned $Taker) (In $Man (Behind (ActKing) $Taker))))))
  (Actions
    (When $IsPinned (Remark (Say "{$Taker} is pinned, but it can still take the man that pins it.")))
    (When (IsEmpty (Backers $Move))
      (Remark (Say "{$Taker} guards {$Square}, and nothing protects the {kind $Man} there.")))
    (Remark (Say "{$Taker} guards {$Square}.")))
  (Examples
    (Match "4k1n1/pp3ppp/8/8/2B5/8/PP3PPP/6K1 w - - 0 1" (Line "Bxf7+ Kxf7") "nothing protects")
    (Match "4k3/pp1b1ppp/8/8/8/8/PP3PPP/5BK1 w - - 0 1" (Line "Bb5 Bxb5") "still")
    (Miss "4k1n1/pp3ppp/8/8/2B5/8/PP3PPP/6K1 w - - 0 1" (Line "Bxf7+ Kd7"))))

(Production PnDesertionFault
  (Name "The man was needed where it stood")
  (Comment "The reply lands on a square that the man guarded until it moved, or comes through its square.")
  (Needs PnBasic)
  (Answers GoFault)
  (Doubt 3)
  (Declare
    (Later $Move (Later $Reply))
    (Satisfy (and (IsForcing $Reply) (NotTo $Reply (QToSq $Move))))
    (TempVar $Man (QMover $Move))
    (TempVar $Enemy (QMover $Reply))
    (TempVar $Square (QToSq $Reply))
    (TempVar $Guarded (and (In $Square (Without (AttackSet $Man) (AttacksAfter $Move)))
                           (IsEmpty (Takers $Reply)))))
  (Actions
    (When $Guarded (Remark (Say "{$Man} was needed to guard {$Square}.")))
    (When (In $Man (Between $Enemy $Square))
      (Remark (Say "{$Man} was shielding {$Square} from {$Enemy}."))))
  (Examples
    (Match "4r1k1/p4ppp/8/8/8/8/5PPP/R5K1 w - - 0 1" (Line "Rxa7 Re1#") "needed")
    (Miss "4r1k1/p4ppp/8/8/8/R7/5PPP/6K1 w - - 0 1" (Line "Rxa7 Re1#"))))

(Production PnUnmetThreatFault
  (Name "The move ignores a threat")
  (Comment "A piece was already en prise, and the reply takes it.")
  (Needs PnBasic)
  (Answers GoFault)
  (Doubt 4)
  (Declare
    (Later $Move (Later $Reply))
    (InstVar $Victim IkMan (IsPiece (In (ActEnPrise)) (In (QToSq $Reply))))
    (Satisfy (and (IsCapture $Reply) (NotFrom $Move $Victim))))
  (Actions
    (Remark (Say "{$Victim} was already under attack, and the move leaves it there.")))
  (Examples
    (Match "3r2k1/p4ppp/8/3N4/8/8/R4PPP/6K1 w - - 0 1" (Line "Rxa7 Rxd5") "already")
    (Miss "4r1k1/p4ppp/8/3N4/8/8/R4PPP/6K1 w - - 0 1" (Line "Rxa7 Re1#"))))
