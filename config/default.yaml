# yaml-language-server: $schema=puzzlestat.schema.json
#
# The study that `make run` carries out. Its report is reports/default/index.html.
# docs/config.md describes every key.

database: ../results.db       # paths are relative to this file
reports: ../reports

bin_schemes:
  original: [0-5, 6-10, 11-15, 16-20, +20]    # +20 is "more than 20"
  revised: [0-3, 4, 5, 6, 7+]                 # 7+ is "7 or more"
  moves: [0-9, 10-12, 13-15, 16+]

experiments:
  # The Diffy assignment: all 10,000 four-digit Diffys, and how large a sample must be to match.
  digits:
    game: diffy
    min: 0
    max: 9
    bins: [original, revised]
    sample:
      sizes: [10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000]
      replicates: 200
      seed: 2003

  # The deals that B4's author tried. One of them cannot be solved.
  first-deals:
    game: b4
    size: 5
    deals: 1-256
    bins: [moves]

  # Enough deals to set samples beside the exact shares.
  more-deals:
    game: b4
    size: 5
    deals: 1-20_000
    bins: [moves]
    sample:
      sizes: [10, 100, 1_000]
      replicates: 100
      seed: 2003

  # Too many boards to count: draw until the unsolvable share is known to a fifth of itself.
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
