"""Keeping one round alike on every computer: its inputs, its rollback and its clock."""
