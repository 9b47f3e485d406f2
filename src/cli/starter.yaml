# A puzzlestat study. This file says what to measure.
#
#   puzzlestat check puzzlestat.yaml    find mistakes, and estimate the time of a run
#   puzzlestat run puzzlestat.yaml      compute, then write reports/puzzlestat/index.html
#
# You can edit this file and run it again. A run computes only what the database lacks.

database: results.db          # Paths are relative to the folder of this file.
reports: reports
sample_csv: false             # Write true to get two large CSV files that list every sample.

# A game's length is the number of turns or moves that it takes. A bin is a range of lengths, and
# a scheme is a named list of bins. The report gives the share of games that fall in each bin.
bin_schemes:
  original: [0-5, 6-10, 11-15, 16-20, +20]    # +20 means "more than 20".
  revised: [0-3, 4, 5, 6, 7+]                 # 7+ means "7 or more".
  moves: [0-9, 10-12, 13-15, 16+]

# A sample gives an interval for each share: a range that is likely to hold the true share.
statistics:
  confidence: 0.95            # How often an interval should hold the true share.
  interval: clopper-pearson   # The method. With bonferroni, the confidence covers all bins at once.
  tolerance: 0.01             # A sample is close enough if no bin's share is off by more than this.

# Each experiment has a name of your choice, and measures one game.
experiments:
