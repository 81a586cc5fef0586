"""A language that notes what it says, so as to say the same when its files are gone."""

from dataclasses import dataclass, field

from tabletop.language import Language
from tabletop.phrases import Phrase


@dataclass(frozen=True, eq=False)
class Noted(Language):
    said: dict[str, str] = field(default_factory=dict)

    def wording(self, phrase: Phrase) -> str:
        parts = phrase.context, phrase.template, phrase.plural and str(phrase.values["n"])
        return self.said.setdefault("|".join(filter(None, parts)), super().wording(phrase))
