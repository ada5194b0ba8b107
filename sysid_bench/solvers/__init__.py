"""What a solver is, how one is found by name, and what makes two of them the same."""
