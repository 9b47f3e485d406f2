  # Solve the first 256 deals of B4 in the fewest moves. A deal is a numbered starting board.
  first-deals:
    game: b4
    size: 5                   # The board has 5x5 cells.
    deals: 1-256
    bins: [moves]             # The bins "unsolvable" and "unknown" are added for you.

  # There are too many 5x5 boards to solve them all, so this experiment solves a random sample.
  # To run it, remove the "# " from each of the lines below.
  # random-boards:
  #   game: b4
  #   boards: all
  #   exact: false
  #   bins: [moves]
  #   sample:
  #     sizes: [10000]
