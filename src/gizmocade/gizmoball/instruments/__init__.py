"""What instruments measure in a run: the ways that balls take, and the events that fire."""
