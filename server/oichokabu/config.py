"""What an operator can set. Each field is also an `OICHOKABU_*` variable."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OICHOKABU_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("oichokabu", appauthor=False))
    redis_url: str | None = None
    public_url: str | None = None
    no_rate_limits: bool = False
    room_days: float = Field(default=30, gt=0)
    no_feedback: bool = False
