"""The Wiener-Hammerstein model of the synthetic-data paper, and its training."""
