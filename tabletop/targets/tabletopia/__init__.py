"""The `tabletopia` target: images within the Workshop's limits, and a guide to them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tabletop.box import Box
from tabletop.box.components import Aid, Board, Component, Deck, Document
from tabletop.errors import Finding
from tabletop.phrases import say
from tabletop.render.impose import for_printing
from tabletop.render.paper import Paper
from tabletop.render.pixels import to_png
from tabletop.targets.base.artwork import sides, typeset
from tabletop.targets.base.built import Built
from tabletop.targets.base.document_check import check_document, transparency_in
from tabletop.targets.base.file import File
from tabletop.targets.base.job import Job
from tabletop.targets.base.order import MAX_SCREEN_MM, Order
from tabletop.targets.base.sprites import Sprites, pixels_of, sprites
from tabletop.targets.tabletopia import catalogue, guide
from tabletop.targets.tabletopia.limits import check_object, check_total
from tabletop.targets.tabletopia.magnets import check_magnets, magnetic_map, map_path

_FORMS = {Deck: say("for the Card Deck form"), Aid: say("optional, for both faces of a Card")}


def jobs(order: Order) -> Iterator[Job | str]:
    rendered = [sprites(box.components) for box in order.on_screen]
    yield Job(guide.upload_guide, (order.look, order.on_screen, *rendered), 0.2)
    for box, pictures in zip(order.on_screen, rendered, strict=True):
        yield Job(_objects, (box.components, pictures))
        for board in box.every(Board):
            if round(max(board.outline.size), 3) > MAX_SCREEN_MM:
                yield say(
                    "{name} is over the site's {most} mm; split it to upload it",
                    name=board.name,
                    most=f"{MAX_SCREEN_MM:g}",
                )
    for box in order.boxes:
        yield from catalogue.jobs(box)
        if rules := box.rulebook:
            yield Job(_rules, (rules, typeset(rules, order.papers)))


def checks(built: Built) -> Iterator[Job]:
    yield Job(guide.check, (built,))
    for box in built.order.on_screen:
        yield from (Job(_check_component, (built, each), 0.05) for each in box.components)
        yield Job(_check_box, (built, box))


def _objects(components: Sequence[Component], pictures: Sprites) -> Iterator[File]:
    for component in components:
        size, form = component.outline.size, _FORMS.get(type(component), "")
        for side, sprite in zip(sides(component), pictures[component.key], strict=True):
            about = (
                say("{name}: {details}.", name=side.name, details=form)
                if form
                else say("{name}.", name=side.name)
            )
            yield File(side.path, sprite.png, about, size, sprite.px, count=side.copies)
        if isinstance(component, Board) and component.snaps:
            px, about = (
                pixels_of(component),
                say("The magnetic map, which snaps pieces into place."),
            )
            yield File(map_path(component), to_png(magnetic_map(component, px)), about, size, px)


def _rules(document: Document, pdfs: Mapping[Paper, Path]) -> Iterator[File]:
    (paper, pdf), *_ = pdfs.items()
    about = say("The rulebook. Attach it to the game as its rules.")
    yield File.pdf(f"{document.key}.pdf", for_printing(pdf.read_bytes()), about, paper.size)


def _check_component(built: Built, component: Component) -> Iterator[Finding]:
    for side in sides(component):
        yield from check_object(built, side.path, component)
        yield from built.check_count(side.path, side.copies)
    if isinstance(component, Board) and component.snaps:
        yield from check_magnets(built, component, pixels_of(component))


def _check_box(built: Built, box: Box) -> Iterator[Finding]:
    yield from check_total(built, box)
    yield from catalogue.check(built, box)
    if rules := box.rulebook:
        yield from check_document(built, path := f"{rules.key}.pdf", rules)
        if effect := next(transparency_in(built.folder / path), None):
            problem = f"has {effect}, which Tabletopia refuses"
            yield built.finding(
                "transparency", path, problem, "error" if rules.is_flat else "warning"
            )
