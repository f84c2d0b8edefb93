"""Finds Six-card Golf's puzzles: last turns in which the obvious place for a card is not good enough."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from golfcards.core.cards import Card, Cards, rank, without
from golfcards.core.coaching import Decision
from golfcards.core.options import Value
from golfcards.core.puzzles import BookPuzzle
from golfcards.core.spec import GameSpec
from golfcards.games.sixcard.puzzles import LastTurn, placings
from golfcards.games.sixcard.rules.moves import Discard, Draw, Move, Swap, Take
from golfcards.games.sixcard.rules.options import NAMED_SETS, Options
from golfcards.games.sixcard.rules.play import Hole
from golfcards.games.sixcard.rules.scoring import grid_points, has_four_of_a_kind, is_matched, rank_points
from tools.puzzles.finds import Find, play_one, shuffled_game

_EITHER_PILE: Mapping[str, Value] = {"last_turn": "either"}
_TABLES: tuple[tuple[Mapping[str, Value], int], ...] = (
    ({}, 2),
    ({}, 3),
    ({}, 4),
    (_EITHER_PILE, 2),
    (NAMED_SETS["eight-card"], 2),
    (NAMED_SETS["nine-card"], 2),
    ({"twos": -2}, 2),
)
_LONGEST = 90  # moves before the puzzle
_SHARE_TRIED = {None: 0, "no match": 0.03, "match": 0.25}  # Time goes to the rare themes.
_WIDEST_LEAD = 15
_THEME_DIFFICULTY = {"match": 0, "no match": 1.5, "four": 4, "break": 4}


def _placed(grid: Cards, slot: int, card: Card) -> Cards:
    return (*grid[:slot], card, *grid[slot + 1 :])


def _is_cancelled(grid: Cards, slot: int, options: Options) -> bool:
    return is_matched([grid[each] for each in options.shape.column_of(slot)])


def _on_highest(grid: Cards, card: Card, options: Options) -> list[int]:
    """The slots of the highest cards that count, if this card is lower."""
    slots = (slot for slot in options.shape.slots if not _is_cancelled(grid, slot, options))
    points = {slot: rank_points(rank(grid[slot]), options) for slot in slots}
    highest = max([*points.values(), rank_points(rank(card), options) + 1])
    return [slot for slot in points if points[slot] == highest]


def _theme(grid: Cards, card: Card, right: list[int], options: Options) -> str | None:
    """The idea behind putting the card into any of the `right` slots, or None if that is simply obvious."""
    slots = options.shape.slots
    totals = [grid_points(_placed(grid, slot, card), options) for slot in slots]
    cancelling = [
        slot
        for slot in slots
        if _is_cancelled(_placed(grid, slot, card), slot, options) and not _is_cancelled(grid, slot, options)
    ]
    makes_four = all(has_four_of_a_kind(_placed(grid, slot, card)) for slot in right)
    if options.four_of_a_kind and makes_four and not has_four_of_a_kind(grid):
        return "four" if not set(right) & set(cancelling) else None
    if all(_is_cancelled(grid, slot, options) and rank(grid[slot]) != rank(card) for slot in right):
        return "break"
    if cancelling and not set(right) & set(cancelling):
        return "no match"
    highest = _on_highest(grid, card, options)
    if set(right) <= set(cancelling) and highest and not set(right) & set(highest):
        # Unless it is a near thing, the pair is seen at a glance.
        return "match" if min(totals[slot] for slot in highest) - totals[right[0]] <= 2 else None
    return None


def _is_promising(holding: Hole, rng: Random) -> bool:
    """A quick look at whether the card's place takes thought."""
    options, grid, card = holding.options, holding.grids[holding.seat], holding.held
    assert card
    grids = [_placed(grid, slot, card) for slot in options.shape.slots]
    totals = [
        grid_points(each, options) - 10 * (options.four_of_a_kind and has_four_of_a_kind(each))
        for each in grids
    ]
    best = [slot for slot, total in enumerate(totals) if total == min(totals)]
    theme = _theme(grid, card, best, options)
    return rng.random() < _SHARE_TRIED.get(theme, 1)


