(Production PnSpecialMoveTheme
  (Name "En passant and castling")
  (Comment "The attacker takes en passant, or castles.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 8)
  (Declare
    (Later $Move))
  (Actions
    (When (IsEnPassant $Move) (Remark (Theme enPassant) (Say "{$Move} takes the pawn en passant.")))
    (When (IsCastling $Move) (Remark (Theme castling))))
  (Examples
    (Match "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 1" (Line "dxc6") "enPassant")
    (Match "5k2/8/8/8/8/8/8/4K2R w K - 0 1" (Line "O-O+") "castling")
    (Miss "4k3/8/2p5/3P4/8/8/8/4K3 w - - 0 1" (Line "dxc6"))))
