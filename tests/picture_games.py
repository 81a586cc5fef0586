"""Game files and their pictures, made for a test."""

import json

from PIL import Image, ImageDraw

RED, GREEN, BLUE, GOLD = (200, 30, 40), (20, 140, 70), (30, 60, 190), (240, 190, 40)


def quartered(mm, dpi=300, mode="RGB"):
    """Red and green above, blue and gold below, so that any turn or mirror shows."""
    width, height = (round(side * dpi / 25.4) for side in mm)
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, GOLD])
    return image.resize((width, height), Image.Resampling.NEAREST).convert(mode)


def disc(mm, colour):
    """With see-through corners, as a paint program saves a round token."""
    image = Image.new("RGBA", quartered((mm, mm)).size)
    ImageDraw.Draw(image).ellipse((0, 0, image.width - 1, image.height - 1), colour)
    return image


def svg(inside, size=(10, 10)):
    view = 'viewBox="0 0 {} {}"'.format(*size)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {view}>{inside}</svg>'


def game_file(folder, components, pictures=(), **more):
    for name, picture in dict(pictures).items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(picture, Image.Image):
            picture.save(path)
        else:
            path.write_bytes(picture.encode() if isinstance(picture, str) else picture)
    game = {"format": 1, "name": "Fair", "components": components, **more}
    (folder / "game.json").write_text(json.dumps(game))
    return folder / "game.json"


def is_near(colour, wanted, within=12):
    return max(abs(a - b) for a, b in zip(colour, wanted, strict=False)) <= within
