"""The peer's job in `build.py`: a 91-hex 18-inch board and 18 cards, as PDF and 300 dpi PNG."""

from protograf import Card, Create, Deck, Hexagons, Rectangle, Save, circle, rectangle, text

INCHES = 18

Create(
    filename="board.pdf",
    units="in",
    paper_width=INCHES,
    paper_height=INCHES,
    margin=0,
)
Rectangle(x=0, y=0, width=INCHES, height=INCHES, fill="#101728")
Hexagons(
    x=1.65,
    y=0,
    sides=6,
    hex_layout="circle",
    height=1.5,
    fill="#2a3548",
    stroke="#d9b25f",
    coord_elevation="bottom",
    coord_stroke="#f4ead2",
)
Save(output="png", dpi=300)

Create(filename="cards.pdf", paper="A4", margin=0.9, globals_reset=True)
Deck(cards=18)
Card("*", rectangle(x=0.3, y=0.3, width=5.7, height=8.2, fill="#101728"))
Card("*", circle(cx=3.15, cy=3.5, radius=2, fill="#d9b25f"))
Card("*", text(text="Mafia", x=3.15, y=7, font_size=18, stroke="#f4ead2"))
Save(output="png", dpi=300)
