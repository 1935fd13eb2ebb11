"""The table of worlds.

A row has a `World`'s way, terrain and colours; its sights; its plenty; its stops; and its pairs.
In the plenty, "+" joins the props that one group mixes.
"""

# Where a theme puts a pair that is not its own.
USUAL = {
    "animals": "meadow",
    "sea": "beach",
    "dinosaurs": "valley",
    "space": "moon",
    "vehicles": "town",
    "food": "picnic",
    "fairy-tales": "kingdom",
    "seasons": "autumn",
    "birthday": "party",
    "feasts": "party",
    "plain": "park",
}

ROWS = {
    "meadow": (
        "path grass dff0c4 fff9e8 7a5a34",
        "windmill cottage pond hill ewe rabbit hedgehog goose beehive butterfly snail lady-beetle",
        "deciduous-tree+round-tree+apple-tree bush+flowering-bush tulip+daisy wild-flowers"
        " mushroom",
        "puddle fence",
        "rabbit-carrot turtle-strawberry sheep-clover girl-kite duck-bread",
    ),
    "spring": (
        "path grass e6f4cb fffbee 7d6a3c",
        "cottage pond rainbow windmill ewe duck baby-chick blackbird butterfly honeybee",
        "blossom-tree+round-tree flowering-bush tulip daisy",
        "puddle fence",
        "rabbit-egg raindrop-seedling boy-umbrella duck-puddle chick-painted-egg",
    ),
    "garden": (
        "stones grass e2f2c8 fdf3dc 8a6a48",
        "house-with-garden fountain playground-slide pond well blackbird hedgehog butterfly snail"
        " lady-beetle",
        "apple-tree+round-tree bush+berry-bush sunflower tulip+rose daisy",
        "fence puddle",
        "dog-bone cat-yarn caterpillar-pear",
    ),
    "flowers": (
        "trail grass e8f5cf fffdf2 6f8c3c",
        "cottage pond windmill well beehive rabbit blackbird snail lady-beetle butterfly bug",
        "round-tree+blossom-tree flowering-bush sunflower tulip+daisy rose wild-flowers",
        "spider-web cloud-with-rain",
        "bee-sunflower butterfly-tulip ladybird-flower bee-blossom sun-sunflower bee-hive",
    ),
    "wood": (
        "path grass d5e9c0 fbf1d9 6b4a2b",
        "cottage cave pond tent deer badger owl chipmunk hedgehog snail",
        "evergreen-tree+firs+round-tree round-tree+deciduous-tree berry-bush+bush fern"
        " mushroom+brown-mushroom",
        "tree-stump rocks",
        "bear-honey squirrel-nut snail-mushroom deer-forest fox-grapes bird-nest owl-tree",
    ),
    "autumn": (
        "path grass f8e6bd fffaf0 8a5326",
        "cottage windmill pond haystack scarecrow deer owl chipmunk hedgehog snail",
        "autumn-tree+apple-tree+evergreen-tree pumpkin maple-leaf+fallen-leaf"
        " mushroom+brown-mushroom",
        "puddle tree-stump",
        "hedgehog-mushroom hedgehog-leaves fox-autumn",
    ),
    "farm": (
        "path grass e4efba fff6e0 86602f",
        "barn windmill cottage pond tractor scarecrow cow horse ewe pig goat rooster goose",
        "apple-tree+round-tree haystack bush sunflower sheaf-of-rice pumpkin",
        "fence puddle",
        "horse-apple cow-clover pig-corn chick-hen goat-lettuce rooster-sun mouse-cheese"
        " tractor-corn farmer-tomato apple-basket tractor-barn",
    ),
    "river": (
        "current grass d9eec6 dff3fb 3f86a8",
        "windmill cottage tent hill deer swan duck otter turtle butterfly snail",
        "round-tree+deciduous-tree bush+flowering-bush reeds wild-flowers pebbles",
        "rocks tree-stump",
        "frog-lily swan-lily beaver-log flamingo-shrimp frog-crown",
    ),
    "jungle": (
        "path grass cfebc4 fdf3d6 5f5a2a",
        "hut elephant pond cave gorilla leopard monkey parrot peacock butterfly lizard",
        "jungle-tree+palm-tree bamboo bush+fern fern+hibiscus",
        "snake crocodile",
        "monkey-banana parrot-mango tiger-dinner panda-bamboo",
    ),
    "savanna": (
        "tracks sand f7e9b8 fffaea 96672c",
        "giraffe elephant pond zebra rhinoceros hippopotamus leopard flamingo lizard",
        "acacia+acacia+palm-tree bush rocks+pebbles grass-tuft",
        "crocodile snake",
        "elephant-watermelon giraffe-tree lion-crown zebra-water hippo-melon rhino-leaves",
    ),
    "desert": (
        "tracks sand fbe7bf fffaf0 a8733a",
        "pyramid domed-house tent well goat lizard",
        "acacia+bush rocks+pebbles grass-tuft",
        "snake rocks",
        "camel-palm",
    ),
    "outback": (
        "tracks sand fae0bd fff9ee a35f32",
        "cave pond tent kangaroo ewe parrot lizard",
        "acacia+round-tree bush rocks+pebbles grass-tuft",
        "crocodile snake",
        "kangaroo-ball koala-leaves",
    ),
    "mountains": (
        "path grass e0edd0 fbf4e2 6f5d48",
        "mountain cottage cave tent pond goat ewe eagle butterfly",
        "firs+evergreen-tree rocks+pebbles bush wild-flowers",
        "rocks tree-stump",
        "llama-mountain",
    ),
    "ice": (
        "tracks snow dfeffa ffffff 5585ad",
        "igloo iceberg spouting-whale snowman-without-snow sled",
        "ice-floe penguin seal snowflake",
        "hole rocks",
        "penguin-fish seal-fish",
    ),
    "tundra": (
        "tracks snow e4eef4 ffffff 5f7f98",
        "cave iceberg deer owl rabbit",
        "snowy-fir rocks+pebbles snowflake",
        "rocks tree-stump",
        "mammoth-mountain",
    ),
    "winter": (
        "tracks snow e2eef8 ffffff 5b7fa3",
        "cottage igloo deer snowman-without-snow sled street-lamp rabbit blackbird owl",
        "house+town-house+snowy-fir snowy-fir+evergreen-tree snowflake",
        "fence tree-stump",
        "snowman-gloves penguin-sled rabbit-snowman",
    ),
    "beach": (
        "tracks sand fcecc4 fffcf3 b0803f",
        "lighthouse sandcastle umbrella-on-ground hut turtle crab bucket kite ring-buoy",
        "palm-tree starfish+spiral-shell pebbles grass-tuft",
        "puddle rocks",
        "crab-shell girl-beach crab-sandcastle",
    ),
    "reef": (
        "current water cdebf7 f6fdff 2a7fae",
        "shipwreck whale treasure-chest dolphin octopus turtle anchor crab blowfish",
        "coral+seaweed+sea-fan seaweed small-fish tropical-fish starfish+spiral-shell bubbles",
        "jellyfish rocks",
        "fish-coral octopus-treasure mermaid-pearl shark-toothbrush jellyfish-coral dolphin-ball"
        " dolphin-shipwreck mermaid-chest fish-starfish",
    ),
    "harbour": (
        "current water c9e7f6 f4fbff 2670a3",
        "lighthouse desert-island passenger-ship spouting-whale speedboat dolphin seal octopus"
        " ring-buoy",
        "sailboat rocks+pebbles small-fish fish",
        "buoy rocks",
        "whale-wave turtle-island sailboat-island ship-anchor sailboat-lighthouse",
    ),
    "valley": (
        "tracks grass e3edbb fdf2d8 73592b",
        "volcano sauropod triceratops stegosaurus parasaurolophus cave ankylosaurus pterodactyl"
        " dinosaur-nest hatching-dinosaur",
        "tree-fern+palm-tree fern bush+fern rocks+pebbles",
        "puddle rocks",
        "t-rex-dinner sauropod-palm t-rex-egg sauropod-leaves t-rex-volcano sauropod-egg"
        " sauropod-friend triceratops-fern stegosaurus-pond t-rex-baby ankylosaurus-cave"
        " parasaurolophus-egg baby-sauropod triceratops-friend pterodactyl-nest",
    ),
    "dig": (
        "tracks sand f6e6c2 fffaf0 96672c",
        "tent volcano cave pickup-truck signpost bucket pick lizard",
        "cactus rocks+pebbles grass-tuft",
        "hole snake",
        "scientist-bone",
    ),
    "moon": (
        "tracks stars e7e5ee fffefa 6a6488",
        "globe-showing-americas rocket comet flying-saucer satellite-antenna satellite telescope"
        " alien-monster",
        "crater rocks+pebbles star",
        "hole asteroid",
        "astronaut-rocket alien-saucer robot-battery astronaut-star alien-robot",
    ),
    "space": (
        "trail stars e1defa fdfcff 5a4cb0",
        "ringed-planet sun purple-planet blue-planet red-planet full-moon flying-saucer satellite"
        " comet",
        "star+glowing-star sparkles asteroid+star",
        "alien-monster asteroid",
        "rocket-planet rocket-moon saucer-earth comet-sun satellite-earth rocket-mars saucer-home",
    ),
    "town": (
        "street grass dfefcf eeeff2 4d5663",
        "department-store post-office hotel fountain playground-slide pond street-lamp dog",
        "house+town-house+round-tree round-tree+deciduous-tree bush+flowering-bush tulip+daisy",
        "road-barrier traffic-cone",
        "car-fuel fire-engine-fire bus-school ambulance-hospital truck-parcel bicycle-house",
    ),
    "circuit": (
        "street grass e2f0c9 eeeff2 4d5663",
        "stadium ferris-wheel circus-tent pond fuel-pump bunting",
        "round-tree+deciduous-tree bush triangular-flag wild-flowers",
        "road-barrier puddle",
        "racing-car-cup",
    ),
    "railway": (
        "rails grass e2efc6 f7efdf 6e5a44",
        "windmill hill barn pond cow ewe horse",
        "firs+round-tree house+town-house+round-tree bush wild-flowers",
        "road-barrier rocks",
        "train-circus",
    ),
    "sky": (
        "trail sky d8eefc ffffff 5b9bd0",
        "hot-air-balloon sun-with-face rainbow parachute small-airplane kite helicopter eagle dove",
        "white-cloud balloon",
        "cloud-with-rain",
        "airplane-island helicopter-mountain balloon-windmill",
    ),
    "picnic": (
        "path cloth fde8dc fffdf6 b5553c",
        "basket pie teapot watermelon pineapple sandwich croissant cheese-wedge grapes butterfly",
        "red-apple+pear+tangerine strawberry+cherries carrot+broccoli",
        "ant honeybee",
        "cook-pizza ant-watermelon boy-pancakes teapot-cup cook-pie squirrel-cherries",
    ),
    "sweets": (
        "path cloth fde4ee fffcf5 b8577f",
        "gingerbread-house shortcake soft-ice-cream custard doughnut chocolate-bar cookie",
        "lollipop+candy-cane cupcake candy strawberry+cherries",
        "ant honeybee",
        "girl-ice-cream cookie-milk strawberry-cake mouse-doughnut",
    ),
    "kingdom": (
        "stones grass e4f1d2 fdf3e4 7d5a8c",
        "castle tower rainbow cottage windmill fountain well horse swan butterfly",
        "round-tree+blossom-tree firs flowering-bush rose+daisy",
        "dragon puddle",
        "princess-castle prince-slipper unicorn-rainbow prince-tower",
    ),
    "enchanted": (
        "stones grass e9e1f7 fffbf0 6f4d9e",
        "toadstool-house tower gingerbread-house cave well deer owl butterfly",
        "firs+blossom-tree+evergreen-tree flowering-bush mushroom fern sparkles",
        "spider-web tree-stump",
        "dragon-treasure fairy-tooth wizard-crystal-ball elf-rose fairy-toadstool girl-gingerbread",
    ),
    "oasis": (
        "stones sand fbe9c8 fffcf2 96623a",
        "domed-house pyramid fountain camel well peacock amphora",
        "palm-tree fanous rocks+pebbles sparkles",
        "snake",
        "genie-key",
    ),
    "party": (
        "path cloth fff0cf fffefa c4508a",
        "circus-tent carousel-horse piata teddy-bear party-popper trumpet",
        "bunting balloon wrapped-gift party-hat cupcake+lollipop candy+star",
        "",
        "girl-cake boy-present teddy-balloon candle-cake dog-party pinata-sweet unicorn-cupcake"
        " cat-present teddy-hat monkey-drum penguin-ice-cream elephant-lollipop",
    ),
    "christmas": (
        "tracks snow e2eef8 ffffff 4f7f78",
        "gingerbread-house cottage christmas-tree deer snowman-without-snow sled street-lamp bell"
        " blackbird",
        "snowy-fir house+town-house wrapped-gift candy-cane snowflake",
        "fence tree-stump",
        "santa-christmas-tree reindeer-present",
    ),
    "eid": (
        "stones stars dff1ea fffbee 2f7f72",
        "mosque domed-house fountain crescent-moon bunting wrapped-gift",
        "palm-tree town-house+house+palm-tree fanous flowering-bush star",
        "",
        "boy-crescent girl-mosque girl-fanous",
    ),
    "diwali": (
        "stones stars fde9cf fffcf2 b0482f",
        "hindu-temple pond elephant fountain peacock bunting wrapped-gift",
        "house+town-house+palm-tree rangoli marigold lotus sparkles",
        "",
        "girl-diya",
    ),
    "new-year": (
        "stones grass fde8d6 fffcf0 b5382f",
        "pagoda pond bunting dumpling firecracker",
        "blossom-tree bamboo red-paper-lantern tangerine+red-envelope",
        "",
        "dragon-lantern",
    ),
    "mid-autumn": (
        "stones stars e6e6f7 fffcf0 8a4a52",
        "full-moon pagoda pond hill",
        "bamboo autumn-tree red-paper-lantern star",
        "",
        "rabbit-mooncake",
    ),
    "hanukkah": (
        "stones stars e0eafa ffffff 3f63a8",
        "synagogue cottage bunting dove doughnut street-lamp wrapped-gift",
        "house+town-house dreidel bush star",
        "",
        "candle-menorah boy-dreidel",
    ),
    "nowruz": (
        "stones grass e6f4d6 fffcf0 3f8a78",
        "fountain domed-house pond blackbird butterfly",
        "blossom-tree+round-tree painted-egg seedling tulip+daisy",
        "",
        "boy-hyacinth",
    ),
    "halloween": (
        "path grass ece2f5 fff6e2 6a4690",
        "tower cottage full-moon scarecrow black-cat owl broom",
        "autumn-tree+firs bat candy+lollipop mushroom",
        "spider-web",
        "ghost-pumpkin",
    ),
    "park": (
        "path grass e6efd9 fbf7ec 6f6a58",
        "fountain pond well street-lamp",
        "round-tree+deciduous-tree firs bush grass-tuft",
        "",
        "",
    ),
}
