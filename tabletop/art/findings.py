"""Everything about a kit that its maker should hear of, though it stops no build."""

from collections.abc import Collection, Iterator
from itertools import combinations
from pathlib import Path

from tabletop.art.party.roles import POKER, CardSize
from tabletop.art.picture_findings import picture_findings
from tabletop.errors import Finding
from tabletop.files import token_file
from tabletop.kit import Kit
from tabletop.language import language_codes
from tabletop.phrases import listed
from tabletop.render.colour import clearest, contrast, difference
from tabletop.token_files import THEME, our_words, theme_names, unread_token_files

# What is drawn in one colour on another, and the least contrast at which it can be made out.
PAIRS = (
    ("text", "ground", 3.0, "the words on cards"),
    ("text", "sky", 3.0, "the board's title and legend"),
    ("text", "hex", 2.5, "the numbers in diagrams"),
    ("metal", "ground", 2.5, "headings and the roles' goals"),
    ("metal", "sky", 2.5, "the board's headings"),
    ("muted", "hex", 2.0, "the hexes' names"),
    ("muted", "hex_accent", 2.0, "the hexes' names"),
    ("ink", "paper", 3.0, "the figures and the pistol"),
    ("ink", "metal", 2.0, "the Don and the sniper"),
)
RIM_CONTRAST = 2.5
ALIKE = 0.08  # As `colour.difference` measures.
FEW_TRANSLATED = 0.5


def findings(kit: Kit, cards: CardSize = POKER, sources: Collection[Path] = ()) -> list[Finding]:
    """Each is a warning. `sources` are the board or game file, which may lie in the folder."""
    strays = unread_token_files(kit.folder, [*sources, *kit.fonts.users_files])
    unread = (Finding("unread-file", text, "warning") for text in strays)
    return [*unread, *picture_findings(kit, cards), *colour_findings(kit), *language_findings(kit)]


def unchosen(kit: Kit, options: Collection[str]) -> Iterator[Finding]:
    """Themes and translations in the folder that these options pass over by oversight."""
    if kit.folder is None:
        return
    themes = [name for name in theme_names(kit.folder) if name not in theme_names()]
    if themes and "theme" not in options:
        choice = listed([*themes, kit.theme.name], "or")
        yield _not_chosen(token_file(THEME + themes[0], kit.folder), f"`theme` {choice}")
    for path in sorted(set(kit.folder.glob("*.po")) - set(kit.language.files)):
        code, spoken = path.stem.replace("_", "-"), kit.language.code
        is_dialect = code.lower().startswith(f"{spoken.lower()}-")
        if code in language_codes(kit.folder) and (is_dialect or "language" not in options):
            yield _not_chosen(path, f"`language` {code}")


def _not_chosen(path: Path, remedy: str) -> Finding:
    return Finding("not-chosen", f"{path} is not used; give {remedy}", "warning")


def colour_findings(kit: Kit) -> Iterator[Finding]:
    theme, source = kit.theme, token_file(THEME + kit.theme.name, kit.folder)
    for front, back, least, what in PAIRS:
        fore, ground = getattr(theme, front), getattr(theme, back)
        if (ratio := contrast(fore, ground)) < least:
            yield _hard_to_see(
                f"{source}: {front} ({fore}) on {back} ({ground}) has a contrast of {ratio:.1f}, "
                f"too little for {what}; make one lighter or darker, to reach {least:g}"
            )
    for name, livery in kit.liveries.items():
        family = f"the family {name} ({livery.colour})"
        if contrast(livery.colour, clearest(livery.colour, theme.paper, theme.ink)) < RIM_CONTRAST:
            yield _hard_to_see(
                f"{source}: neither paper ({theme.paper}) nor ink ({theme.ink}) shows on {family}; "
                "make paper lighter or ink darker"
            )
        if difference(livery.colour, theme.hex) < ALIKE:
            yield _hard_to_see(
                f"{source}: {family} is lost on hex ({theme.hex}); change one of the two"
            )
    for (name, one), (rival, other) in combinations(kit.liveries.items(), 2):
        if difference(one.colour, other.colour) < ALIKE:
            yield _hard_to_see(
                f"{token_file('families', kit.folder)}: the families {name} ({one.colour}) and "
                f"{rival} ({other.colour}) look alike; change one of the two"
            )


def language_findings(kit: Kit) -> Iterator[Finding]:
    """The token files' words are most of what is printed, and stand for the rest."""
    language = kit.language
    if language.is_english:
        return
    done = [language.lookup(english, file) != english for file, _, english in our_words()]
    if sum(done) < FEW_TRANSLATED * len(done):
        how_much = f"only {sum(done)} of the {len(done)} texts of the token files are"
        yield Finding(
            "untranslated",
            f"{how_much if any(done) else 'none of the token files are'} translated into "
            f"{language.code!r}, so players will read English; translate the {language.code}.po "
            f"that `tabletop tokens {kit.folder or 'DIR'} --language {language.code}` writes",
            "warning",
        )


def _hard_to_see(message: str) -> Finding:
    return Finding("hard-to-see", message, "warning")
