(Production PnOutOfPlay
  (Name "Man out of play")
  (Comment "A piece has little room, and no safe route to attack any enemy within three moves.")
  (Groundwork)
  (Declare
    (InstVar $Man IkMan (IsPiece))
    ;; While its side is still developing, a piece at home is only waiting its turn.
    (TempVar $Home (OwnRank $Man 1))
    (Exclude (and (In $Man $Home) (Meets (Without $Home $Man) (Intersect (Minors) (Friends $Man)))))
    (Satisfy (<= (Size (Reach $Man 2)) 4))
    (Exclude (Meets (ReachCover $Man 3) (Enemies $Man))))
  (Actions
    (Post IkIdleMan ((Man $Man)))
    (Remark (Say "{side $Man}'s {kind $Man} on {squares $Man} is out of play: it has no safe route to attack anything in three moves.")))
  (Examples
    (Match "6k1/pp3ppp/8/8/8/1P6/P1P2PPP/1B4K1 w - - 0 1" "wBb1")
    (Miss "6k1/pp3ppp/8/8/8/6B1/PP3PPP/6K1 w - - 0 1")
    (Miss "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")))
