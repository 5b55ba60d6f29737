"""Pingball, Flingball and MIT's XML, which say the same things in two ways.

`pingball` and `mit_xml` each turn text into `statements`, and `translator` turns those into the
instructions of our own format. So the builder and its checks are the same for all.
"""
