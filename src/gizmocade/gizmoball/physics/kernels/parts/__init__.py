"""The geometry of pinball parts, where it differs from that of a convex solid."""
