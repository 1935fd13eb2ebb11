"""What the API takes and gives. These classes become its OpenAPI description."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ..rankings import rules
from ..rankings.names import MAX_NAME

Kind = Literal[rules.Size, "race"]


def _whole(value: object) -> object:
    """As JSON Schema has it: 3.0 is a whole number, and "3" and true are not."""
    if isinstance(value, str | bool):
        raise ValueError("it should be a whole number")
    return int(value) if isinstance(value, float) and value.is_integer() else value


Cell = Annotated[int, Field(ge=0, le=624), BeforeValidator(_whole)]
Direction = Annotated[Literal[1, -1], BeforeValidator(_whole)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Naming(_Request):
    name: str = Field(
        min_length=1,
        max_length=4 * MAX_NAME,
        description=f"In any script, and at most {MAX_NAME} characters once normalised.",
    )


class Repeatable(_Request):
    retry_key: str | None = Field(
        default=None,
        pattern="^[0-9a-f]{32}$",
        description="128 random bits, as secret as the recovery code, which follows from them."
        " After a lost reply, the same request with the same key gets the same code.",
    )


class Joining(Repeatable, Naming):
    pass


class Recovery(_Request):
    recovery_code: str = Field(min_length=1, max_length=60)


class Starting(_Request):
    kind: Kind


class Turns(_Request):
    turns: list[tuple[Cell, Direction]] = Field(
        max_length=rules.MAX_TURNS,
        description="Each is a cell, counted row by row from 0, and 1 for clockwise or -1."
        " A turn is a quarter of a circle on squares, and a sixth on hexagons.",
    )


class Paging(_Request):
    offset: int = Field(default=0, ge=0, le=1000)
    limit: int = Field(default=20, ge=1, le=100)


class Problem(BaseModel):
    code: str = Field(description="For programs, such as name-taken.")
    message: str = Field(description="For people: the cause.")


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Device(BaseModel):
    name: str
    token: str = Field(description="Send it as a bearer token. It is never shown again.")


class NewPlayer(Device):
    recovery_code: str


class NewCode(BaseModel):
    recovery_code: str


class Attempt(BaseModel):
    id: int
    kind: Kind
    board: str = Field(
        description="A game ID of Simon Tatham's Net, or of hexagons if the kind ends in hex."
    )
    par: int
    elapsed_ms: int


class Me(BaseModel):
    name: str
    rating: int
    raced_today: bool
    open_attempt: Attempt | None


class Result(BaseModel):
    id: int
    state: Literal["ranked", "too-fast", "removed"]
    time_ms: int
    turns: int
    points: int
    rating: int = Field(description="The player's, just after this attempt.")
    place: int | None = Field(description="The player's in the race or today's table, just then.")


class Placing(BaseModel):
    place: int = Field(description="Equal scores share a place.")
    name: str
    score: int = Field(description="A time in milliseconds, or a rating.")
    you: bool


class Table(BaseModel):
    players: int
    lines: list[Placing]
    you: Placing | None = Field(description="The caller's own line, on whichever page it is.")
