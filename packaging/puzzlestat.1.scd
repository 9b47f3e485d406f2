puzzlestat(1)

# NAME

puzzlestat - measure one-player puzzles, and how far a sample can be trusted

# SYNOPSIS

*puzzlestat* _command_ [_argument_...]

# DESCRIPTION

puzzlestat plays one-player puzzles, and counts how they turn out. It can play
every puzzle of a kind, or a random sample of them.

A study is described by a YAML file, called its config. *puzzlestat run* plays
the puzzles, stores the results in an SQLite database, and writes a report. The
report gives the probability of each outcome, and says how large a sample must
be. A later run plays only what is not stored yet. To begin:

```
puzzlestat init
puzzlestat run puzzlestat.yaml
```

Some commands need no config and no database. *diffy* answers and marks a
programming assignment about a game of differences. *b4* solves and rates the
boards of a sliding puzzle. *interval*, *plan* and *fit* plan and judge samples.

With *game: program*, a config measures a puzzle of your own, through any program
that reads deal numbers and prints outcomes. Only *run*, *verify* and
*check --try* start that program.

Results go to standard output. Progress, prompts and errors go to standard
error.

# COMMANDS

@COMMANDS@
# EXIT STATUS

*0*
	The command did its work. Finding that a board is unsolvable counts as
	success.

*1*
	The command failed, or a check found something wrong.

*2*
	The command line or an input was wrong.

*75*
	The database was in use, or the command was stopped early. The work so far
	is kept, so run it again.

# ENVIRONMENT

*NO_COLOR*
	If this is set, boards are drawn without colour.

*PUZZLESTAT_SIMD*
	Set this to *off* to use no vector instructions, or to *avx2* to leave
	AVX-512 unused. The results are the same.

*SLURM_CPUS_PER_TASK*, *SLURM_CPUS_ON_NODE*, *SLURM_MEM_PER_NODE*, *SLURM_MEM_PER_CPU*
	These limit the default number of threads.

*SQLITE_TMPDIR*, *TMPDIR*
	The folder for the temporary files of *prune* and of database upgrades. The
	default is _/var/tmp_.

# FILES

Under the installation prefix:

_share/doc/puzzlestat/_
	The full manual, with guides, a reference and the methods.

_share/puzzlestat/config/_
	Example configs, and a JSON Schema for editors. Copy a config before you run
	it, as its results go beside it.

# SEE ALSO

*sqlite3*(1), *crontab*(5), *sbatch*(1), *parallel*(1)
