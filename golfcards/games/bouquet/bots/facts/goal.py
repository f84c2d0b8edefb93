"""A card that is worth picking later, as many reasons name one."""

from dataclasses import dataclass

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Words


@dataclass(frozen=True)
class Goal:
    """A card worth picking, and the score with it. If it needs a partner, that must be picked too."""

    card: Card
    score: int
    partner: Card | None = None

    @property
    def blanks(self) -> dict[str, Words | int]:
        """What fills a message's {card}, {score} and {partner}."""
        partner = card_label(self.partner) if self.partner else ""
        return {"card": card_label(self.card), "score": self.score, "partner": partner}
