"""Who walks through a shape: someone who is looking for it, or else a neighbour. Never itself."""

from __future__ import annotations

from ...grids.outlines.catalogue import ENTRIES, GROUPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..theme import Pair

# Some shapes, and the pairs that live where those belong.
NEIGHBOURS = (
    (
        "circle ring diamond rabbit bunny llama clover kite football jigsaw pencil carrot umbrella"
        " clock t-shirt boot roller-skate light-bulb",
        "rabbit-carrot turtle-strawberry mouse-cheese girl-kite duck-puddle",
    ),
    ("house cat dog puppy kitten poodle mouse bone", "dog-bone cat-yarn mouse-cheese"),
    (
        "heart butterfly bee ladybird caterpillar spider beetle snail tulip sunflower blossom",
        "bee-sunflower butterfly-tulip ladybird-flower caterpillar-pear bee-hive",
    ),
    (
        "tree bear fox wolf deer raccoon squirrel hedgehog bat owl mushroom leaf",
        "squirrel-nut snail-mushroom bird-nest hedgehog-leaves",
    ),
    (
        "horse cow pig sheep goat rooster chick turkey hatching-chick tractor broccoli",
        "chick-hen mouse-cheese pig-corn goat-lettuce",
    ),
    ("frog turtle duck swan flamingo", "frog-lily duck-bread beaver-log swan-lily"),
    (
        "tiger monkey gorilla panda koala snake lizard parrot peacock pineapple",
        "monkey-banana parrot-mango",
    ),
    (
        "elephant giraffe lion zebra hippo rhino camel kangaroo cactus palm-tree",
        "zebra-water giraffe-tree elephant-watermelon camel-palm",
    ),
    ("penguin seal mammoth", "penguin-fish seal-fish"),
    ("snowman snowflake ice-skate", "penguin-sled snowman-gloves"),
    (
        "fish whale dolphin shark octopus crab lobster squid jellyfish shrimp mermaid",
        "fish-coral octopus-treasure mermaid-pearl fish-starfish",
    ),
    ("anchor island sailboat ship", "turtle-island sailboat-lighthouse dolphin-shipwreck"),
    (
        "t-rex diplodocus dodo volcano",
        "triceratops-fern pterodactyl-nest stegosaurus-pond parasaurolophus-egg",
    ),
    (
        "rocket spaceship telescope robot monster star moon astronaut alien ufo planet earth sun"
        " sleepy-moon comet satellite",
        "rocket-planet alien-saucer robot-battery astronaut-star",
    ),
    (
        "car bus taxi police-car fire-engine ambulance truck train tram motorbike scooter trophy",
        "bicycle-house car-fuel bus-school truck-parcel",
    ),
    ("plane helicopter", "balloon-windmill helicopter-mountain airplane-island"),
    (
        "apple pear banana strawberry cherries grapes watermelon lemon avocado pizza burger cheese"
        " teapot",
        "ant-watermelon caterpillar-pear boy-pancakes",
    ),
    (
        "ice-cream cupcake doughnut cookie lollipop sweet popcorn",
        "girl-ice-cream mouse-doughnut cookie-milk",
    ),
    (
        "unicorn castle crown princess rainbow dress dragon fairy wizard gem key tooth ninja",
        "princess-castle unicorn-rainbow fairy-toadstool prince-tower dragon-treasure",
    ),
    (
        "cake present balloon pinata candle matryoshka teddy guitar circus bow",
        "girl-cake boy-present teddy-balloon dog-party",
    ),
    ("christmas-tree santa bell", "reindeer-present santa-christmas-tree"),
    ("mosque diya lantern menorah", "girl-mosque girl-diya dragon-lantern candle-menorah"),
    ("pumpkin skull ghost", "ghost-pumpkin wizard-crystal-ball"),
)
_LIVING = ("animals", "farm", "birds", "bugs", "sea", "dinosaurs")  # Of the catalogue's groups.
_CREATURES = ["fish"] + [one.name for group, own in GROUPS if group in _LIVING for one in own]
_TELLING_NOTHING = ("face", "man", "woman", "with", "without", "red")


def company_of(shape: str, own: list[Pair], borrowed: list[Pair]) -> list[Pair]:
    """The pairs that suit a shape best. A theme's ``own`` come before those that it may borrow."""
    icon = ENTRIES[shape].icon
    words = [word for word in f"{shape}-{icon}".split("-") if word not in _TELLING_NOTHING]

    def is_sought(pair: Pair) -> bool:
        return pair.goal in (shape, icon) or pair.name.endswith("-" + shape)

    def is_another(pair: Pair) -> bool:
        """A creature is not the goal either, though a thing may be."""
        hero = pair.start.split("-") + pair.name.split("-")[:1]
        is_goal = shape in _CREATURES and is_sought(pair)
        return not (is_goal or any(word in words for word in hero))

    own, borrowed = [[pair for pair in pairs if is_another(pair)] for pairs in (own, borrowed)]
    neighbours = next(pairs.split() for shapes, pairs in NEIGHBOURS if shape in shapes.split())
    for pairs in (own, borrowed):
        seeking = [pair for pair in pairs if is_sought(pair)]
        suiting = [pair for pair in pairs if pair.name in neighbours]
        if seeking or suiting:
            return seeking or suiting
    return own
