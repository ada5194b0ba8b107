"""Output-error models of every order, averaged by their evidence."""
