import io

import pytest

from tabletop import InputError
from tabletop.cli.mafia.terminal import ask_names
from tabletop.language import ENGLISH
from tabletop.party.name_list import format_names, read_names

NAMES = ["Ann", "Mary Lou", "李雷"]
PLAIN = "Ann\nMary Lou\n李雷"
NUMBERED = "1. Ann\n2. Mary Lou\n3. 李雷"


def names_in(text, column=None):
    return read_names(text, "list", column).names


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\r\nAnn \r\n\r\nMary Lou\r\n\r\n李雷\r\n",
        "Ann,\rMary Lou,\r李雷",
        "Ann, Mary Lou, 李雷",
        "Ann, Mary Lou, and 李雷",
        "Ann、Mary Lou、李雷",
        "Ann\tMary Lou\t李雷\n",
        "Name\tAnn\tMary Lou\t李雷\n",
        "Players: Ann, Mary Lou and 李雷",
        "Mafia on Friday\nSpieler:\nAnn, Mary Lou und 李雷",
        '["Ann", "Mary Lou", "李雷"]',
        '[\n  "Ann",\n  "Mary Lou",\n  "李雷"\n]',
        "Ann <ann@example.org>; Mary Lou <ml@example.org>; 李雷 <li@example.org>",
        "1. Ann 2. Mary Lou 3. 李雷",
        "Player 1: Ann\nPlayer 2: Mary Lou\nPlayer 3: 李雷",
        f"Tonight:\n{NUMBERED}",
        f"*MAFIA* 🔪\n25.12. 19:30\nWhere: my flat\nBring snacks\n\n{NUMBERED}\n4.\n5. ?\n6. free",
        f"Who's in?\n{NUMBERED}\n\nSee you at 8!",
        f"{NUMBERED}\n\nWaitlist:\n1.\n2.",
        "1.\u2060 \u2060Ann\n2.Mary Lou\n3) @\u2068李雷\u2069",
        "1 - Ann\nMary Lou\n3 – 李雷",
        "1 Ann\n2 Mary Lou\n3 李雷\n4",
        "1\ufe0f\u20e3 Ann\n2\ufe0f\u20e3 Mary Lou\n3\ufe0f\u20e3 李雷\n4\ufe0f\u20e3",
        "## Friday\n- [x] Ann\n- [ ] **Mary Lou**\n• 李雷\n-",
        "Mafia night\n✅ Ann\n✅ Mary Lou\n✅ 李雷",
        "1,Ann\n2,Mary Lou\n3,李雷",
        "Ann,31,ann@example.org\nMary Lou,28,\n李雷,,+44 20 7946 0000",
        *(f"{header}\n{PLAIN}" for header in ("Participants (3)", "Имя", "PRENOM", "Teilnehmer:")),
        f"Players\n=======\n{PLAIN}\n\u3164",
        *(f"{PLAIN}\n{count}" for count in ("Total: 3", "3 players", "Players: 3", "Итого 3")),
        f"Friday night\n\nName\n{PLAIN}",
        "Name\nAnn\nMary\xa0Lou\n李雷",
        f"Spring social\nName\n{PLAIN}",
        "Players,,\n,,\n#,NAME ,Paid\n1,Ann,yes\n2,Mary Lou,\n,,\n3,李雷,no\n4,,",
        'sep=;\nAge;Player\n"3,5";Ann\n4;"Mary Lou"\n5;李雷\nTotal;',
        "| Name | Paid |\n| :-- | --- |\n| Ann | yes |\n| Mary Lou | no |\n| 李雷 | |",
        "Name,Role\nAnn,Player\nMary Lou,Guest\n李雷,Player",
        "Name,Guests\nAnn,0\nMary Lou,1\n李雷,2",
        "Timestamp,What is your name?\n1/2/26 9:00,Ann\n1/2/26 9:05,Mary Lou\n1/2/26 9:10,李雷",
        "First name,Last name\nAnn,\nMary,Lou\n李雷,",
        "First name,Last name,Nickname\nAnn,,Annie\nMary,Lou,\n李雷,,",
        "Name,Nickname\nAnn,\nMary Lou,Lulu\n李雷,",
        "Name,Nickname\nAnnabel,Ann\nMaria,Mary Lou\nLei,李雷",
        "Name,First name,Last name\nAnn,Ann,\nMary Lou,Mary,Lou\n李雷,雷,李",
        "Name,Nickname\nAnn,\n,Mary Lou\n李雷,",
        "Name\nAnn\nName\nMary Lou\n李雷",
        "Name,Paid\n1. Ann,yes\n2. Mary Lou,\n3. 李雷,\n4.,",
        "Name,Surname\nAnn,\nMary Lou,Lou\n李雷,",
        "Nom;Prénom\n;Ann\nLou;Mary\n李雷;",
        "Фамилия\tИмя\n\tAnn\nLou\tMary\n\t李雷",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "odd",
    ["Nick", "50 Cent", "2Pac", "Player 2", "J. R.", "Bo!", "Ortega y Gasset", "👩\u200d🎨", "<b>"],
)
def test_an_odd_name_is_a_name_in_any_place(odd):
    for names in ([odd, "Al", "Cy"], ["Al", odd, "Cy"], ["Al", "Cy", odd]):
        assert names_in("\n".join(names)) == names
        assert names_in("\n".join(f"{n}. {name}" for n, name in enumerate(names, 1))) == names


