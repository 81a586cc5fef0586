import pytest

from tabletop.files import slug


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Sévérine", "sévérine"),
        ("Se\u0301ve\u0301rine", "sévérine"),
        ("Nine Men's Morris", "nine-men-s-morris"),
        ("हिन्दी खेल", "हिन्दी-खेल"),
        ("../Red [north]: 2", "red-north-2"),
        ("?!", ""),
    ],
)
def test_a_slug_keeps_letters_of_any_script_and_nothing_else(name, expected):
    assert slug(name) == expected
