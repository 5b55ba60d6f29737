"""Every kind of part, and every parameter that anything on a board may have."""

from gizmocade.gizmoball.model.kinds import gizmo_parameters
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, Parameter
from gizmocade.gizmoball.model.pinball.free_kinds import FREE_KINDS
from gizmocade.gizmoball.model.pinball.rule_kinds import RULE_KINDS

PART_KINDS = (*FREE_KINDS, *RULE_KINDS)
PART_KIND_OF = {kind.keyword: kind for kind in PART_KINDS}

_OF_PARTS = {each.name: each for kind in PART_KINDS for each in kind.parameters}


def all_parameters() -> dict[str, Parameter]:
    """Those of gizmos, parts and balls, by name."""
    return _OF_PARTS | {each.name: each for each in BALL_PARAMETERS} | gizmo_parameters()