@pytest.mark.parametrize(
    ("text", "passed_over"),
    [
        (PLAIN, {}),
        (
            f"Mafia\n{NUMBERED}\n4.\nTotal: 3",
            {"title": ["Mafia"], "open place": ["4."], "count": ["Total: 3"]},
        ),
        (f"Participants\n{PLAIN}", {"header": ["Participants"]}),
        (
            "Club,\nName,Coming\nAnn,yes\n,no",
            {"title": ["Club"], "column": ["Coming"], "nameless row": ["no"]},
        ),
    ],
)
def test_what_is_passed_over_is_told(text, passed_over):
    assert read_names(text, "list").passed_over == passed_over


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Ann,Ulm\nBo,Graz", "line 1: cannot tell which column"),
        ("Friday night\n\nAnn\nBo\nCy", "line 1: is 'Friday night' a title or a player"),
        ("Mafia\nAnn\nBo\nCy", "a title or a player"),
        ("Ann\n2. Bo\n3. Cy", "a title or a player"),
        ("Name,Town,Paid\n,Ulm,yes", "line 2: the row 'Ulm, yes' has no name"),
        ("Ann\nBo\nPlayer\nDi\nEd", "line 3: is 'Player' a heading"),
        (f"{NUMBERED}\nWaitlist\n1. Flo", "line 4: is 'Waitlist' a heading"),
        (f"{NUMBERED}\n4. Reserve\nFlo\n\nCheers", "a remark or a player"),
        (f"{PLAIN}\nNot coming: Flo, Gil", "line 4: who plays"),
        ("Maybe: Flo, Gil, Hal", "who plays"),
        (f"{NUMBERED}\n4. Flo +1", "one player or more"),
        (f"{PLAIN}\nFlo & Gil", "one player or more"),
        (f"{NUMBERED}\n4. Flo?", "playing or not"),
        (f"{NUMBERED}\n4. ~Flo~", "playing or not"),
        (f"{NUMBERED}\nBring snacks", "a remark or a player"),
        ("Ann\nBo 2.0\nCy", "line 2: is 'Bo 2.0' a remark or a player"),
        ('"Ann\nLee"\nBo', "a cell of several lines"),
        ("Ann\n" * 2001, "over the limit of 2,000 lines"),
        ("Ann\n7\nCy", "line 2: is '7' a remark or a player"),
        ("Name,Email,Coming\n,,\n", "line 1: 'Name,Email,Coming' is a header with no names"),
        ("Friday\nTimestamp;Your name;Dish;RSVP", "line 2: .* is a header with no names"),
        ("First name\tLast name", "a header with no names"),
        ("Email,Coming\na@x.org,yes\nb@x.org,no\nc@x.org,Yes", "answers such as 'yes' in place"),
        ("a@x.org;Ja\nb@x.org;Nein\nc@x.org;vielleicht", "answers such as 'Ja' in place"),
    ],
)
def test_a_doubt_is_asked_about(text, question):
    with pytest.raises(InputError, match=question):
        names_in(text)


@pytest.mark.parametrize(
    "odd", ["Player", "Lee, Ann", "Flo & Gil", "Total", "7", "Bo 2.0", "Dr: X"]
)
def test_double_quotes_settle_a_doubt(odd):
    assert names_in(f'Al\n"{odd}"\nCy') == ["Al", odd, "Cy"]


def test_those_who_answered_no_are_pointed_out():
    found = read_names("Name,Paid,Coming?\nAnn,no,yes\nBo,yes,No\nCy,,maybe\nDi,,", "list")
    assert found.names == ["Ann", "Bo", "Cy", "Di"]
    assert found.note.endswith("the list has no or maybe for Bo and Cy")


def test_a_comma_may_be_part_of_a_name_under_a_header():
    assert names_in('Name\nLee, Ann\n"Ray, Bo"') == ["Lee, Ann", "Ray, Bo"]


def test_under_a_header_an_empty_line_makes_no_title():
    assert names_in("Name\nMary Lou\n\nAnn\nBo") == ["Mary Lou", "Ann", "Bo"]


def test_the_terminal_tells_what_it_passed_over(tabletop, tmp_path):
    (file := tmp_path / "list.txt").write_text(f"Mafia\n{NUMBERED}\n4.\n5.", encoding="utf-8")
    run = tabletop("mafia", "deal", "--names", file)
    assert run.code == 0
    assert "Passed over: the title 'Mafia'; the open places '4.' and '5.'" in run.err
    assert "count as the same name" in tabletop("mafia", "deal", "İpek", "ipek", "Bo").err


def test_a_list_may_be_pasted_where_the_terminal_asks_for_names(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"Who's in?\n{NUMBERED}\n4.\n\n"))
    assert ask_names(ENGLISH) == NAMES


def test_a_stray_quote_swallows_no_name():
    assert names_in('Ann\n"Bo\nCy\nDi') == ["Ann", '"Bo', "Cy", "Di"]


@pytest.mark.parametrize("text", ["Ort;Wer\nUlm;Ann\nGraz;Bo", "Wer\nAnn\nBo"])
def test_another_header_can_be_named(text):
    assert names_in(text, "wer") == ["Ann", "Bo"]


@pytest.mark.parametrize(
    "odd", ["Lee, Ann", "Total", "Name", 'Al "Scar" C;', "# 1", "7", "7.", "?", "@Bo", "*Bo*"]
)
def test_a_written_list_reads_back(odd):
    for names in ([odd, "Bo", "Cy"], ["Bo", "Cy", odd]):
        assert names_in(format_names(names)) == names
