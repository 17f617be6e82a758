;;; What every library has: the board itself, and the goals that the reasoner poses.

(Production PnBasic
  (Name "The board")
  (Comment "Supplies IkMan, IkMove and IkSquare: the men, the legal moves and the squares."))

(Goal GoRepair
  "A planned move fails to a reply. Plans that answer this prepare the move."
  (Move move) (Reply move))

(Goal GoWeigh
  "A plan starts with this move, after so many of the attacker's own. The doubt of each remark is
   added to the plan's, and may be negative."
  (Move move) (Depth number))

(Goal GoReview
  "A line is proven, and the attacker is about to play its next move. Later reads the line from
   here on, and Before the moves that led here. Remarks name the motifs and say what happens.")

(Goal GoAssess
  "A proven line ends here, with the defender to move. A remark with a doubt says that the
   material will not win, and the reasoner then prefers another line.")

(Goal GoFault
  "A move that was asked about fails. Later reads that move, and then the line that defeats it, if
   one is known. The least doubtful remark says what is wrong.")

(Goal GoOrder
  "A later move of a proven line could be played at once, and would fail. Later reads that move and
   the judge's reply. The least doubtful remark says why it has to wait.")

(Goal GoTempting
  "A capture that seems to win could be played in place of the key move, and would fail. Later reads it
   and the judge's reply. The least doubtful remark says so.")

(Goal GoMate
  "The side to move is to mate within a set number of moves, and with this one if it is the Last.
   Only the first move of a plan counts."
  (Last truth))

(Goal GoDraw
  "The side to move wants a draw, and has made so many moves for it. Only the first move of a plan
   counts."
  (Depth number))

(Goal GoSimplify
  "The side to move wants an ending that a table has as won, and has made so many moves for it.
   Only the first move of a plan counts."
  (Depth number))

(Goal GoDrawn
  "A draw is proven, and the side that holds it is about to move. Later reads a line of the proof,
   and Repeats says that this position is in the loop that ends it. Remarks name the kind of draw."
  (Repeats truth))

(Goal GoEnding
  "Remarks name the ending and its method. If the result is Proven, Winner holds the king that wins,
   or nothing in a draw, and Later may read best play. Otherwise they are told as a rule of thumb."
  (Proven truth) (Winner set))
