"""The host, who lets guests in, starts rounds and settles what happened in them.

It has no bike. Whoever rides at the host's computer is a guest like any other.
"""
