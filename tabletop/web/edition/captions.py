"""What the page calls each value of the token files, and which previews show it."""

from tabletop.art.slots import Slot
from tabletop.kit import Kit
from tabletop.web.edition.folder import Keys
from tabletop.web.edition.reading import Reading

COLOURS = {
    "ground": ("Ground", "Behind everything"),
    "sky": ("Sky", "Behind the title"),
    "glow": ("Glow", "On the horizon"),
    "hex": ("Hex", "Most hexes"),
    "hex_accent": ("Hex accent", "The other hexes"),
    "metal": ("Metal", "Frames and headings"),
    "text": ("Text", "On the ground and sky"),
    "muted": ("Muted", "The hexes’ names"),
    "paper": ("Paper", "A piece’s light part"),
    "ink": ("Ink", "On paper"),
    "danger": ("Danger", "Attacks in diagrams"),
    "safe": ("Safe", "Steps in diagrams"),
}

# The first of these that begins a word's place gives its section, and is left out of its label.
SECTIONS = {
    "words.words.": "Board and diagrams",
    "pieces.pieces.": "Pieces",
    "families.families.": "Families",
    "roles.labels.": "Every role card",
    "rulebook.words.aid_": "Player aid",
    "rulebook.rules.": "Rulebook: the rules",
    "rulebook.house_rules.": "Rulebook: house rules",
    "rulebook.examples.": "Rulebook: examples",
    "rulebook.words.": "Rulebook: headings and notes",
    "rulebook.": "Rulebook: in short",
    "party-sheets.leader.": "The leader’s sheet",
    "party-sheets.how_to_play.": "How to play the party game",
    "script.steps.": "The leader’s script",
    "script.": "The leader’s script: small words",
}

PICTURES = {
    "board": ("Backdrop", "board"),
    "cover": ("Cover", "cover"),
    "logo": ("Board game’s title", "board"),
    "party-logo": ("Party game’s title", "mat"),
    "card-back": ("Card back", "back"),
    "dagger": ("Dagger", "aid"),
}
SORTS = {"figure": "Figures", "weapon": "Weapons", "emblem": "Emblems"}
RANKS = ("don", "goon")


def plain(key: str | int) -> str:
    if isinstance(key, int):
        return str(key + 1)
    return key.replace("_", " ").replace("-", " ").capitalize()


def of_word(file: str, keys: Keys) -> tuple[str, str]:
    """A word's section and its label."""
    if file == "roles" and keys[0] == "roles":
        return f"Card: {plain(keys[1])}", " · ".join(map(plain, keys[2:]))
    place = ".".join(map(str, (file, *keys)))
    start = next((start for start in SECTIONS if place.startswith(start)), f"{file}.")
    parts = [part for part in place.removeprefix(start).split(".") if part != "lines"]
    label = " · ".join(plain(int(part) if part.isdecimal() else part) for part in parts)
    return SECTIONS.get(start, plain(file)), label


def shown_on(file: str, keys: Keys, kit: Kit) -> tuple[str, ...]:
    match file, *keys:
        case "words", *_:
            return ("board",)
        case "families", _, str(family), _:
            return tuple(f"{family.lower()}-{rank}" for rank in RANKS)
        case "pieces", _, str(kind), _:
            return _tokens(kind, kit)
        case "roles", "roles", str(role), *_:
            return (f"role-{role.lower()}",)
        case "roles", "labels", _:
            return ("role-mafia",)
        case "roles", "title":
            return "back", "mat"
        case "rulebook", "words", str(key) if key.startswith("aid"):
            return ("aid",)
    return ()


def of_picture(name: str, slot: Slot, reading: Reading) -> tuple[str, str, tuple[str, ...]]:
    """A picture's section, its label and the previews that show it."""
    kit = reading.kit
    section = SORTS.get(slot.sort, "Cards" if slot.sort in ("portrait", "back") else "Boards")
    if name in PICTURES:
        label, preview = PICTURES[name]
        return section, label, (preview,)
    if slot.sort == "portrait":
        cards = [card for card in reading.roles.cards.values() if card.picture == name]
        label = ", ".join(card.name for card in cards) or plain(name)
        return section, f"Portrait: {label}", tuple(f"role-{card.key}" for card in cards)
    if slot.sort == "emblem":
        bearers = (
            f for f, livery in kit.liveries.items() if name in (livery.emblem, f"{f}-emblem")
        )
        return section, plain(name), tuple(f"{f}-{rank}" for f in bearers for rank in RANKS)
    return section, f"Every {name}" if name in RANKS else plain(name), _tokens(name, kit)


def _tokens(kind: str, kit: Kit) -> tuple[str, ...]:
    return tuple(f"{family}-{kind}" for family in kit.liveries) if kind in RANKS else (kind,)
