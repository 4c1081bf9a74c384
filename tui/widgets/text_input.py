"""A line of text input."""

import asyncio

from textual.widgets import Input


class TextInput(Input):
    async def caught_up(self) -> None:
        """Until the keys typed so far are in its value. Bindings overtake them otherwise."""
        done = asyncio.Event()
        if self.call_later(done.set):
            await done.wait()
