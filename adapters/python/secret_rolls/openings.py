"""Openings: what a reveal publishes, and how a player checks it."""

from dataclasses import dataclass
from typing import Self

import dice
from errors import InvalidJsonError, InvalidOpeningError, RefusalError
from secret_rolls import fields, php_json, seeds
from values import Json, JsonObject


def _is_result(value: Json) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(isinstance(item, list | dict) for item in value)
    )


_RULES: fields.Rules = {
    "roll": fields.is_roll,
    "scene": fields.is_scene,
    "position": fields.is_position,
    "expression": lambda value: fields.is_text(value, 4096),
    "rounding": lambda value: isinstance(value, str),
    "seed": fields.is_hash,
    "result": _is_result,
    "context": fields.is_context,
}


@dataclass(frozen=True)
class Opening:
    fields: JsonObject
    commitment: str

    @classmethod
    def read(cls, value: Json) -> Self:
        if not isinstance(value, dict) or list(value) != list(_RULES):
            raise InvalidOpeningError(f"the keys are not exactly {', '.join(_RULES)}")
        fields.require(value, _RULES, InvalidOpeningError)
        try:
            return cls(value, fields.labelled_hash(value.values()))
        except InvalidJsonError as error:
            raise InvalidOpeningError(str(error)) from error

    def verifies(self, published: Json, table: dice.Table) -> bool:
        if self.commitment != published:
            return False
        expression, seed, roll, rounding = (
            str(self.fields[key]) for key in ("expression", "seed", "roll", "rounding")
        )
        try:
            pool = dice.parse(expression, table)
            if dice.canonical(pool) != expression:
                return False
            _, outcome = seeds.roll(pool, table, seeds.state(seed, roll, 0), rounding)
        except RefusalError:
            return False
        return outcome == php_json.write(self.fields["result"])
