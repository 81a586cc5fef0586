import json
from pathlib import Path

import pytest

from tabletop import InputError, files
from tabletop.kit import Kit
from tabletop.token_files import read_tokens, unread_token_files

OLD = Path(__file__).parent / "cases/7fce83e/tokens"  # Less green, the doctor and one notation.
OURS = sorted(path.stem for path in files.bundled("tokens").glob("*.json"))
GOLD = {"name": "Gold", "colour": "#d9a520", "emblem": "crown"}


@pytest.fixture
def laid(tmp_path):
    def read(name, **changes):
        (tmp_path / f"{name}.json").write_text(json.dumps({"format": 1, **changes}))
        return read_tokens(name, tmp_path)

    return read


def leaves(value, place=()):
    if not isinstance(value, dict):
        return {place: value}
    return {at: leaf for key in value for at, leaf in leaves(value[key], (*place, key)).items()}


@pytest.mark.parametrize("name", OURS)
def test_a_file_with_one_key_changes_only_that(laid, name):
    expected = leaves(read_tokens(name))
    place = next(at for at in reversed(expected) if isinstance(expected[at], str | float))
    change = expected[place] = {"thickness_mm": 2, "emblem": "moon"}.get(place[-1], "#123456")
    for key in reversed(place):
        change = {key: change}
    assert leaves(laid(name, **change)) == expected


@pytest.mark.parametrize("path", sorted(OLD.iterdir()), ids=lambda path: path.stem)
def test_a_released_whole_file_keeps_all_that_it_says(path):
    said = leaves(json.loads(path.read_bytes()))
    assert said.items() <= leaves(read_tokens(path.stem, OLD)).items()


def test_what_a_released_whole_file_leaves_out_stays_out():
    assert list(read_tokens("roles", OLD)["roles"]) == ["mafia", "normal", "detective", "leader"]
    assert list(Kit.load(folder=OLD).liveries) == ["blue", "pink", "purple", "red"]
    assert "notation" not in read_tokens("rulebook", OLD)["examples"]["step"]
    with pytest.raises(InputError, match=r"leaves out the family 'green'; write \"green\": \{\}"):
        Kit.load(folder=OLD).livery("green")


def test_a_word_that_a_saved_file_never_knew_is_ours_and_brings_back_no_role(laid):
    saved = json.loads((OLD / "roles.json").read_bytes())
    del saved["labels"]["night"]
    read = laid("roles", **saved)
    assert read["labels"] == read_tokens("roles")["labels"]
    assert "doctor" not in read["roles"]


def test_a_partial_file_adds_changes_and_takes_out(laid):
    changes = {"gold": GOLD, "Blue": {"name": "Navy"}, "red": None}
    families = laid("families", families=changes)["families"]
    assert list(families) == ["green", "blue", "pink", "purple", "yellow", "gold"]
    assert families["blue"] == read_tokens("families")["families"]["blue"] | {"name": "Navy"}


def test_one_family_in_full_is_an_addition(laid):
    assert len(laid("families", families={"gold": GOLD})["families"]) == 7


def test_an_empty_entry_brings_ours_back_into_a_whole_file(laid):
    whole = read_tokens("families", OLD)["families"]
    assert laid("families", families=whole | {"green": {}}) == read_tokens("families")


@pytest.mark.parametrize(("line_art", "base"), [(False, "noir"), (True, "low-ink")])
def test_a_new_theme_starts_from_the_more_alike_of_ours(laid, line_art, base):
    colours = laid("theme-mine", line_art=line_art, colours={"metal": "#c0c0c0"})["colours"]
    assert colours == read_tokens(f"theme-{base}")["colours"] | {"metal": "#c0c0c0"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"roles": {"mafia": {"nmae": "X"}}}', "'nmae' in roles.mafia; did you mean 'name'?"),
        ('{"roles": {"mafia": {"colour": "redd"}}}', "mafia.colour: 'redd' is not a colour"),
        ('{"roles": {"docter": null}}', "no roles.docter to take out; did you mean 'doctor'?"),
        ('{"roles": {"mafia": null}}', "roles lacks 'mafia'"),
        ('{"roles": {"spy": {"colour": "teal"}}}', "roles.spy lacks 'name'"),
        ('{"roles": []}', "will not do in roles"),
        ('{"title": "A", "title": "B"}', "repeated key 'title'"),
        ('{"format": 2}', "format 2 is newer"),
        ("[]", "not a roles file"),
    ],
)
def test_a_fault_names_the_users_file_and_key(tmp_path, text, message):
    (tmp_path / "roles.json").write_text(text)
    with pytest.raises(InputError) as refusal:
        read_tokens("roles", tmp_path)
    assert str(refusal.value).startswith(f"{tmp_path / 'roles.json'}: ")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("role.json", "did you mean 'roles.json'?"),
        ("words.json.txt", "did you mean 'words.json'?"),
        ("party_sheets.json", "did you mean 'party-sheets.json'?"),
        ("theme-dusk.txt", "did you mean 'theme-dusk.json'?"),
        ("cards.yaml", "those are called families.json, "),
    ],
)
def test_a_file_that_is_not_read_is_reported(tmp_path, name, remedy):
    for file in (name, "pieces.json", "theme-dusk.json", ".DS_Store", "Thumbs.db"):
        (tmp_path / file).write_text("{}")
    (warning,) = unread_token_files(tmp_path)
    assert warning.startswith(f"{tmp_path / name} is not read as a token file; {remedy}")


@pytest.mark.parametrize(
    "command",
    [
        "show",
        "balance --games 0",
        "serve --address x",
        "wars replay x",
        "mafia check x",
        "mafia lead",
    ],
)
def test_commands_warn_of_a_file_that_is_not_read(tabletop, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("role.json").write_text("{}")
    run = tabletop(*command.split(), "--tokens", ".")
    assert run.err.startswith("warning: role.json is not read as a token file; did you mean")
