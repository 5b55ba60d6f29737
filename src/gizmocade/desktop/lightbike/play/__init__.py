"""Riding, and watching a replay."""
