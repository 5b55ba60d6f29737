"""Between a run's memory and a `Moment`: `capture` goes one way, and `restore` the other."""
