"""Writing an honest journal from a script of steps."""

import dice
from errors import InvalidArgumentError, LimitExceededError
from request import Input
from secret_rolls import fields, php_json, seeds
from secret_rolls.entries import GENESIS, HASHED_KEYS, entry_hash
from secret_rolls.openings import Opening
from values import Json, JsonObject

MAX_ROLLED_CHARACTERS = 64 << 20

_STEP_RULES = {"at": fields.is_instant, "roller": fields.is_roller, "context": fields.is_context}


def build(scene: str, steps: list[Input]) -> str:
    """Return the export."""
    if not fields.is_scene(scene):
        raise InvalidArgumentError("scene breaks its rule")
    master = _GameMaster(scene)
    entries: list[Json] = []
    previous = GENESIS
    for position, step in enumerate(steps, 1):
        fields.require(step.fields, _STEP_RULES, InvalidArgumentError)
        entry: dict[str, Json] = dict.fromkeys(HASHED_KEYS)
        entry.update(scene=scene, position=position, kind=step.text("kind"), at=step.text("at"))
        entry.update(master.play(position, step), previous=previous)
        entry["hash"] = previous = entry_hash(entry)
        entries.append(entry)
    return php_json.write({"scene": scene, "entries": entries})


class _GameMaster:
    """The game master's side: the rolls that are still hidden."""

    def __init__(self, scene: str) -> None:
        self._scene = scene
        self._hidden: dict[int, Opening] = {}
        self._rolled_characters = 0

    def play(self, position: int, step: Input) -> JsonObject:
        """Return the fields that depend on the kind of the step."""
        match step.text("kind"):
            case "committed":
                opening = self._hidden[position] = self._roll(position, step)
                return {**_names(opening), "roller": step.optional_text("roller")}
            case "revealed" if step.integer("of") in self._hidden:
                opening = self._hidden.pop(step.integer("of"))
                return {**_names(opening), "opening": opening.fields}
            case "closed":
                return {}
        raise InvalidArgumentError(
            f"step {position} is of no known kind, or reveals no hidden roll"
        )

    def _roll(self, position: int, step: Input) -> Opening:
        roll = fields.roll_id(self._scene, position)
        pool = dice.parse(step.text("expression"), dice.DEFAULT_TABLE)
        seed, rounding = step.text("seed"), step.text("rounding")
        result, text = seeds.roll(pool, dice.DEFAULT_TABLE, seeds.state(seed, roll, 0), rounding)
        self._rolled_characters += len(text)
        if self._rolled_characters > MAX_ROLLED_CHARACTERS:
            raise LimitExceededError(f"the results are over {MAX_ROLLED_CHARACTERS} characters")
        return Opening.read(
            {
                "roll": roll,
                "scene": self._scene,
                "position": position,
                "expression": dice.canonical(pool),
                "rounding": rounding,
                "seed": seed,
                "result": result,
                "context": step.optional_text("context"),
            }
        )


def _names(opening: Opening) -> JsonObject:
    return {"roll": opening.fields["roll"], "commitment": opening.commitment}
