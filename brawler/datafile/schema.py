"""The building blocks of a schema: records, ranged numbers and references to other entries."""

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from brawler.datafile.node import snake_case
from brawler.datafile.problem import suggest


class Record(BaseModel):
    """A mapping with a fixed set of keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def schema_for(cls, given: object) -> "type[Record]":
        """The subclass that checks these values, where they choose one."""
        return cls


class Range:
    """Marks a number with its limits and unit: `Annotated[float, Range(0, 80, "percent")]`."""

    def __init__(self, low: float, high: float, unit: str = "") -> None:
        self.low, self.high, self.unit = low, high, unit
        span = f"from {low:g} to {high:g}" + (f" ({unit})" if unit else "")
        self._advice = f"Use a number {span}.", f"Use a whole number {span}."

    def __get_pydantic_core_schema__(self, kind: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(
            lambda value: self._read(value, whole=kind is int), handler(kind)
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | {"minimum": self.low, "maximum": self.high, "unit": self.unit}

    def _read(self, value: object, *, whole: bool) -> float:
        wanted = self._advice[whole]
        if not isinstance(value, str | int | float):
            raise ValueError(f"no number is given. {wanted}")
        text = str(value).strip()
        if "," in text and re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
            either = f"{text.replace(',', '')} or {text.replace(',', '.')}"
            raise ValueError(f"'{text}' could be {either}. Write the one you mean.")
        try:
            number = float(text.replace(",", "."))
        except ValueError:
            raise ValueError(f"'{text}' is not a number. {wanted}") from None
        if math.isnan(number) or not self.low <= number <= self.high:
            raise ValueError(f"{text} is out of range. {wanted}")
        if whole and not number.is_integer():
            raise ValueError(f"{text} is not whole. {wanted}")
        return int(number) if whole else number


def _as_id(value: object) -> object:
    return snake_case(value) if isinstance(value, str) else value


def one_of(catalogue: str) -> AfterValidator:
    """Marks an `Id` that must name an entry of the catalogue given to `validate`."""

    def check(name: str, info: ValidationInfo) -> str:
        known: Mapping[str, Any] = info.context or {}
        if catalogue in known and name not in known[catalogue]:
            raise ValueError(f"no such {catalogue} as '{name}'. {suggest(name, known[catalogue])}")
        return name

    return AfterValidator(check)


def _colour(text: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise ValueError(f"'{text}' is not a colour. Write it like \"#f0483e\".")
    return text.lower()


SpeltFreely = BeforeValidator(_as_id)
Id = Annotated[str, SpeltFreely]
Name = Annotated[str, Field(min_length=1, max_length=40)]
Colour = Annotated[str, AfterValidator(_colour)]
