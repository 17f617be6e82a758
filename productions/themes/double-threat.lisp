(Production PnMateThreatTheme
  (Name "Threat of mate, alone or with a second threat")
  (Comment "A move without check threatens mate in one. If it also attacks a man that it then takes,
            the defender could see to only one of the two.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 3.3)
  (Declare
    (Satisfy (> (PliesAhead) 1))
    (Later $Move
      (Exclude (InCheck))
      (Later $ (Later $Next))
      (TempVar $Prey (if (and (IsCapture $Next) (From $Next (QToSq $Move)) (not (EndsInMate)))
                         (Intersect (ActEnPrise) (AttacksAfter $Move) (QToSq $Next))
                         (Nowhere)))
      (Satisfy (IsSome $Prey))
      (AfterPass (FirstOf (InstVar $Mate IkMove (GivesCheck IsMate)))))
    (Exclude (To $Mate $Prey))
    ;; When the move itself takes more than it threatens to, the capture is the point.
    (Exclude (> (Taken $Move) (Dearest $Prey))))
  (Actions
    (Remark (Theme doubleThreat) (Say "{$Move} threatens both {$Mate} and {$Prey}.")
            (Arrow (QFrSq $Mate) (QToSq $Mate)) (Arrow (QToSq $Move) $Prey)))
  (Examples
    (Match "5rk1/n4ppp/8/8/8/8/1B3PPP/3Q2K1 w - - 0 1" (Line "Qd4 f6 Qxa7") "doubleThreat")
    (Miss "5rk1/p4ppp/8/8/3n4/8/1B3PPP/3Q2K1 w - - 0 1" (Line "Qxd4 f6 Qxa7"))
    (Miss "5rk1/n4ppp/8/8/8/8/5PPP/1B1Q2K1 w - - 0 1" (Line "Qd4 f6 Qxa7"))))

(Production PnMateThreatWords
  (Name "Threat of mate")
  (Comment "A move without check threatens mate in one.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 5.1)
  (Declare
    ;; Getting out of check only renews a threat that has been told.
    (Satisfy (and (> (PliesAhead) 1) (or (zero? (PliesBehind)) (not (InCheck)))))
    (TempVar $IsChecked (InCheck))
    (Later $Move
      (TempVar $Prey (if (EndsInMate)
                         (Nowhere)
                         (Without (Intersect (ActEnPrise) (AttacksAfter $Move)) (Pawns) (Takers $Move))))
      (AfterPass (FirstOf (InstVar $Mate IkMove (GivesCheck IsMate)))))
    (TempVar $Victim (Pas (QToSq $Move))))
  (Actions
    (When (and (IsEmpty $Victim) (IsSome $Prey) (not (To $Mate $Prey)))
      (Remark (Say "{$Move} threatens {$Mate} and attacks {$Prey} as well.")
              (Arrow (QFrSq $Mate) (QToSq $Mate)) (Arrow (QToSq $Move) $Prey)))
    (When (and (IsEmpty $Victim) $IsChecked)
      (Remark (Say "{$Move} gets out of check and threatens {$Mate}.") (Arrow (QFrSq $Mate) (QToSq $Mate))))
    (When (IsSome $Victim)
      (Remark (Say "{$Move} takes {$Victim} and threatens {$Mate}.") (Arrow (QFrSq $Mate) (QToSq $Mate))))
    (When (IsEmpty $Victim)
      (Remark (Say "{$Move} threatens {$Mate}.") (Arrow (QFrSq $Mate) (QToSq $Mate)))))
  (Examples
    (Match "5rk1/5ppp/8/8/8/8/1B3PPP/3Q2K1 w - - 0 1" (Line "Qd4 h6 Qxg7#") "threatens")
    (Match "5rk1/n4ppp/8/8/8/8/1B3PPP/3Q2K1 w - - 0 1" (Line "Qd4 f6 h3") "as well.")
    (Miss "5rk1/5ppp/8/8/8/8/1B3PPP/3Q2K1 w - - 0 1" (Line "Qd3 h6 Qd4"))))
