"""What outlasts a run: settings, unfinished matches and the record on the ladder."""
