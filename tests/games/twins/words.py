from golfcards.core.messages import Text

ALL_CARDS_UP = Text("The stock stays hidden.")
STYLES = tuple(Text("Takes the first pair in {share} turns of 7.", share=share) for share in range(8))


def tell(_move, name, _by_another, _options):
    return Text("{name} took a pair.", name=name) if name else Text("You took a pair.")
