from golfcards.core.messages import Text
from golfcards.core.teaching import controls_page, figure, page


def pages(_options):
    rules = page(Text("a hole"), [figure(Text("Twins"), "7H 7C")], Text("Take away two cards of one rank."))
    return [rules, controls_page((), Text("Click a card, and then its twin."))]
