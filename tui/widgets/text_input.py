"""A one-line text input whose pending keys can be waited for."""

import asyncio

from textual.widgets import Input


class TextInput(Input):
    async def wait_for_input(self) -> None:
        """Wait until the keys typed so far are in `value`. Enter's binding can overtake them."""
        done = asyncio.Event()
        if self.call_later(done.set):
            await done.wait()
