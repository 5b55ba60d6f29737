import itertools

import pytest

from gizmocade.core import records
from gizmocade.core.records import NewerRecordError, RecordError, RecordFormat
from gizmocade.core.storage import SavedGames, Setting

FIRST = RecordFormat("a note")
SECOND = RecordFormat("a note", (lambda fields: {"lines": fields["text"].split()},))


def test_an_older_record_is_upgraded_and_a_newer_one_refused():
    assert SECOND.loads(FIRST.dumps({"text": "a b"})) == {"lines": ["a", "b"]}
    with pytest.raises(NewerRecordError, match="format 2, which needs a newer Gizmocade"):
        FIRST.open(SECOND.stamp({}))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[]", "not a note"),
        (" \n", "^it is empty$"),
        ('{"version": 1', "^it is cut short$"),
        ('{"version": 1, "text": "a', "^it is cut short$"),
        ('{"version": 1,\n}', "no comma before a closing bracket; take out the one by line"),
        ('{"version": 1, "a": [1, ]}', "no comma before a closing bracket"),
        ("```json\n{}", "not JSON: it starts with ```json$"),
        ("\f", "it is empty"),
        ('{"version": 1\n "a": 2}', 'not JSON from line 2, column 2, which has "a": 2'),
        ('{"text": "a\n"}', "column 12, which has a line break"),
        ('{"version": null}', '"version" is missing; it must be a whole number from 1'),
        ('{"version": "é\\u009b"}', r'not "é\\x9b"'),
        ('{"version": true}', "whole number from 1"),
        ('{"version": 1, "a": 1, "a": 2}', "given twice"),
        ("[" * 100_000, "too deep"),
    ],
    ids=itertools.count(),
)
def test_a_bad_record_says_why(text, reason):
    with pytest.raises(RecordError, match=reason):
        FIRST.loads(text)


def test_damaged_saves_are_set_aside_and_newer_ones_left(store):
    saves = SavedGames("note/", FIRST, lambda fields: records.text(fields.get("text"), "its text"))
    slot = saves.keep(store, {"text": "old"}, None)
    saves.keep(store, {"text": "new"}, slot)
    saves.keep(store, {"text": 5}, None)
    store.save("note/later", SECOND.stamp({}))
    assert [saved.record for saved in saves.all(store)] == ["new"]
    assert len(store.saves("note/")) == 2
    assert len(store.saves("damaged/")) == len(store.take_notices()) == 1


@pytest.mark.parametrize(("stored", "found"), [(7, 7), (70, 4), ("7", 4)])
def test_a_setting_that_does_not_fit_gives_its_default(store, stored, found):
    speed = Setting("speed", 4, lambda value: records.whole_number(value, range(10), "it"))
    store.set_setting("speed", stored)
    assert speed.get(store) == found
