from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Dropout = Annotated[float, Field(ge=0, lt=1)]


class Settings(BaseModel):
    """Typed settings that refuse a misspelt key."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )
