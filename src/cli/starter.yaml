# A puzzlestat study.
#
#   puzzlestat check puzzlestat.yaml    look for slips, and say what a run would cost
#   puzzlestat run puzzlestat.yaml      compute, then write reports/puzzlestat/index.html
#
# Edit it and run it again: only what is new gets computed.

database: results.db          # paths are relative to this file
reports: reports
sample_csv: false             # true: also write CSV rows for each sample, anew every time

bin_schemes:                  # ways to group the lengths of games
  original: [0-5, 6-10, 11-15, 16-20, +20]    # +20 is "more than 20"
  revised: [0-3, 4, 5, 6, 7+]                 # 7+ is "7 or more"
  moves: [0-9, 10-12, 13-15, 16+]

statistics:
  confidence: 0.95
  interval: clopper-pearson   # or bonferroni, for all bins at once
  tolerance: 0.01             # a sample is close enough when every bin is this near its exact share

experiments:
