"""A few nights of the village, between two legs of the road."""

from brawler.app.journey.campaign import Campaign
from brawler.app.play.live_match import LiveMatch
from brawler.app.session import Session
from brawler.app.village.play_screen import VillageScreen
from brawler.protocol.setup import Result


class DefenceScreen(VillageScreen):
    def __init__(self, session: Session, live: LiveMatch, campaign: Campaign) -> None:
        super().__init__(session, live, None)
        self._campaign = campaign

    def finish(self, result: Result) -> None:
        if result.defeat:
            self.session.toasts.say("The village fell. Ask to defend it again: no gold is lost.", 6)
        self.navigator.go(self.session.starter.rematch_route())

    def leave(self) -> None:
        if (result := self.live.source.result) and result.onward:
            self._campaign.store(result.onward, self.seats)
        super().leave()
