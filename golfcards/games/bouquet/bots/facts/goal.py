"""The `Goal`, a card that is worth picking later, which many of the hints' reasons mention."""

from dataclasses import dataclass

from golfcards.core.card_words import card_label
from golfcards.core.cards import Card
from golfcards.core.messages import Words


@dataclass(frozen=True)
class Goal:
    """A card that the player would gain by picking, and the score that their bouquet would then have.

    If `partner` is given, that card must be picked as well to reach the score.
    """

    card: Card
    score: int
    partner: Card | None = None

    @property
    def blanks(self) -> dict[str, Words | int]:
        """The values for the {card}, {score} and {partner} placeholders in a hint's message."""
        partner = card_label(self.partner) if self.partner else ""
        return {"card": card_label(self.card), "score": self.score, "partner": partner}
