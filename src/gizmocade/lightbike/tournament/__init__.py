"""Games between programs, by the rules and the protocol of the 2010 Google AI Challenge."""
