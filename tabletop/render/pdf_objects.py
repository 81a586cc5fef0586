"""Plain Python values as the objects of a PDF."""

from typing import Any

from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)


def as_pdf(value: Any) -> Any:
    """A string that starts with a slash is a name, so a user's text must be wrapped beforehand."""
    match value:
        case PdfObject():
            return value
        case dict():
            return DictionaryObject({NameObject(key): as_pdf(each) for key, each in value.items()})
        case list() | tuple():
            return ArrayObject(map(as_pdf, value))
        case str():
            return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(value)
