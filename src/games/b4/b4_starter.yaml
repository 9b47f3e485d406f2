  # Solve the first 256 deals of B4 in the fewest moves.
  first-deals:
    game: b4
    size: 5
    deals: 1-256
    bins: [moves]             # unsolvable and unknown get bins of their own

  # There are too many 5x5 boards to count, but a sample gives intervals.
  # random-boards:
  #   game: b4
  #   boards: all
  #   exact: false
  #   bins: [moves]
  #   sample:
  #     sizes: [10000]
