"""The environment, read once at the start."""

import os
from typing import Annotated, Literal, Self

from dotenv import dotenv_values
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, model_validator


def _numbers(value: object) -> object:
    return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value


def _unquoted(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = value.strip()
    if text.startswith(("'", '"')) and text.endswith(text[0]):
        return text[1:-1]
    return text


def _usual_database() -> str:
    from platformdirs import user_data_path  # whose memory a host that names its database does without

    return f"sqlite:///{user_data_path('sawbones') / 'sawbones.db'}"


class Environment(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=_usual_database, repr=False)
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[int] | None, BeforeValidator(_numbers)] = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @classmethod
    def read(cls) -> Self:
        """The variables, and under them the .env of this folder. Names may be in any case."""
        saved = dotenv_values(".env", encoding="utf-8-sig")  # Notepad may save it with a byte-order mark
        given = [*saved.items(), *os.environ.items()]
        return cls.model_validate({name.lower(): value for name, value in given if value})

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, object]) -> dict[str, object]:
        """Docker's --env-file hands on the quotes that every other reader of a .env takes off."""
        bare = {name: _unquoted(value) for name, value in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self
