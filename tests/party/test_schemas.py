from typing import get_args

from tabletop.documents import schema_of
from tabletop.party import evening, lead, moment, rules


def test_the_schemas_allow_what_the_code_writes():
    record, night = schema_of("party-record"), schema_of("evening")["properties"]
    house = {key: {"enum": list(values)} for key, values in rules.CHOICES.items()}
    assert record["properties"]["rules"]["properties"] == house
    assert night["plan"]["properties"]["rules"]["properties"] == house
    assert record["properties"]["players"]["maxItems"] == rules.MAX_PLAYERS
    assert record["$defs"]["scene"]["properties"]["earlier"]["maxItems"] == moment.MAX_REPEATS
    assert night["rounds"]["maxItems"] == evening.MAX_ROUNDS
    handouts = record["properties"]["leader"]["properties"]["handout"]["enum"]
    assert handouts == list(get_args(lead.Handout))
