# Diffy on rings of 2 to 8 digits. Only sizes that are powers of two always reach zero; the others
# mostly fall into a cycle. Every count is exact.
database: ../results/rings.db
reports: ../reports

experiments:
  digits:
    game: diffy
    matrix: {ring: 2-8}
    bins: auto:5
    measures: [preperiod, period]
    list_limit: 0

  # Too many to count, so these are sampled.
  thousands:
    game: diffy
    matrix: {ring: [12, 16]}
    max: 9999
    exact: false
    bins: auto:5
    measures: [preperiod, period]
    sample: {sizes: 100000}
