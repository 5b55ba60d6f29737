"""An arcade of three games: Gizmoball, Light Bike and Dancing Arrows."""
