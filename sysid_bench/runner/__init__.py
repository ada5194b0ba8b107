"""Runs solvers on episodes, so that no fault in one loses or changes another result."""
