"""What PDF/X-1a:2003 asks a file to say about itself."""

from typing import Any

from pypdf import PdfWriter
from pypdf.generic import ByteStringObject, DecodedStreamObject, TextStringObject

from tabletop.render.cmyk.profile import Press
from tabletop.render.pdf_objects import as_pdf
from tabletop.targets.base.file import digest
from tabletop.targets.base.job import scratch

VERSION = "PDF/X-1a:2003"
HEADER = "%PDF-1.4"
DATE = "D:20000101000000Z"  # It must have one, and the same input must give the same bytes.


def as_pdfx(pdf: PdfWriter, title: str, press: Press) -> PdfWriter:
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
    writer.write(draft := scratch())  # pypdf's own ID would differ each time.
    writer._ID = as_pdf([ByteStringObject(bytes.fromhex(digest(draft))[:16])] * 2)
    draft.unlink()
    return writer
