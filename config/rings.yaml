# Diffy on rings of 2 to 8 digits. A ring always reaches zero only if its size is a power of two.
# Rings of other sizes mostly fall into a cycle. The preperiod is the number of turns before the
# cycle starts, and the period is the number of turns in the cycle.
database: ../results/rings.db
reports: ../reports

experiments:
  # Every ring is played, so these counts are exact.
  digits:
    game: diffy
    matrix: {ring: 2-8}
    bins: auto:5
    measures: [preperiod, period]
    list_limit: 0             # Store the counts, but no row for each ring.

  # There are too many of these larger rings to play them all, so they are sampled.
  thousands:
    game: diffy
    matrix: {ring: [12, 16]}
    max: 9999
    exact: false
    bins: auto:5
    measures: [preperiod, period]
    sample: {sizes: 100000}
