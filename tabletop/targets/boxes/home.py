"""Which boxes to fold at home: one for each deck, another for it in sleeves, one for the tokens."""

from collections.abc import Iterator, Sequence

from tabletop.box.components import Deck, Token
from tabletop.phrases import listed, say
from tabletop.render.paper import Paper
from tabletop.render.paths import by
from tabletop.targets.boxes.cartons import (
    MOST_BOXES,
    card_of,
    fits_a_chest,
    for_deck,
    for_tokens,
)
from tabletop.targets.boxes.labels import cards, tokens
from tabletop.targets.boxes.sheets import BoxSheet

SCORE = say("Score each dashed line with a ruler and a blunt knife.")
CUT = say("Cut just inside the solid line. Crease every fold away from the print.")
TUCK_BOX_STEPS = (
    SCORE,
    CUT,
    say("Glue the tab inside the far wall, and press it flat until it is dry."),
    say("At each end, fold in the two small flaps and tuck in the lid. Glue the bottom one."),
)
CHEST_STEPS = (
    SCORE,
    CUT,
    say("Stand the walls up, and glue the four tabs inside the end walls."),
    say("Put the tokens in as stacks. The lid’s three flaps go inside the walls."),
)


def deck_sheets(deck: Deck, suffix: str, paper: Paper) -> Iterator[BoxSheet | str]:
    """Each sheet, or a sentence that says why there is none."""
    for sleeved in (False, True):
        name = say("Tuck box for sleeved cards") if sleeved else say("Tuck box")
        if not (carton := for_deck(deck, paper, sleeved=sleeved)):
            yield _too_large(say("{thing}, {remark}", thing=deck.name, remark=name), paper)
            continue
        *size, thickness = card_of(deck, sleeved=sleeved)
        fit = say(
            "For {cards} of up to {size} mm, each {thickness} mm thick.",
            cards=cards(round(carton.holds[2] / thickness)),
            size=by(size),
            thickness=f"{thickness:g}",
        )
        stem = f"{'sleeved-' if sleeved else ''}tuck-box{suffix}"
        holds = deck.name if suffix else ""
        yield BoxSheet(
            stem, paper, carton, name, _copies(fit, carton.copies), TUCK_BOX_STEPS, holds
        )


def token_sheets(
    all_tokens: Sequence[Token], suffix: str, paper: Paper
) -> Iterator[BoxSheet | str]:
    name, small = say("Token box"), [each for each in all_tokens if fits_a_chest(each, paper)]
    if large := [each.name for each in all_tokens if each not in small]:
        yield say(
            "Left out of the token box, as too large for one sheet of {paper}: {name}.",
            paper=paper.label,
            name=listed(large),
        )
    if small and (carton := for_tokens(small, paper)):
        least, most = (f"{end(each.thickness_mm for each in small):g}" for end in (min, max))
        fit = say(
            "For {tokens}, each {thickness} mm thick.",
            tokens=tokens(sum(each.count for each in small)),
            thickness=least if least == most else f"{least}–{most}",
        )
        stem = f"token-box{suffix}"
        yield BoxSheet(stem, paper, carton, name, _copies(fit, carton.copies), CHEST_STEPS)
    elif small:
        yield _too_large(name, paper)


def _copies(fit: str, copies: int) -> str:
    if copies == 1:
        return fit
    return say("{fit} Boxes to make: {n}.", fit=fit, n=copies)


def _too_large(name: str, paper: Paper) -> str:
    return say(
        "Left out: {name}. Even shared among {most} boxes, it needs more than a sheet of {paper}.",
        name=name,
        most=MOST_BOXES,
        paper=paper.label,
    )
