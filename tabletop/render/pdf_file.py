"""A user's PDF, on our papers."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.errors import DependencyError, FileNotDecryptedError

from tabletop.errors import InputError
from tabletop.files import read_bytes
from tabletop.render.paper import Paper
from tabletop.render.pdf import POINTS_PER_MM

MAX_BYTES = 100_000_000
MAX_PAGES = 200


def check_pdf(path: Path) -> None:
    """Refuse a file that is missing, damaged or too large."""
    with _opened(path) as reader:
        if not 0 < len(reader.pages) <= MAX_PAGES:
            raise InputError(f"{path}: has {len(reader.pages)} pages; give 1 to {MAX_PAGES}")
        for number, page in enumerate(reader.pages, 1):
            if not (page.cropbox.width and page.cropbox.height):
                raise InputError(f"{path}: page {number} has no size; save it again")
            if (content := page.get_contents()) is not None:
                content.get_data()


def on_papers(path: Path, title: str, papers: Sequence[Paper]) -> Iterator[bytes]:
    """Each page in the middle of a sheet, at its own size unless that is too large."""
    for paper in papers:
        writer, written = PdfWriter(), io.BytesIO()
        writer.pdf_header = "%PDF-1.7"
        writer.add_metadata({"/Title": title})
        with _opened(path) as reader:
            for page in reader.pages:
                _lay(page, writer, paper)
            writer.write(written)
        yield written.getvalue()


def _lay(page: PageObject, writer: PdfWriter, paper: Paper) -> None:
    box, is_turned = page.cropbox, page.rotation % 180
    sides = (box.height, box.width) if is_turned else (box.width, box.height)
    width, height = (abs(side) * page.user_unit for side in sides)
    across, down = (mm * POINTS_PER_MM for mm in (paper.turned if width > height else paper).size)
    centred = Transformation().translate(-(box.left + box.right) / 2, -(box.bottom + box.top) / 2)
    fitted = centred.rotate(-page.rotation).scale(
        page.user_unit * min(1, across / width, down / height)
    )
    sheet = writer.add_blank_page(across, down)
    sheet.merge_transformed_page(page, fitted.translate(across / 2, down / 2))
    sheet.compress_content_streams()


@contextmanager
def _opened(path: Path) -> Iterator[PdfReader]:
    data = read_bytes(path, MAX_BYTES)
    try:
        yield PdfReader(io.BytesIO(data))
    except InputError:
        raise
    except (DependencyError, FileNotDecryptedError):
        raise InputError(f"{path}: locked; save it again without a password or limits") from None
    except Exception:  # A damaged file can break its reader in any way at all.
        raise InputError(f"{path}: not a PDF, or damaged; save it again") from None
