"""The words that stand round a list of names, in the main European languages.

None may be a common name: "Nick" and the Turkish "Ad" are left out for that reason.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from tabletop.party.names import name_key


def word_key(text: str) -> str:
    """What spellings of a header share: "Prénom (requis) *" is "PRENOM"."""
    bare = re.sub(r"(?<=\w)\s?\([^()]*\)", "", text)
    return re.sub(r"[\W_]", "", normalize("NFKD", name_key(bare)))


@dataclass(frozen=True)
class Words:
    """Words and phrases between commas. `in` asks whether a text is one of them."""

    written: str

    def __contains__(self, text: str) -> bool:
        return word_key(text) in self._keys

    def __or__(self, other: "Words") -> "Words":
        return Words(f"{self.written}, {other.written}")

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(word_key, self.written.split(",")))


PLAYER = Words(
    """player, guest, attendee, participant, member, person, student, gast, spielerin, joueur,
    joueuse, jugador, participante, invitado, giocatore, partecipante, jogador, speler, deelnemer,
    gracz, uczestnik, hráč, játékos, jucător, pelaaja, spiller, oyuncu, katılımcı, παίκτης, игрок,
    участник, гравець, учасник"""
)
PLAYERS = Words(
    """players, player name, player names, player list, list of players, names, guests, guest name,
    guest list, attendees, attendee name, participants, participant name, members, people,
    students, roster, who, going, coming, attending, confirmed, sign-ups, namen, spieler,
    spielername, mitspieler, teilnehmer, teilnehmende, teilnehmerliste, gäste, noms, joueurs,
    invités, inscrits, nombres, jugadores, participantes, asistentes, invitados, nomi, giocatori,
    partecipanti, nomes, jogadores, convidados, spelers, deelnemers, imiona, gracze, uczestnicy,
    jména, hráči, účastníci, nevek, játékosok, résztvevők, jucători, participanți, spelare,
    deltagare, spillere, deltagere, deltakere, nimet, pelaajat, osallistujat, isimler, oyuncular,
    katılımcılar, ονόματα, παίκτες, συμμετέχοντες, имена, игроки, участники, список игроков, гости,
    імена, гравці, учасники, играчи, участници, igrači"""
)
NAME = Words(
    """name, full name, your name, your full name, what is your name, what's your name,
    display name, first and last name, name and surname, vollständiger name, vor- und nachname,
    dein name, nom, nom complet, nom et prénom, prénom et nom, nom prénom, votre nom, nombre,
    nombre completo, nombre y apellido, nombre y apellidos, nome, nome completo, nome e cognome,
    naam, volledige naam, imię, imię i nazwisko, jméno, jméno a příjmení, meno, név, nume, namn,
    navn, nimi, ime, ime i prezime, isim, adı, ad soyad, adı soyadı, όνομα, ονοματεπώνυμο, имя, фио,
    имя и фамилия, ім'я, імʼя, піб, име"""
)
GIVEN_NAME = Words(
    """first name, first, given name, forename, vorname, prénom, primeiro nome, voornaam,
    keresztnév, prenume, förnamn, fornavn, etunimi"""
)
SURNAME = Words(
    """last name, last, surname, family name, nachname, familienname, nom de famille, apellido,
    apellidos, cognome, sobrenome, achternaam, nazwisko, příjmení, priezvisko, vezetéknév,
    efternamn, efternavn, etternavn, sukunimi, prezime, soyad, soyadı, soyisim, επώνυμο, фамилия,
    прізвище"""
)
NICKNAME = Words(
    """nickname, nicknames, username, spitzname, surnom, pseudo, apodo, soprannome, alcunha,
    bijnaam, pseudonim, přezdívka, becenév, smeknamn, lempinimi, takma ad, никнейм, псевдоним"""
)
PLAYER_NAME = Words("player, players, player name")
HEADER = PLAYER | PLAYERS | NAME | GIVEN_NAME | NICKNAME

COMING = Words(
    """coming, going, attending, playing, confirmed, rsvp, are you coming, can you come,
    will you attend, can you attend, kommt, dabei, zusage, teilnahme, présent, présence, viene,
    asiste, asistencia, придёт, участие"""
)
PARTICULARS = Words(
    """email, email address, mail, phone, phone number, mobile, timestamp, date, paid, age, seat,
    notes, comments, telefon, zeitstempel, bezahlt, téléphone, courriel, correo, teléfono, почта,
    телефон"""
)
ANY_HEADER = HEADER | SURNAME | COMING | PARTICULARS
YES = Words("yes, true, ja, wahr, oui, sí, verdadero, да, истина")
NO = Words("no, false, nein, falsch, non, falso, нет, ложь")

TOTAL = Words(
    """total, totals, grand total, subtotal, total players, in total, count, sum, summe, gesamt,
    insgesamt, anzahl, totale, totaal, razem, celkem, összesen, totalt, i alt, yhteensä, toplam,
    σύνολο, итого, всего, разом, всього, общо, ukupno"""
)
OPEN_PLACE = Words("open, free, empty, vacant, tbd, tba, tbc, frei, offen, libre, vrij, свободно")
# Those under such a heading may not be playing.
ABSENT = Words(
    """waitlist, waiting list, wait list, waiting, reserve, reserves, subs, substitutes, standby,
    backup, maybe, maybes, not coming, not going, can't come, can't make it, declined, absent,
    cancelled, warteliste, nachrücker, vielleicht, absagen, liste d'attente, remplaçants, peut-être,
    lista de espera, suplentes, reservas, quizás, lista d'attesa, riserve, forse, wachtlijst,
    misschien, lista rezerwowa, rezerwa, yedek, yedekler, резерв, запасные, лист ожидания"""
)
ANSWER = YES | NO | ABSENT | COMING
# A line that holds one of these may be a title, or a greeting at the foot.
OCCASION = Words(
    """mafia, werewolf, game, games, night, tonight, tomorrow, evening, party, list, signup, table,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, thanks, everyone, spieleabend,
    mafiaabend, liste, heute, freitag, samstag, danke, soirée, vendredi, samedi, merci, lista,
    noche, viernes, sábado, gracias, serata, venerdì, sabato, grazie, vrijdag, zaterdag, piątek,
    sobota, мафия, игра, список, пятница, суббота, спасибо"""
)
AND = "and|&|und|et|y|e|en|i|a|és|și|och|og|ja|ve|και|и|і|та"
