"""One player's sign-in, from asking for a code until they have answered on their own phone."""

import platform
from threading import Event, Thread
from time import monotonic

from brawler.account import api
from brawler.account.client import Client, ServerError

_SLOWER, _LONGEST = 5, 900


class SignIn:
    """It ends with `granted` or with a `problem`."""

    def __init__(self, client: Client, profile: str = "") -> None:
        self.server = client.server
        self.user_code = self.problem = ""
        self.granted: api.Granted | None = None
        self._cancelled = Event()
        Thread(target=self._run, args=(client, profile), name="sign-in", daemon=True).start()

    @property
    def page(self) -> str:
        return self.server + api.APPROVAL_PAGE

    @property
    def url(self) -> str:
        """From the address that is known to work, since a proxy may hide it from the server."""
        return f"{self.page}?code={self.user_code}"

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self, client: Client, profile: str) -> None:
        try:
            code = client.device_code(f"{platform.node()} ({platform.system()})", profile)
            self.user_code = code.user_code
            self._poll(client, code)
        except ServerError as error:
            self.problem = str(error)

    def _poll(self, client: Client, code: api.DeviceCode) -> None:
        interval, until = code.interval, monotonic() + min(code.expires_in, _LONGEST)
        while not (self.granted or self._cancelled.wait(interval)):
            try:
                self.granted = client.token(code.device_code)
            except ServerError as error:
                interval += _SLOWER * (error.code == "slow_down")
                is_pending = error.code in ("", "authorization_pending", "slow_down", "unavailable")
                if not is_pending or monotonic() > until:
                    raise ServerError("The code has run out.") if is_pending else error from None
