"""The party game's commands in the players' language."""

import re
from pathlib import Path

import pytest
from party_games import record, saved
from party_languages import NAMES, PSEUDO, english_in, write_pseudo_language

from tabletop.cli.mafia.commands import COMMANDS, command_in
from tabletop.language import Language, language_codes

# Seats 1 and 2 are mafia, 6 is the detective and 7 the doctor.
FIRST_DAY = ["help", "table", "undo", "play", "", "", "!", "", "9", "Аян", "3 4", "", "1 2", "done"]
TIE = ["7", "5 > 3", "5 > 1", "done", ""]
NIGHT = ["3", "1 > 3", "2 > 4", "done", "1", "2 > 3", "3", "", "2", "3", "", ""]
LAST_DAY = ["", "leave 7", "3 5", "done", "leave 3"]
WHOLE_GAME = [*FIRST_DAY, *TIE, *NIGHT, *LAST_DAY]


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    return ("--language", PSEUDO, "--tokens", write_pseudo_language(tmp_path_factory.mktemp("po")))


def lead(tabletop, lines, *options):
    saved(Path(), record(players=NAMES, mafia=NAMES[:2], detective=NAMES[5], doctor=NAMES[6]))
    return tabletop("mafia", "lead", "--record", "game.json", *options, stdin="\n".join(lines))


def english_of(run):
    """Files and commands keep their names."""
    return english_in(re.sub(r"tabletop mafia lead .*|\S+\.(json|txt)", "", run.out + run.err))


def test_a_whole_game_and_its_story_have_no_english_left(tabletop, pseudo):
    run = lead(tabletop, WHOLE_GAME, *pseudo)
    story = tabletop("mafia", "check", "game.json", *pseudo)
    assert tabletop("mafia", "check", "game.json", "--json", *pseudo).json["winner"] == "town"
    assert len(run.err.splitlines()) >= 8  # The slips were refused.
    assert english_of(run) | english_of(story) == set()


def test_an_evening_has_no_english_left(tabletop, pseudo):
    Path("list.txt").write_text("\n".join(["Имя", *NAMES, "Итого: 7"]), "utf-8")
    deal = ("deal", "--evening", "e.json", "--names", "list.txt", "--tables", 2, "--doctor")
    score = ("score", "e.json", "--winner", "town", "--table", 1)
    runs = [tabletop("mafia", *words, *pseudo) for words in (deal, deal, score)]
    assert [(run.code, english_of(run)) for run in runs] == [(0, set())] * 3


def test_the_odds_have_no_english_left(tabletop, pseudo):
    assert (
        english_of(tabletop("mafia", "odds", "--players", 20, "--roles", "mayor", *pseudo)) == set()
    )


def test_a_refusal_that_ends_a_command_is_translated(tabletop):
    run = tabletop("mafia", "deal", "Ann", "ann", "Bo", "--language", "de")
    assert (run.code, "gelten als derselbe Name" in run.err) == (2, True)


@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_game_typed_in_any_language_is_saved_as_in_english(tabletop, code):
    language = Language.load(code)
    lead(tabletop, WHOLE_GAME)
    english = Path("game.json").read_bytes()
    typed = [re.sub("^[a-z]+", lambda word: language(COMMANDS[word[0]]), x) for x in WHOLE_GAME]
    lead(tabletop, typed, "--language", code)
    assert Path("game.json").read_bytes() == english
    for command, word in COMMANDS.items():
        assert command_in(f"/{language(word).upper()} 3", language) == (command, "3")


def test_json_answers_are_the_same_in_every_language(tabletop):
    deal = ("mafia", "deal", *NAMES, "--doctor", "--seed", 1, "--json")
    assert tabletop(*deal, "--language", "ru").json == tabletop(*deal).json


def test_the_command_to_resume_keeps_the_language(tabletop):
    assert "--record game.json --language es" in lead(tabletop, ["salir"], "--language", "es").out


def test_a_language_without_words_is_pointed_out(tabletop):
    assert "no words in fi" in tabletop("mafia", "deal", *NAMES, "--language", "fi").err
