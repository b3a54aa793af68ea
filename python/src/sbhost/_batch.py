"""The child process `sbhost batch`."""

from __future__ import annotations

import json

from ._child import Child
from ._errors import Error
from ._record import Json


class Batch:
    def __init__(self) -> None:
        self.child = Child("batch", "the environment", Error, "reset() starts it again")

    def call(self, **request: object) -> Json:
        """Return the answer. A request that is refused raises ValueError."""
        answer: Json = json.loads(self.child.send(json.dumps(request).encode() + b"\n"))
        if "error" in answer:
            raise (Error if answer.get("failed") else ValueError)(answer["error"])
        return answer

    def close(self) -> None:
        self.child.close("the environment is closed")
