"""How much room a portrait takes, for casting shapes without the slow work of finding their bodies.

The figures decide only which shapes are tried. A test holds them to the bodies.
"""

from __future__ import annotations

CELLS = 200
# A shape, the cells of its smallest maze, and its columns and rows at `CELLS` cells.
_TABLE = (
    "alien:42:33:34 ambulance:43:21:17 apple:25:17:17 astronaut:43:18:23 avocado:44:18:19 "
    "balloon:42:18:26 banana:36:24:24 bear:66:20:18 bee:46:26:25 bell:42:18:20 blossom:62:19:18 "
    "broccoli:30:19:21 bunny:56:23:23 burger:33:18:15 bus:78:23:18 cake:26:17:17 camel:36:25:24 "
    "car:66:25:17 carrot:33:22:22 castle:55:21:21 cheese:64:17:19 chick:35:23:21 "
    "christmas-tree:45:18:27 clover:29:17:21 cookie:102:17:17 cow:36:25:23 crab:33:28:25 "
    "crown:48:22:18 cupcake:40:19:22 deer:30:30:30 diplodocus:38:23:23 diya:41:19:17 dog:40:30:27 "
    "dolphin:42:23:29 doughnut:32:15:18 dragon:57:23:24 duck:30:21:21 earth:27:17:17 "
    "elephant:40:24:20 fairy:60:19:28 fire-engine:48:24:22 fox:45:20:21 frog:42:21:19 "
    "gem:44:21:17 ghost:42:22:22 giraffe:40:33:36 goat:38:27:25 grapes:33:23:25 "
    "hatching-chick:38:20:20 hedgehog:30:24:18 helicopter:41:35:33 hippo:34:29:19 horse:31:29:29 "
    "ice-cream:41:18:25 island:58:24:22 jellyfish:37:24:26 kangaroo:34:28:26 kite:38:27:27 "
    "kitten:34:27:26 koala:81:21:19 ladybird:29:21:21 lantern:33:14:22 leaf:37:23:23 "
    "lemon:34:20:20 lion:46:17:17 llama:40:28:31 mermaid:47:25:35 monkey:46:26:23 mouse:31:26:26 "
    "mushroom:40:20:20 octopus:32:23:22 owl:38:21:27 panda:129:20:17 parrot:36:22:26 "
    "pear:36:19:21 penguin:76:23:23 pig:39:24:18 pinata:26:23:25 pineapple:29:19:24 "
    "pizza:27:17:19 plane:45:21:21 planet:29:21:21 police-car:58:29:23 popcorn:27:16:22 "
    "present:41:16:18 pumpkin:68:19:17 puppy:88:22:21 rabbit:33:23:22 rainbow:24:18:18 "
    "rhino:34:23:17 robot:47:25:25 rooster:33:23:24 sailboat:34:27:27 santa:41:23:26 "
    "seal:33:23:17 shark:55:23:23 sheep:35:24:24 ship:39:19:18 sleepy-moon:38:29:42 "
    "snail:31:21:21 snowman:46:24:29 spaceship:63:22:22 squirrel:35:25:24 strawberry:35:17:24 "
    "sun:104:18:18 sunflower:85:21:26 swan:37:22:21 sweet:30:26:26 t-rex:39:29:27 taxi:43:26:20 "
    "teapot:39:22:20 teddy:35:23:23 tiger:51:21:20 tractor:35:29:24 train:43:23:21 tram:50:20:20 "
    "trophy:72:18:21 truck:43:21:17 tulip:30:16:24 turtle:39:25:15 ufo:40:26:22 umbrella:37:25:25 "
    "unicorn:41:19:19 volcano:38:20:23 watermelon:47:19:19 whale:39:19:20 wizard:44:27:31 "
    "zebra:39:25:25 "
)
BODIES = {row[0]: list(map(int, row[1:])) for row in [one.split(":") for one in _TABLE.split()]}
