"""What is drawn on a picture of a run besides the run itself."""
