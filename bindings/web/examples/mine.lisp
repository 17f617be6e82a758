;; A production is a rule that notices
;; something. Its matches are ringed in blue.
;; Try ActMover in place of PasMover.
(Production PnLooseMan
  (Name "Loose man")
  (Comment "An enemy man that nothing defends.")
  (Declare
    (InstVar $Man IkMan (PasMover IsLoose))
    (Satisfy (not (IsKing $Man))))
  (Actions
    (Post IkLooseMan ((Man $Man))))
  (Examples
    (Match "r3k3/8/8/3N4/8/8/8/4K3 w - -" "bRa8")
    (Miss "3rk3/8/8/3N4/8/8/8/4K3 w - -")))
