"""Commands that join the command line through entry points."""
