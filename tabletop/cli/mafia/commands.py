"""The words that a leader may type. English ones work in every language."""

from tabletop.language import Language
from tabletop.party.names import name_key
from tabletop.phrases import say, say_as

COMMANDS = {
    # Translators: the leader types these, so keep them short, and unlike any first name.
    "help": say_as("typed", "help"),
    "table": say_as("typed", "table"),
    "quit": say_as("typed", "quit"),
    "undo": say_as("typed", "undo"),
    "leave": say_as("typed", "leave"),
    "done": say_as("typed", "done"),
    "again": say_as("typed", "again"),
    "play": say_as("typed", "play"),
}
_HELP = (
    (say_as("key", "Enter"), say("go on, or call the next name")),
    (say("ANN > BO"), say('Ann votes or signals for Bo, out of turn; "ANN >" takes it back')),
    (COMMANDS["done"], say("end the vote or the signals without calling the other names")),
    (COMMANDS["again"], say("reopen a tied vote, to enter those who change")),
    (COMMANDS["play"], say("play on in a game that is decided")),
    (say("{leave} NAME", leave=COMMANDS["leave"]), say("a player leaves the game")),
    (COMMANDS["undo"], say("take back the last entry")),
    (COMMANDS["table"], say("show the seats and roles")),
    (COMMANDS["quit"], say("stop here; the game is saved")),
)


def command_in(line: str, language: Language) -> tuple[str | None, str]:
    """The command that a line opens with, by its English name, and the rest of the line."""
    spelt = {name_key(language(word)): command for command, word in COMMANDS.items()}
    spelt |= {"?": "help", **{command: command for command in COMMANDS}}
    words = line.removeprefix("/").split()
    for length in range(max(len(key.split()) for key in spelt), 0, -1):
        if command := spelt.get(name_key(" ".join(words[:length]))):
            return command, " ".join(words[length:])
    return None, line


def help_text(language: Language) -> str:
    width = max(len(language(typed)) for typed, _ in _HELP) + 4
    lines = [
        say('Give players by name, the start of a name, or seat number: "Ann 4 cy".'),
        *(f"  {language(typed):{width}}{language(meaning)}" for typed, meaning in _HELP),
        say("Should a player have a command's name, type the command as /{undo}.", **COMMANDS),
    ]
    return "\n".join(map(language, lines))
