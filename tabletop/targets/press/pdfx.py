"""What PDF/X-1a:2003 asks a file to say about itself."""

import os
from pathlib import Path
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, TextStringObject

from tabletop.render.cmyk.profile import Press
from tabletop.render.pdf_objects import as_pdf
from tabletop.targets.base.file import digest
from tabletop.targets.base.job import scratch

VERSION = "PDF/X-1a:2003"
HEADER = "%PDF-1.4"
DATE = "D:20000101000000Z"  # It must have one, and the same input must give the same bytes.

_TRAILER_BYTES = 200


def as_pdfx(pdf: PdfWriter, title: str, press: Press) -> Path:
    """The same pages, which are in the press's inks already, in a file that says so."""
    writer, profile = PdfWriter(), DecodedStreamObject()
    for page in pdf.pages:  # A new file leaves behind what later versions of PDF added.
        writer.add_page(page)
    writer.pdf_header = HEADER
    profile.set_data(press.profile)
    profile.update(as_pdf({"/N": 4}))
    intent = {
        "/Type": "/OutputIntent",
        "/S": "/GTS_PDFX",
        "/OutputConditionIdentifier": "Custom",
        "/Info": TextStringObject(press.name),
        "/DestOutputProfile": writer._add_object(profile.flate_encode()),
    }
    writer.root_object.update(as_pdf({"/OutputIntents": [intent]}))
    writer.metadata = {"/Title": title, "/Creator": "Tabletop", "/Producer": "Tabletop"}
    dated = {"/CreationDate": DATE, "/ModDate": DATE}
    info: Any = writer._info  # `metadata` would write the name as a string.
    info.update(as_pdf({**dated, "/GTS_PDFXVersion": VERSION, "/Trapped": "/False"}))
    writer.write(path := scratch())
    _identify(path)
    return path


def _identify(path: Path) -> None:
    """Put an ID in the trailer that comes from the content. pypdf's would differ each time."""
    once = f"<{digest(path)[:32]}>"
    with path.open("r+b") as file:
        end = file.seek(-_TRAILER_BYTES, os.SEEK_END)
        trailer = file.read().replace(b"/Root", f"/ID [{once}{once}]\n/Root".encode())
        file.seek(end)
        file.write(trailer)
