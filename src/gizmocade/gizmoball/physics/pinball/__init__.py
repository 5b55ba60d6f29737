"""A pinball table's rules, as Python writes them into the engine and reads them back."""
