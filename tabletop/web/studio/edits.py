"""What a designer can do to a layout. Each edit returns a new one, for the verifier to judge."""

from dataclasses import dataclass, replace

from tabletop.errors import InputError, RuleError
from tabletop.hexes import Hex
from tabletop.wars.layout import Layout, Setup
from tabletop.wars.starts import Start, starts
from tabletop.wars.terrain import described
from tabletop.web.studio.things import holding, symmetries_of, with_twins


@dataclass(frozen=True)
class Editor:
    """A layout seen in one setup. If `symmetric`, no edit costs any setup a symmetry."""

    layout: Layout
    players: int
    symmetric: bool

    def move(self, origin: Hex, target: Hex) -> Layout:
        """Whatever stands on the target changes places with it."""
        thing, other = self._held(origin), self._on(self._open(target))
        leaving, arriving = [thing], [thing._replace(at=target)]
        if other and self.layout.grid.is_open(origin):
            leaving.append(other)
            arriving.append(other._replace(at=origin))
        return self._exchange(leaving, arriving)

    def add(self, kind: str, at: Hex, family: str | None = None) -> Layout:
        """A goon joins the nearest Don. A new Don founds the family that is named."""
        if self._on(self._open(at)):
            raise RuleError(f"{at} is taken; choose an empty hex")
        if kind in ("pistol", "sniper"):
            self.layout.setup(self.players)
            return self._exchange([], [Start(kind, at, players=self.players)])
        if kind == "goon":
            return self._exchange([], [Start(kind, at, self._nearest_family(at))])
        if kind == "don" and family and family not in self.layout.families:
            return self._exchange([], [Start(kind, at, family)])
        raise InputError("add a goon, a pistol, a sniper or the Don of a new family")

    def remove(self, at: Hex) -> Layout:
        """A Don takes his family with him, but never his twins."""
        thing = self._held(at)
        if thing.kind != "don":
            return self._exchange([thing], [])
        if len(self.layout.families) == 1:
            raise RuleError("a board needs a family, and this is its last")
        return reseated(holding(self.layout, [t for t in starts(self.layout) if t != thing]))

    def seat(self, families: list[str]) -> Layout:
        """Choose who plays in this setup. With nobody, the board loses the setup."""
        setups = dict(self.layout.setups)
        setup = setups.pop(self.players, Setup((), (), ()))
        if families:
            setups[self.players] = replace(setup, families=tuple(families))
        if not setups:
            raise RuleError("a board needs a setup, and this is its last")
        return reseated(replace(self.layout, setups=dict(sorted(setups.items(), reverse=True))))

    def _exchange(self, leaving: list[Start], arriving: list[Start]) -> Layout:
        things = starts(self.layout)
        symmetries = symmetries_of(self.layout) if self.symmetric else []
        for thing in with_twins(leaving, symmetries):
            things.remove(thing)
        things += [thing for thing in with_twins(arriving, symmetries) if thing not in things]
        return reseated(holding(self.layout, things))

    def _on(self, at: Hex) -> Start | None:
        """The topmost thing: the other setup's weapons are out of play, and out of reach."""
        shown = (t for t in reversed(starts(self.layout)) if t.players in (None, self.players))
        return next((thing for thing in shown if thing.at == at), None)

    def _held(self, at: Hex) -> Start:
        if thing := self._on(at):
            return thing
        raise RuleError(f"nothing stands on {at[:40]} in the setup for {self.players}")

    def _open(self, at: Hex) -> Hex:
        if at not in self.layout.grid:
            raise InputError(f"the board has no hex {at[:40]!r}")
        if what := dict(described(self.layout.grid.terrain)).get(at):
            raise RuleError(f"{at} is {what}, where nothing can stand; rub it out with Remove")
        return at

    def _nearest_family(self, at: Hex) -> str:
        grid, families = self.layout.grid, self.layout.families
        dons = {name: f.don if f.don in grid else grid.centre for name, f in families.items()}
        return min(dons, key=lambda name: grid.distance(at, dons[name]))


def reseated(layout: Layout) -> Layout:
    """Each setup's families in clockwise order, still from its first."""
    grid = layout.grid
    bearings = {n: grid.bearing(f.don) if f.don in grid else 0 for n, f in layout.families.items()}

    def clockwise(setup: Setup) -> Setup:
        names = [name for name in dict.fromkeys(setup.families) if name in bearings]
        order = sorted(names, key=lambda name: (bearings[name] - bearings[names[0]]) % 360)
        return replace(setup, families=tuple(order))

    return replace(layout, setups={n: clockwise(setup) for n, setup in layout.setups.items()})
