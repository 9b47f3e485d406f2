"""The content of a database as its users see it, for comparing one with another."""

from support import query

# All but runs and experiments, which hold times and paths.
VIEWS = ["exact_lengths", "exact_bins", "sample_lengths", "sample_bins", "sample_fit",
         "convergence", "answers", "diffy_lengths", "b4_solves", "b4_freedoms", "b4_ratings",
         "exact_values", "sample_values", "estimates", "means", "members", "examples", "settings",
         "differences", "percentiles", "mean_differences"]


def all_views(database):
    return {view: sorted(query(database, f"SELECT * FROM {view}"), key=repr) for view in VIEWS}
