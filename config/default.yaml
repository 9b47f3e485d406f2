# yaml-language-server: $schema=puzzlestat.schema.json
#
# The study that `make run` carries out. Its report is reports/default/index.html.
# docs/config.md describes every key.

database: ../results.db       # Paths are relative to the folder of this file.
reports: ../reports

# A game's length is the number of turns or moves that it takes. A bin is a range of lengths, and
# a scheme is a named list of bins.
bin_schemes:
  original: [0-5, 6-10, 11-15, 16-20, +20]    # +20 means "more than 20".
  revised: [0-3, 4, 5, 6, 7+]                 # 7+ means "7 or more".
  moves: [0-9, 10-12, 13-15, 16+]

experiments:
  # The Diffy assignment. Play all 10,000 Diffys of four digits, then draw 200 samples of each size
  # to see how large a sample must be to come close to the exact shares.
  digits:
    game: diffy
    min: 0
    max: 9
    bins: [original, revised]
    sample:
      sizes: [10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000]
      replicates: 200
      seed: 2003

  # The numbered starting boards, or deals, that B4's author tried. One of them cannot be solved.
  first-deals:
    game: b4
    size: 5
    deals: 1-256
    bins: [moves]

  # Solve 20,000 deals, then compare samples of them with the exact shares.
  more-deals:
    game: b4
    size: 5
    deals: 1-20_000
    bins: [moves]
    sample:
      sizes: [10, 100, 1_000]
      replicates: 100
      seed: 2003

  # Estimate the share of 4x4 boards that cannot be solved, without solving them all. Boards are
  # drawn at random until the margin of error is at most 20% of the estimate.
  random-boards:
    game: b4
    size: 4
    boards: all
    exact: false
    sample:
      until: {relative: 20%, bins: [unsolvable]}

statistics:
  confidence: 0.95
  interval: clopper-pearson
  tolerance: 0.01
