puzzlestat(1)

# NAME

puzzlestat - measure one-player puzzles, and how far a sample can be trusted

# SYNOPSIS

*puzzlestat* _command_ [_argument_...]

# DESCRIPTION

A YAML config names games, bin schemes and sample sizes. *puzzlestat run* plays
what its SQLite database lacks, then writes a report that sets sampled beside
exact probabilities and says how large a sample must be. To begin:

```
puzzlestat init
puzzlestat run puzzlestat.yaml
```

These commands need no config and no database: *diffy* answers and marks the Diffy
assignment, *b4* solves, rates and packs the boards of a sliding puzzle, and
*interval*, *plan* and *fit* plan and judge samples.

With *game: program*, a config measures a puzzle of your own, through any program
that reads deal numbers and prints outcomes. Only *run*, *verify* and
*check --try* start that program.

Results go to standard output; progress, prompts and errors go to standard
error.

# COMMANDS

@COMMANDS@
# EXIT STATUS

*0*
	Done. An unsolvable board is an answer.

*1*
	Failure, or a fault or worry that a check found.

*2*
	Bad usage or bad input.

*75*
	Busy, or stopped early with the work kept. Run it again.

# ENVIRONMENT

*NO_COLOR*
	Boards are drawn without colour.

*PUZZLESTAT_SIMD*
	Set to *off* for the portable code, or to *avx2* to leave AVX-512 unused.
	Results are the same.

*SLURM_CPUS_PER_TASK*, *SLURM_CPUS_ON_NODE*, *SLURM_MEM_PER_NODE*, *SLURM_MEM_PER_CPU*
	Limit the default number of threads.

*SQLITE_TMPDIR*, *TMPDIR*
	Where upgrades and *prune* find temporary room, in place of _/var/tmp_.

# FILES

Under the installation prefix:

_share/doc/puzzlestat/_
	The full manual: the games, config keys, views, statistics, cron and
	clusters.

_share/puzzlestat/config/_
	Example configs, and a JSON Schema for editors. Copy a config before you run
	it, as its results go beside it.

# SEE ALSO

*sqlite3*(1), *crontab*(5), *sbatch*(1), *parallel*(1)
