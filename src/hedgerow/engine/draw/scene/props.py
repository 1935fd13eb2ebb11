"""What is known of each prop, in whichever world it stands."""

from __future__ import annotations

# Sizes are radii, in hundredths of the unit that `scenery` chooses for a page. As in any picture
# book, they keep the order of the true sizes and not their proportions.
LANDMARK = 100  # From this size on.
TALL = 60  # From this size on, the props of a group overlap.
_THINGS = {
    190: "mountain mount-fuji volcano castle ferris-wheel stadium rainbow desert-island"
    " passenger-ship mosque synagogue hindu-temple circus-tent ringed-planet",
    145: "house-with-garden hut department-store post-office hotel classical-building sun"
    " sun-with-face",
    105: "tent fountain playground-slide convenience-store umbrella-on-ground full-moon rocket"
    " basket carousel-horse shortcake crescent-moon piata",
    76: "deciduous-tree evergreen-tree palm-tree house tractor snowman-without-snow flying-saucer"
    " satellite satellite-antenna parachute small-airplane teapot pie watermelon soft-ice-cream",
    62: "cactus cloud coral sailboat speedboat anchor comet robot telescope fuel-pump custard"
    " teddy-bear drum cloud-with-rain kite",
    50: "sled construction chequered-flag sandwich croissant grapes doughnut chocolate-bar"
    " party-popper broom alien-monster spider-web hole crystal-ball",
    40: "rock wood sunflower sheaf-of-rice ice balloon wrapped-gift cupcake lollipop bucket"
    " ring-buoy red-paper-lantern bell red-envelope lotus",
}
_CREATURES = {
    150: "whale spouting-whale sauropod",
    105: "elephant giraffe t-rex",
    76: "cow horse deer zebra rhinoceros hippopotamus gorilla dolphin shark dragon",
    60: "ewe pig goat leopard flamingo swan peacock seal octopus crocodile eagle monkey penguin",
    48: "rabbit goose badger owl dog cat black-cat fox rooster duck otter turtle parrot snake dove"
    " jellyfish blowfish crab",
    38: "hedgehog chipmunk bird lizard butterfly",
    30: "snail lady-beetle honeybee bug ant baby-chick fish tropical-fish bat",
}
_SMALL = 29  # Any other: a flower, a shell, a star.

# A child could take one of these for another.
_ALIKE = (
    "fish tropical-fish blowfish",
    "whale spouting-whale dolphin",
    "mountain mount-fuji volcano",
    "house house-with-garden hut",
    "school hospital post-office hotel department-store",
    "evergreen-tree christmas-tree",
    "palm-tree desert-island",
    "herb seedling leafy-green four-leaf-clover",
    "fallen-leaf maple-leaf",
    "sun sun-with-face",
    "full-moon first-quarter-moon-face crescent-moon",
    "star glowing-star sparkles",
    "umbrella-on-ground beach-with-umbrella umbrella",
    "oyster spiral-shell",
    "birthday-cake shortcake cupcake",
    "candy lollipop",
    "red-apple tomato",
    "chicken rooster",
    "duck goose swan",
    "cat black-cat",
    "tiger leopard",
    "rose tulip",
)

# What a hero would rather not meet.
STOPS = {
    "rabbit": "fox",
    "baby-chick": "fox",
    "rooster": "fox",
    "duck": "fox",
    "ewe": "fox",
    "mouse": "cat",
    "bird": "cat",
    "cat": "dog",
    "chipmunk": "owl",
    "snail": "hedgehog",
    "hedgehog": "badger",
    "bug": "bird",
}


def _by_name(table: dict[int, str]) -> dict[str, int]:
    return {name: size for size, names in table.items() for name in names.split()}


_CREATURE_SIZES, _THING_SIZES = _by_name(_CREATURES), _by_name(_THINGS)


def size_of(name: str) -> int:
    return _CREATURE_SIZES.get(name) or _THING_SIZES.get(name, _SMALL)


def is_creature(name: str) -> bool:
    return name in _CREATURE_SIZES


def like(name: str) -> list[str]:
    """A picture, and all that could be taken for it."""
    return [name] + [one for row in _ALIKE if name in row.split() for one in row.split()]
