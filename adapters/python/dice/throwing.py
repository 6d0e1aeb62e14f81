"""Drawing the faces of dice: rerolls, unique dice and explosions."""

from dataclasses import dataclass, field

from dice import arithmetic
from dice.outcomes import DiceSet, Die
from dice.state import RollState
from dice.table import NamedDie
from dice.tree import Explode, Faces, Modifiers


def throw_named(state: RollState, named: NamedDie, count: int) -> DiceSet:
    shown = [named.faces[state.draw(0, len(named.faces) - 1)] for _ in range(count)]
    dice = [Die(face.value, [face.value], face=face) for face in shown]
    values = [face.value for face in named.faces]
    return DiceSet(dice, min(values), max(values), numeric=not named.symbolic)


@dataclass
class Throw:
    state: RollState
    faces: Faces
    modifiers: Modifiers
    explosion_limit: int | None
    _dice: list[Die] = field(default_factory=list)
    _kept_values: set[int] = field(default_factory=set)

    def dice(self, count: int) -> list[Die]:
        batch = self._batch(count, "initial")
        while self.modifiers.explode_on_same and len({die.value for die in batch}) == 1:
            for die in batch:
                die.exploded = True
            self.state.count("explosions", count)
            batch = self._batch(count, "explosion")
        return self._dice

    def _batch(self, count: int, origin: str) -> list[Die]:
        """Roll count more dice, and return those that count of all that this appended."""
        start = len(self._dice)
        for _ in range(count):
            die = self._settled(self._die(origin))
            if self.modifiers.explode:
                die = self._exploded(die, self.modifiers.explode)
            self._keep(die)
        return [die for die in self._dice[start:] if die.kept]

    def _keep(self, die: Die) -> None:
        self._dice.append(die)
        self._kept_values.add(die.value)

    def _face(self) -> int:
        if self.faces.spelling == "F.1":
            return {1: -1, 6: 1}.get(self.state.draw(1, 6), 0)
        return self.state.draw(self.faces.low, self.faces.high)

    def _die(self, origin: str) -> Die:
        face = self._face()
        return Die(face, [face], origin)

    def _settled(self, die: Die) -> Die:
        reroll, unique = self.modifiers.reroll, self.modifiers.unique
        while reroll and reroll.on.matches(die.value):
            die = self._replace(die)
            if reroll.once:
                break
        while unique and die.value in self._kept_values:
            die = self._replace(die)
            if unique == "uo":
                break
        return die

    def _replace(self, die: Die) -> Die:
        self.state.count("rerolls")
        die.kept, die.rerolled = False, True
        self._dice.append(die)
        return self._die("reroll")

    def _exploded(self, die: Die, explode: Explode) -> Die:
        """Append every die of the chain but the last, which is returned."""
        face, explosions = die.value, 0
        while (self.explosion_limit is None or explosions < self.explosion_limit) and (
            explode.on.matches(face) if explode.on else face == self.faces.high
        ):
            self.state.count("explosions")
            explosions += 1
            face = self._face()
            rolled = face - explode.penetrating
            die.exploded = True
            if explode.compound:
                die.rolls.append(rolled)
                die.value += rolled
            else:
                self._keep(die)
                die = Die(rolled, [rolled], "explosion")
        arithmetic.checked(die.value)
        return die
