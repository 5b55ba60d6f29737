"""Gizmoball in the window."""

KERNELS = "gizmocade.gizmoball.physics.kernels"
