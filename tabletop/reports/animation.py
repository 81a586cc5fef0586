"""A game record as an animated GIF, pasted together from pictures that are each drawn once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from PIL import GifImagePlugin, Image, ImageChops

from tabletop.art.wars.moves import MARKS, Motif, Stamp, in_layers
from tabletop.art.wars.replay import (
    CAPTION,
    Snapshot,
    caption,
    empty_board,
    motif_picture,
    snapshots,
)
from tabletop.errors import InputError
from tabletop.kit import Kit
from tabletop.render.colour import BLACK
from tabletop.render.drawing import Drawing, Shape
from tabletop.render.paths import rectangle
from tabletop.render.pixels import to_image, to_images
from tabletop.wars import Record

MAX_PLIES = 5_000
WIDTH_PX = 760
SLIDE = (0.3, 0.75)  # How far a figure has come in each frame between two snapshots.
SLIDE_MS, END_MS = 40, 4_000
KILL_PAUSE = 2  # A kill is shown this many times as long as a step.
BATCH = 200  # Captions that are set at once.
UNCHANGED = 255  # The palette's last entry lets the frame before show through.

Frame = tuple[Image.Image, int]  # And its milliseconds.


def replay_gif(
    kit: Kit, record: Record, seconds: float, progress: Callable[[int, int], None]
) -> bytes:
    """The whole game on a loop, at so many seconds a move."""
    if len(record.moves) > MAX_PLIES:
        raise InputError(
            f"{len(record.moves):,} moves are over an animation's limit of {MAX_PLIES:,}; "
            "write an .html page, or stop sooner"
        )
    game = list(snapshots(record))
    stage = _Stage(kit, game)
    return b"".join(_gif(_frames(stage, game, round(1000 * seconds), progress), stage.palette()))


class _Stage:
    """The empty board and every motif of one game, as pixels."""

    def __init__(self, kit: Kit, game: Sequence[Snapshot]) -> None:
        board = empty_board(kit, game[0].position.grid)
        motifs = list(dict.fromkeys(stamp.motif for snapshot in game for stamp in snapshot.stamps))
        self.kit, self.setup = kit, game[0]
        self.scale = WIDTH_PX / board.width
        self.board = to_image(board, self.scale)
        pictures = _cut_out([motif_picture(kit, motif) for motif in motifs], self.scale)
        self.motifs: dict[Motif, Image.Image] = dict(zip(motifs, pictures, strict=True))

    def captions(self, shown: Sequence[Snapshot]) -> Iterator[Image.Image]:
        for first in range(0, len(shown), BATCH):
            strips = [caption(self.kit, snapshot) for snapshot in shown[first : first + BATCH]]
            yield from to_images(strips, WIDTH_PX / CAPTION[0])

    def picture(self, stamps: Iterable[Stamp], strip: Image.Image) -> Image.Image:
        width, height = self.board.size
        image = Image.new("RGB", (width, height + strip.height))
        image.paste(self.board)
        image.paste(strip, (0, height))
        for _, x, y, name in in_layers(stamps):
            motif = self.motifs[name]
            left, top = (width - motif.width) / 2, (height - motif.height) / 2
            image.paste(motif, (round(left + x * self.scale), round(top + y * self.scale)), motif)
        return image

    def palette(self) -> Image.Image:
        """One for the whole game, so that nothing flickers. Motifs get most of its colours."""
        sample = self.picture((), next(self.captions([self.setup])))
        for n, motif in enumerate(self.motifs.values()):
            row, column = divmod(n * motif.width // 2, WIDTH_PX - motif.width)
            sample.paste(motif, (column, row * motif.height // 2), motif)
        return sample.quantize(UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=1)


def _frames(
    stage: _Stage, game: Sequence[Snapshot], step_ms: int, progress: Callable[[int, int], None]
) -> Iterator[Frame]:
    for snapshot, strip in zip(game, stage.captions(game), strict=True):
        stamps, kill = snapshot.stamps, snapshot.move and snapshot.move.attack
        ms = END_MS if snapshot is game[-1] else step_ms * (KILL_PAUSE if kill else 1)
        if snapshot.slide and ms > 2 * SLIDE_MS * len(SLIDE):
            figure, (x, y) = snapshot.slide
            others = [stamp for stamp in stamps if stamp != figure]
            for share in SLIDE:
                at = x + (figure.x - x) * share, y + (figure.y - y) * share
                yield stage.picture([*others, Stamp(MARKS + 1, *at, figure.motif)], strip), SLIDE_MS
                ms -= SLIDE_MS
        yield stage.picture(stamps, strip), ms
        progress(snapshot.ply + 1, len(game))


def _gif(frames: Iterable[Frame], palette: Image.Image) -> Iterator[bytes]:
    """Each frame holds only what has changed. `Image.save` would keep them all in memory."""
    before = None
    for image, ms in frames:
        box = (before and ImageChops.difference(before, image).getbbox()) or (0, 0, *image.size)
        patch = image.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        if before:
            change = ImageChops.difference(before.crop(box), image.crop(box)).convert("L")
            patch.paste(UNCHANGED, mask=change.point([255] + [0] * 255))
        else:
            yield from GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})[0]
        yield from GifImagePlugin.getdata(
            patch, box[:2], duration=ms, disposal=1, transparency=UNCHANGED
        )
        before = image
    yield b";"


def _cut_out(drawings: Sequence[Drawing], px_per_mm: float) -> Iterator[Image.Image]:
    """Each drawing without a ground: it is clear wherever black and white show through it."""
    on_black = [
        replace(drawing, items=(Shape(rectangle(0, 0, *drawing.size), BLACK), *drawing.items))
        for drawing in drawings
    ]
    pairs = zip(to_images(on_black, px_per_mm), to_images(drawings, px_per_mm), strict=True)
    for dark, light in pairs:
        alpha = ImageChops.invert(ImageChops.subtract(light, dark).convert("L"))
        yield Image.merge("RGBa", (*dark.split(), alpha)).convert("RGBA")
