"""One module per solver. Each imports its numerical code on first use, so that listing solvers is fast."""
