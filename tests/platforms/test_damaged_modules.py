"""Each kind of damage to a module is named by `tabletop verify`."""

import json
import re
import shutil
from zipfile import ZipFile

import pytest
from jobs import unzipped
from PIL import Image

from tabletop import verify


@pytest.fixture
def only(built, tmp_path):
    """Copies one target of the build, and gives its folder."""

    def copy(target):
        manifest = json.loads((built / "manifest.json").read_bytes())
        manifest["files"] = [f for f in manifest["files"] if f["path"].startswith(f"{target}/")]
        manifest["targets"] = {target: manifest["targets"][target]}
        (tmp_path / "manifest.json").write_text(json.dumps(manifest))
        return shutil.copytree(built / target, tmp_path / target)

    return copy


def found(folder):
    """What is wrong, beyond the checksum that any change breaks."""
    findings = verify(folder.parent)
    return "\n".join(f"{f.code} {f.message}" for f in findings if f.code != "changed")


def rezip(path, entries):
    with ZipFile(path, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)


def shift(thing, key, by):
    thing[key] += by


@pytest.mark.parametrize("target", ["virtualtabletop", "vassal", "tts"])
def test_an_undamaged_copy_is_clean(only, target):
    assert found(only(target)) == ""


@pytest.mark.parametrize(
    ("game", "damage", "finding"),
    [
        ("wars", lambda r: shift(r["blue-don-k11"], "x", -r["pistol-h4"]["grid"][0]["x"]), "k10"),
        ("wars", lambda r: shift(r["sniper-f6"], "y", 4), "piece .* Sniper on no place"),
        ("wars", lambda r: r["sniper-f6"]["grid"].pop(0), "snap .* missing: a1"),
        ("wars", lambda r: shift(r["sniper-f6"]["grid"][0], "maxX", 90), "snap .* wrong: no place"),
        ("wars", lambda r: r.pop("blue-goon-spare-1"), "bag .* missing: Blue Goon"),
        ("wars", lambda r: shift(r["seat-green"], "index", 9), "seat .* the seats are Blue"),
        ("wars", lambda r: r["board"].update(image="/assets/1_2"), "missing-image"),
        ("wars", lambda r: r["status"].update(id="board"), "repeated-id"),
        ("wars", lambda r: r["_meta"].update(version=17), "limit .* 17"),
        ("party", lambda r: r["hand-3"].pop("onlyVisibleForSeat"), "seat .* 9 private hands"),
        ("party", lambda r: r.pop("roles-1"), "deck .* missing: mafia"),
        ("party", lambda r: r["roles-1"].update(cardType="spy"), "reference"),
        ("party", lambda r: r.pop("vote-2"), "piece .* missing: Vote"),
    ],
)
def test_damage_to_a_virtualtabletop_room(only, game, damage, finding):
    path = only("virtualtabletop") / f"mafia-{game}.vtt"
    entries = unzipped(path)
    damage(room := json.loads(entries["0.json"]))
    rezip(path, entries | {"0.json": json.dumps(room)})
    assert re.search(finding, found(path.parent))


def test_an_image_too_large_for_virtualtabletop(only):
    path = only("virtualtabletop") / "mafia-wars.vtt"
    rezip(path, unzipped(path) | {"assets/1_2": bytes(10 * 2**20)})
    assert re.search("limit .* 10,485,760 bytes", found(path.parent))


@pytest.mark.parametrize(
    ("game", "old", "new", "finding"),
    [
        ("wars", r'(name="Sniper"[^>]* x=")', r"\g<1>1", "piece .* missing: Sniper on f6"),
        ("wars", r'<[\w.]+Region name="c3"[^>]*>', "", "snap .* missing: c3"),
        ("wars", 'snapto="true"', 'snapto="false"', "snap .* 87 more"),
        ("wars", r"pistol-badge\.png", "gone.png", "missing-image .* gone.png"),
        ("wars", 'gpid="2"', 'gpid="1"', "repeated-id"),
        ("wars", r'VassalVersion="3\.7\.0"', 'VassalVersion="3.8.0"', "limit .* 3.8.0"),
        ("wars", r"<[\w.]+GlobalOptions[^>]*>", "", "the map would never appear"),
        ("party", "<entry>Player 2</entry>", "", "seat .* 9 private hands"),
    ],
)
def test_damage_to_a_vassal_module(only, game, old, new, finding):
    path = only("vassal") / f"mafia-{game}.vmod"
    entries = unzipped(path)
    tree = re.sub(old, new, entries["buildFile.xml"].decode(), count=1)
    rezip(path, entries | {"buildFile.xml": tree})
    assert re.search(finding, found(path.parent))


def first(save, **keys):
    return next(thing for thing in save["ObjectStates"] if keys.items() <= thing.items())


def deck(save):
    return first(save, Name="DeckCustom")


@pytest.mark.parametrize(
    ("game", "damage", "finding"),
    [
        (
            "wars-3-players",
            lambda s: shift(first(s, Nickname="Sniper")["Transform"], "posZ", 1),
            "f6",
        ),
        ("wars-3-players", lambda s: s["SnapPoints"].pop(), "snap .* missing: k11"),
        ("wars-3-players", lambda s: s["Turns"]["TurnOrder"].reverse(), "not go clockwise"),
        ("wars-4-players", lambda s: first(s, Name="Bag").update(GUID="a00001"), "repeated-id"),
        ("party", lambda s: s["Hands"].update(Hiding=2), "seat .* 0 private hands"),
        ("party", lambda s: deck(s)["DeckIDs"].reverse(), "reference .* list of ids"),
        ("party", lambda s: deck(s)["ContainedObjects"][0].update(CardID=169), "on no sheet"),
        (
            "party",
            lambda s: s["ObjectStates"].remove(first(s, Nickname="Doctor")),
            "missing: doctor",
        ),
    ],
)
def test_damage_to_a_tabletop_simulator_save(only, game, damage, finding):
    path = only("tts") / f"mafia-{game}.json"
    damage(save := json.loads(path.read_bytes()))
    path.write_text(json.dumps(save))
    assert re.search(finding, found(path.parent))


def test_a_lost_or_oversize_image_of_tabletop_simulator(only):
    folder = only("tts")
    next(folder.glob("images/sniper-*")).unlink()
    Image.new("1", (4097, 1)).save(next(folder.glob("images/board-*")))
    assert re.search("missing-image .*sniper", found(folder))
    assert re.search("limit .*board.* 4096 px", found(folder))
