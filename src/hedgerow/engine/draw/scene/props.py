"""What is known of each prop, in whichever world it stands."""

from __future__ import annotations

# Sizes are radii, in hundredths of the unit that `scenery` chooses for a page. As in any picture
# book, they keep the order of the true sizes and not their proportions.
# The least sizes of three classes.
LANDMARK = 100
TREE = 85
TALL = 60
_THINGS = {
    190: "mountain volcano castle ferris-wheel stadium rainbow desert-island passenger-ship"
    " circus-tent ringed-planet shipwreck pyramid",
    160: "mosque synagogue hindu-temple pagoda barn windmill lighthouse tower iceberg"
    " department-store hotel hot-air-balloon gingerbread-house toadstool-house"
    " globe-showing-americas",
    135: "house-with-garden cottage domed-house hut igloo post-office sun sun-with-face pond"
    " hill cave purple-planet christmas-tree basket",
    105: "tent fountain playground-slide umbrella-on-ground sandcastle full-moon rocket"
    " blue-planet red-planet carousel-horse shortcake crescent-moon piata pie watermelon"
    " pineapple teddy-bear",
    88: "deciduous-tree evergreen-tree palm-tree round-tree apple-tree autumn-tree blossom-tree"
    " jungle-tree acacia tree-fern firs snowy-fir house town-house white-cloud",
    80: "tractor pickup-truck snowman-without-snow flying-saucer satellite satellite-antenna"
    " parachute small-airplane teapot soft-ice-cream well treasure-chest bunting sandwich"
    " croissant grapes cheese-wedge custard helicopter",
    68: "cactus bamboo coral sea-fan seaweed sailboat speedboat anchor comet telescope"
    " fuel-pump cloud-with-rain kite scarecrow street-lamp ice-floe crater rangoli"
    " dinosaur-nest cookie chocolate-bar party-popper bush berry-bush flowering-bush",
    54: "sled trumpet broom alien-monster spider-web hole haystack beehive fence puddle"
    " road-barrier buoy signpost rocks amphora balloon lollipop candy-cane cupcake red-apple"
    " pear carrot broccoli red-paper-lantern fanous fern sunflower",
    43: "sheaf-of-rice bucket pick ring-buoy bell lotus tree-stump reeds asteroid party-hat"
    " dreidel dumpling firecracker strawberry cherries tangerine candy painted-egg marigold"
    " red-envelope doughnut wrapped-gift",
}
_CREATURES = {
    150: "whale spouting-whale sauropod",
    115: "elephant giraffe",
    100: "triceratops stegosaurus parasaurolophus",
    84: "cow horse deer zebra rhinoceros hippopotamus gorilla dolphin dragon camel kangaroo"
    " ankylosaurus pterodactyl",
    68: "ewe pig goat leopard flamingo swan peacock seal octopus crocodile eagle monkey penguin",
    55: "rabbit goose badger owl dog cat black-cat sitting-fox rooster duck otter turtle parrot"
    " snake dove jellyfish blowfish crab hatching-dinosaur",
    44: "hedgehog chipmunk bird lizard butterfly baby-chick blackbird",
    35: "snail lady-beetle honeybee bug ant fish small-fish tropical-fish bat",
}
LARGEST = max(_THINGS)
_SMALL = 31  # Any other: a flower, a shell, a star.

# These stand beside nothing. As sights, they are high on the page.
_ALOFT = (
    "sun sun-with-face full-moon crescent-moon globe-showing-americas rainbow kite eagle"
    " pterodactyl snowflake star glowing-star sparkles white-cloud"
)
ALOFT = _ALOFT.split()

# These heroes leave a trail in any world.
_FLIERS = (
    "honeybee butterfly lady-beetle bird owl parrot pterodactyl ghost woman-fairy airplane"
    " helicopter hot-air-balloon rocket flying-saucer"
)
FLIERS = _FLIERS.split()

# What a hero would rather not meet.
STOPS = {
    "rabbit": "sitting-fox",
    "baby-chick": "sitting-fox",
    "rooster": "sitting-fox",
    "duck": "sitting-fox",
    "ewe": "sitting-fox",
    "mouse": "cat",
    "bird": "cat",
    "cat": "dog",
    "chipmunk": "owl",
    "snail": "hedgehog",
    "hedgehog": "badger",
    "bug": "blackbird",
}


def _by_name(table: dict[int, str]) -> dict[str, int]:
    return {name: size for size, names in table.items() for name in names.split()}


_CREATURE_SIZES, _THING_SIZES = _by_name(_CREATURES), _by_name(_THINGS)


def size_of(name: str) -> int:
    return _CREATURE_SIZES.get(name) or _THING_SIZES.get(name, _SMALL)


def is_creature(name: str) -> bool:
    return name in _CREATURE_SIZES
