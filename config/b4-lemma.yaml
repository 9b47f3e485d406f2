# yaml-language-server: $schema=puzzlestat.schema.json
#
# What share of the full boards with both freedoms is unsolvable? B4's author thought: none, from
# 5x5 up. The study draws boards until it knows each share to within a tenth, and then stops.

database: ../results.db
reports: ../reports

experiments:
  lemma:
    game: b4
    boards: all
    freedom: both
    exact: false
    matrix: {size: [4, 5]}
    sample:
      seed: 1
      until:
        relative: 10%
        bins: [unsolvable]
        max_draws: 1e9
