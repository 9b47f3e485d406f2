# Solves the 1,000,000 numbered deals of B4's author in the fewest moves, and stores each solution.
#
#   puzzlestat run config/b4-million.yaml
#   sqlite3 results/b4-million.db 'SELECT * FROM b4_solves WHERE deal = 2015'

database: ../results/b4-million.db
reports: ../reports

bin_schemes:
  moves: [0-9, 10-12, 13-15, 16-20, 21+]

experiments:
  million:
    game: b4
    size: 5
    deals: 1-1000000
    bins: [moves]
