import csv

import pytest
from click.testing import CliRunner

from gizmocade.cli.main import arcade


def simulate(tmp_path, text, options):
    (board := tmp_path / "board.txt").write_text(text, "utf-8")
    return CliRunner().invoke(arcade, ["gizmoball", "simulate", str(board), *options.split()])


def test_there_is_a_row_for_each_ball_at_each_time(tmp_path):
    text = "Gravity 10\nFriction 0 0\nBall A 2 5 0 0\nBall B 8 5 2 0\nMass B 3"
    result = simulate(tmp_path, text, "--seconds 0.3 --every 0.1 --csv")
    rows = list(csv.DictReader(result.stdout.splitlines()))
    assert [(row["time"], row["ball"]) for row in rows] == [
        (time, ball) for time in ("0.0", "0.1", "0.2", "0.3") for ball in "AB"
    ]
    last = [float(value) for value in list(rows[-1].values())[2:]]
    assert last == pytest.approx([8.6, 5.45, 2, 3, 19.5, 436.5])


def test_a_name_stays_text(tmp_path):
    result = simulate(tmp_path, 'Ball =A1,"x" 2 5 0 0', "--seconds 0 --csv")
    assert [row["ball"] for row in csv.DictReader(result.stdout.splitlines())] == ['\'=A1,"x"']


def test_json_options_are_refused(tmp_path):
    assert simulate(tmp_path, "Ball B 2 5 0 0", "--seconds 1 --csv --events").exit_code == 2


@pytest.mark.parametrize(("seconds", "times"), [(1, ["0.0", "1.0"]), (0, ["0.0"])])
def test_the_first_row_is_at_0_with_no_interval_too(tmp_path, seconds, times):
    result = simulate(tmp_path, "Ball B 2 5 0 0", f"--seconds {seconds} --csv")
    assert [row["time"] for row in csv.DictReader(result.stdout.splitlines())] == times
