"""VASSAL's small languages: sequences, `$` formats, expressions, and the HTML of its windows."""

import html
import operator
import re
from functools import cache

_TOKEN = re.compile(r'\s*("[^"\\]*"|\w+|\.contains|[=!<>]=|&&|\|\||\S)')
_LEVELS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]]
_ARITHMETIC = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: int(a / b),
    "%": lambda a, b: a - b * int(a / b),
}


@cache
def split(text, delimiter):
    """A backslash escapes the delimiter alone, and quotes round a whole part are dropped."""
    parts = re.split(rf"(?<!\\){re.escape(delimiter)}", text)
    parts = (part.replace("\\" + delimiter, delimiter) for part in parts)
    parts = tuple(re.sub(r"(?s)\A'(.*)'\Z", r"\1", part) for part in parts)
    # The engine writes each piece out again to copy it, and would then join this part to the next.
    assert not any(part.endswith("\\") for part in parts), f"a part of {text!r} ends in a backslash"
    return parts


def label_text(text):
    """What a label or a menu shows."""
    return _rendered(text) if text.lower().startswith("<html>") else _visible(text)


def chat_text(text):
    """What the chat shows of a report. Certain first characters choose a colour, and allow HTML."""
    text = text.strip()
    return _rendered(text[1:] if text[0] in "|!?~`" else text.replace("<", "&lt;"))


def filled(pattern, look):
    """A format, with each `$name$` replaced."""
    parts = split(pattern, "$")
    assert len(parts) % 2, f"a lone $ in {pattern!r}"
    return "".join(look(part) if n % 2 else part for n, part in enumerate(parts))


def evaluate(text, look):
    """An expression in braces, or else a format. `look` gives the text of a property."""
    if text.startswith("{") and text.endswith("}"):
        return _text(_value(_parsed(text[1:-1]), look))
    return filled(text, look)


def holds(condition, look):
    return not condition or {"true": True, "false": False}[evaluate(condition, look)]


def _visible(text):
    return text.replace("\N{ZERO WIDTH SPACE}", "")


def _rendered(markup):
    return _visible(html.unescape(re.sub("</?[A-Za-z][^>]*>", "", markup)))


def _text(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def _typed(text):
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    return {"true": True, "false": False}.get(text, text)


@cache
def _parsed(source):
    tokens = ["end", *reversed(_TOKEN.findall(source))]
    return _closed(_choice(tokens), tokens, "end")


def _closed(tree, tokens, closer):
    assert tokens[-1] == closer, f"cannot read an expression at {' '.join(reversed(tokens))!r}"
    tokens.pop()
    return tree


def _choice(tokens):
    test = _binary(tokens)
    if tokens[-1] != "?":
        return test
    return tokens.pop(), test, _closed(_choice(tokens), tokens, ":"), _choice(tokens)


def _binary(tokens, level=0):
    if level == len(_LEVELS):
        return _operand(tokens)
    tree = _binary(tokens, level + 1)
    while tokens[-1] in _LEVELS[level]:
        tree = tokens.pop(), tree, _binary(tokens, level + 1)
    return tree


def _operand(tokens):
    token = tokens.pop()
    if token == "!":
        return token, _operand(tokens)
    if token == "(":
        return _closed(_choice(tokens), tokens, ")")
    if token == "GetProperty":
        return "get", _operand(tokens)
    if token[0] == '"' or _typed(token) != token:
        return "literal", token[1:-1] if token[0] == '"' else _typed(token)
    assert token.isidentifier(), f"cannot read an expression at {token!r}"
    tree = "get", ("literal", token)
    return (tokens.pop(), tree, _operand(tokens)) if tokens[-1] == ".contains" else tree


def _value(tree, look):
    sign, *parts = tree
    if sign == "literal":
        return parts[0]
    first = _value(parts[0], look)
    if sign == "get":
        return _typed(look(first))
    if sign in ("!", "?", "&&", "||"):
        assert isinstance(first, bool), f"{first!r} is neither true nor false"
        if sign == "?":
            return _value(parts[1 if first else 2], look)
        if sign == "!":
            return not first
        is_settled = first == (sign == "||")
        return first if is_settled else _value(parts[1], look)
    return _combined(sign, first, _value(parts[1], look))


def _combined(sign, first, second):
    if sign in ("==", "!="):
        return (_text(first) == _text(second)) == (sign == "==")
    if sign == ".contains":
        return _text(second) in _text(first)
    if sign == "+" and str in (type(first), type(second)):
        return _text(first) + _text(second)
    assert type(first) is type(second) is int, f"{first!r} {sign} {second!r} needs numbers"
    return _ARITHMETIC[sign](first, second)
