"""Finds TriPeaks' chains: runs of face-up cards that can be played on the waste without a draw."""

from golfcards.core.cards import Card, Cards
from golfcards.games.chain.chains import ChainFinder
from golfcards.games.tripeaks.points import bonuses, chain_points
from golfcards.games.tripeaks.rules import COVERS, FACE_DOWN, Peaks, uncovered_cards


def _known_free_cards(peaks: Peaks) -> list[Card]:
    return [card for card in uncovered_cards(peaks) if card != FACE_DOWN]


def after(peaks: Peaks, chain: Cards) -> Peaks:
    """The peaks as they are once the cards in `chain` have been played from them."""
    return tuple(None if card in chain else card for card in peaks)


def earnings(peaks: Peaks, chain: Cards, so_far: int) -> int:
    """The points that these cards earn, in a chain that already has `so_far` cards."""
    return chain_points(len(chain), so_far) + bonuses(after(peaks, chain)) - bonuses(peaks)


def _under(peaks: Peaks, card: Card) -> Cards:
    """The cards that this one covers, those that they cover, and so on to the tops of the peaks."""
    places = [peaks.index(card)]
    for place in reversed(range(len(COVERS))):
        if any(cover in places for cover in COVERS[place]):
            places.append(place)
    return tuple(filter(None, (peaks[place] for place in places[1:])))


def _turns_up(peaks: Peaks) -> bool:
    return FACE_DOWN in uncovered_cards(peaks)


FINDER = ChainFinder(_known_free_cards, after, _under, _turns_up)
chains, longest = FINDER.chains, FINDER.longest


def uncovered_by(peaks: Peaks, chain: Cards) -> list[Card]:
    """The cards that are newly uncovered, and still in the peaks, once `chain` has been played.

    A card that is now face down is listed as FACE_DOWN.
    """
    before = uncovered_cards(peaks)
    return [card for card in uncovered_cards(after(peaks, chain)) if card not in before]