def _agrees_with_coach(spec: GameSpec, start: Hole, right: list[Decision], wrong: list[Decision]) -> bool:
    """Whether the hint is a right answer, the coach charges no right one, and it charges every wrong one."""
    assert spec.scale
    prices = spec.coach.prices(start.view(start.seat, 0, (0,) * start.options.players))
    as_good = [each for each in right + wrong if spec.scale.is_as_good(prices.loss(each))]
    return prices.best in right and as_good == right


def _find(spec: GameSpec, start: Hole, puzzle: BookPuzzle, rng: Random) -> Find | None:
    """The puzzle at this position, in which the player holds a drawn card or may take the top discard."""
    first: tuple[Move, ...] = () if start.held else (Take(),)
    holding, task, options = (
        start if start.held else start.play(Take()),
        LastTurn(start.seat, 0),
        start.options,
    )
    grid, card = start.grids[start.seat], holding.held
    assert card
    if not _is_promising(holding, rng):
        return None
    ends = {move: holding.play(move) for move in placings(holding)}
    now = {move: task.lead_in(end) for move, end in ends.items()}
    if max(now.values()) < 1:
        return None
    is_last = ends[Swap(0)].over
    leads: dict[Move, int] = {}
    for move in sorted(now, key=lambda move: -now[move]):  # The next player's turn can only shorten a lead.
        is_beaten = now[move] < max([1, *leads.values()])
        leads[move] = now[move] if is_beaten else task.lead_in(task.worst_end(ends[move])[-1])
    lead = max(leads.values())
    best = [move for move in now if leads[move] == lead]
    if not 1 <= lead <= _WIDEST_LEAD or Discard() in best or len(best) > 2:
        return None
    slots = [move.slot for move in best if isinstance(move, Swap)]
    theme = _theme(grid, card, slots, options)
    if not theme or (first and not task._replace(lead=lead).reply(start, (Draw(),)).why_not):
        return None
    right: list[Decision] = [(*first, move) for move in best]
    wrong: list[Decision] = [(*first, move) for move in leads if move not in best]
    wrong += [(Draw(),)] if first else []
    near = sum(lead - 2 <= each < lead for each in leads.values())
    difficulty = _THEME_DIFFICULTY[theme] + near / 2 + options.cards / 6 + (not is_last) + len(first) / 2
    puzzle = puzzle._replace(theme=theme, goal=str(lead), answer=(tuple(map(str, right[0])),))
    return Find(puzzle, difficulty, partial(_agrees_with_coach, spec, start, right, wrong))


def finds(spec: GameSpec, rng: Random) -> Iterator[Find]:
    """The puzzles in the last two turns of one deal, with any card that the player might draw there."""
    rules, players = rng.choice(_TABLES)
    options: Mapping[str, Value] = {**rules, "players": players}
    game, levels = shuffled_game(spec, options, rng), "2" * players
    while game.seat_to_move is not None and game.cursor < _LONGEST and not game.position.reshuffles:
        hole, deck = game.position.hole, game.decks[0]
        assert isinstance(hole, Hole)
        is_late = hole.out is not None and (hole.out - hole.seat) % players <= 2
        if is_late and hole.phase == "pick" and len(hole.stock) > 3:
            puzzle = BookPuzzle("", 0, "", "", options, deck, tuple(game.moves), ())
            # With a player to follow, judging a draw would keep the window waiting.
            if (
                hole.options.last_turn == "either"
                and players == 2
                and (find := _find(spec, hole, puzzle, rng))
            ):
                yield find
            for card in {rank(card): card for card in hole.stock}.values():
                stock = (card, *without(hole.stock, card))
                drawn = puzzle._replace(deck=deck[: -len(stock)] + stock, moves=(*puzzle.moves, "draw"))
                if find := _find(spec, replace(hole, stock=stock).play(Draw()), drawn, rng):
                    yield find
        play_one(game, levels, rng)
