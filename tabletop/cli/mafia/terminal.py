"""The leader's aid in a terminal: reads a line, makes it an entry, saves the game."""

import sys
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from random import Random

import typer

from tabletop.cli.mafia.commands import COMMANDS, command_in, help_text
from tabletop.cli.mafia.screen import prompt, seats, show_change, show_step
from tabletop.cli.mafia.voice import advise, lead_command
from tabletop.errors import InputError, RuleError, TabletopError
from tabletop.files import read_text
from tabletop.language import Language
from tabletop.party.deal import Deal
from tabletop.party.lead import Lead
from tabletop.party.name_list import read_names
from tabletop.party.names import find, new_roster
from tabletop.party.prompts import all_holders, who_holds
from tabletop.party.roles import Role
from tabletop.party.script import Script
from tabletop.party.typed import player_typed, players_typed
from tabletop.phrases import say


@dataclass
class Terminal:
    lead: Lead
    file: Path
    script: Script
    rng: Random
    seen: str = ""  # The file's text when this terminal last read or wrote it.

    @property
    def language(self) -> Language:
        return self.script.language

    def run(self) -> None:
        self._save(self.lead)
        saved = say(
            "Every entry is saved in {file}. Type {help} for the commands.",
            file=self.file,
            **COMMANDS,
        )
        typer.echo(self.language(saved))
        for advice in self.lead.deal.advice():
            advise(advice, self.language)
        show_step(self.lead, self.script)
        try:
            while self._turn(ask(prompt(self.lead, self.script), self.language)):
                pass
        except (EOFError, KeyboardInterrupt):
            typer.echo()
        if self.lead.now.step != "end":
            command = lead_command(self.file, self.language)
            typer.echo(self.language(say("To resume: {command}", command=command)))

    def _turn(self, line: str) -> bool:
        """Act on one line, and say whether to read another."""
        command, rest = self._command(line)
        if command == "quit" or (self.lead.now.step == "end" and not line):
            return False
        if command in ("help", "table"):
            typer.echo(
                seats(self.lead, self.script) if command == "table" else help_text(self.language)
            )
            return True
        before = self.lead
        try:
            self._catch_up()
            after = self._obeyed(command, rest) if command else self._answered(line)
            self._save(after)
        except TabletopError as error:
            _refuse(error, self.language)
            return True
        show_change(before, after, self.script)
        return True

    def _save(self, lead: Lead) -> None:
        if self.seen:
            self._catch_up()
        self.lead, self.seen = lead, lead.save(self.file)

    def _catch_up(self) -> None:
        """Take up what another terminal or a page has saved, and refuse a line typed before it."""
        if not self.file.exists() or (text := read_text(self.file)) == self.seen:
            return
        self.lead, self.seen = Lead.parse(text, str(self.file)), text
        show_step(self.lead, self.script)
        raise InputError(
            say(
                "{file} was changed elsewhere, so your line was not entered; "
                "the game now stands as above",
                file=self.file,
            )
        )

    def _command(self, line: str) -> tuple[str | None, str]:
        is_name = find(line, self.lead.deal.players) and not line.startswith("/")
        return (None, line) if is_name else command_in(line, self.language)

    def _obeyed(self, command: str, rest: str) -> Lead:
        match command:
            case "undo":
                return self.lead.undo()
            case "leave":
                return self.lead.enter("leave", self._player(rest))
            case "done":
                return self._answered("") if self.lead.asks_roles else self.lead.advance(self.rng)
        return self.lead.enter("play-on" if command == "play" else command)

    def _answered(self, line: str) -> Lead:
        lead, now = self.lead, self.lead.now
        if self.lead.asks_roles:
            return lead.recast(self._cards_seen(line))
        if ">" in line and not find(line, lead.deal.players):
            voter, _, choice = line.partition(">")
            lead = lead.enter("again") if now.step == "tie" else lead
            return lead.enter("vote", *map(self._player, [voter, choice] if choice else [voter]))
        if now.called:
            return lead.enter("hands", *players_typed(line, lead.deal.players))
        if not line:
            return lead.advance(self.rng)
        if now.actor:
            return lead.enter("pick", self._player(line))
        if now.step == "tie" and lead.record.rules.tie == "lot":
            return lead.enter("next", self._player(line))
        raise InputError(
            say(
                "{typed} means nothing here; press Enter to go on, or type {help}",
                typed=repr(line[:40]),
                **COMMANDS,
            )
        )

    def _cards_seen(self, line: str) -> Deal:
        deal = self.lead.deal
        mafia = players_typed(line, deal.players)
        if len(mafia) != len(deal.mafia):
            raise RuleError(
                say("the cards hold {mafia} mafia; name each who looked up", mafia=len(deal.mafia))
            )
        return reduce(self._with_holders, deal.cast, Deal.named(deal.players, mafia))

    def _with_holders(self, seen: Deal, role: Role) -> Deal:
        """A slip is asked again, so that it does not cost the answers before it."""
        while True:
            line = ask(who_holds(role, self.script), self.language)
            try:
                names = all_holders(role, players_typed(line, seen.players), self.script)
                holders = [*seen.holders, *((name, role) for name in names)]
                return Deal.named(seen.players, seen.mafia, holders)
            except TabletopError as error:
                if self._command(line)[0]:
                    raise RuleError(say("first mark who holds which card")) from None
                _refuse(error, self.language)

    def _player(self, text: str) -> str:
        return player_typed(text, self.lead.deal.players)


def ask(question: str, language: Language) -> str:
    if sys.stdin.isatty() and sys.platform != "win32":
        import readline  # noqa: F401 (importing it gives `input` the arrow keys)
    try:
        return input(f"{language(question)} ").strip()
    except UnicodeDecodeError:
        raise InputError(
            say("what was typed is not UTF-8 text; set the terminal to UTF-8")
        ) from None


def ask_names(language: Language) -> list[str]:
    typer.echo(
        language(say("Who is playing? Give the names in seat order, and then an empty line."))
    )
    names: list[str] = []
    try:
        while line := ask(say("Seat {seat}:", seat=len(names) + 1), language):
            names = _with_more(names, line, language)
    except EOFError:
        typer.echo()
    return names


def _with_more(names: list[str], line: str, language: Language) -> list[str]:
    """The names with those of one more line. A slip costs that line alone."""
    try:
        found = read_names(line, say("seat {seat}", seat=len(names) + 1))
        if found.note:
            typer.echo(f"  {language(found.note)}", err=True)
        return [*new_roster(names + found.names)]
    except InputError as error:
        _refuse(error, language)
        return names


def _refuse(error: TabletopError, language: Language) -> None:
    typer.secho(f"  {language(error.phrase)}", fg="red", err=True)
