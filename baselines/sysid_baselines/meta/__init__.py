"""Meta-models: Transformers that simulate a new system from its context alone."""
