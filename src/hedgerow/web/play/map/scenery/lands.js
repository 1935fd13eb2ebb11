// The plan of each land, in units of which the map is 320 wide, measured from the land's top.

/**
 * @typedef {object} LandPlan
 * @property {number} height
 * @property {string} ground its colour by day
 * @property {string} night its colour in the dark theme
 * @property {number[]} banner the middle of its heading
 * @property {string} route the points that the path runs through. Levels stand on those with a *.
 * @property {string} things what stands there, from back to front, as `put` takes it
 * @property {string[]} strewn the small things that are scattered over the ground
 * @property {string} [border] what is planted in a row along its top
 */

/** @type {Record<string, LandPlan>} */
export const PLANS = {
  garden: {
    height: 780,
    ground: "#c3df92",
    night: "#2f5540",
    banner: [160, 36],
    route: `105 208, 114 244, 172 272 *, 254 298 *, 266 382 *, 186 420 *, 98 424 *, 48 494 *,
      88 572 *, 174 592 *, 256 622 *, 236 706 *`,
    things: `tree 16 176, blossom 272 186 1.2, fence 20 204, fence 176 204, fence 216 204,
      fence 256 204, fence 296 204, cottage 105 210 1.05, sunflower 190 214 1.3,
      sunflower 210 218 1.1, hen 268 238 -1, tulip 20 250, tulip 36 258, tulip 52 248,
      butterfly 76 272, scarecrow 150 362, patch 70 364, pumpkin 186 366, pumpkin 204 356 .7,
      washing 190 528, tree 286 530 1.15, basket 130 530 .8, daisy 252 556 .8, tulip 296 580,
      roses 18 622, blossom 50 716 1.3, roses 112 684 1.2, snail 164 680, poppy 296 720,
      cornflower 184 744, hen 108 734, hen 134 740 .5, hen 152 738 .5`,
    strewn: ["tuft", "speck", "tuft", "clover"],
  },
  orchard: {
    height: 690,
    ground: "#ecca9c",
    night: "#57423c",
    banner: [124, 40],
    route: `270 10, 264 96 *, 196 150 *, 110 142 *, 48 200 *, 50 290 *, 88 370 *, 174 396 *,
      258 426 *, 250 514 *, 164 566 *, 84 584, 60 636`,
    things: `pear 22 130 .85, toadstool 150 96 .9, toadstool 166 100 .6, pear 294 244,
      swing 234 334, apple 196 336 2.1, ladder 162 340 1.2, basket 130 322, fruit 218 352,
      blossom 288 356 .95, fruit 256 362, apple 30 478 1.1, pear 104 494 1.1, apple 20 556 .9,
      fox 166 504 1.1, toadstool 66 540, basket 100 530 .9, apple 284 640 1.15,
      blossom 222 654 .9, rabbit 150 656, toadstool 118 654`,
    strewn: ["tuft", "leaf"],
    border: "bush",
  },
  meadow: {
    height: 660,
    ground: "#eeeaa2",
    night: "#4d5433",
    banner: [202, 44],
    route: `72 14, 52 96 *, 112 158 *, 198 142 *, 268 196 *, 242 282 *, 156 316 *, 70 346 *,
      60 436 *, 140 486 *, 226 516 *, 250 596`,
    things: `poppy 262 116, daisy 286 122 1.2, cornflower 304 108, bee 150 92, flight 150 92,
      hive 36 270 1.1, hive 88 266 1.25, hive 142 258, bee 180 214 -1, lavender 184 264,
      bee 26 188, sunflower 296 380 1.8, sunflower 268 404 1.4, comb 146 396,
      bee 228 366 -1.3, daisy 226 444 1.2, poppy 254 458 1.2, cornflower 290 466 1.4,
      lavender 200 448, butterfly 300 520, daisy 22 560 1.6, bear 88 602 1.2, bee 148 556 -1,
      flight 148 556 -1, poppy 36 604 1.2, lavender 148 614, cornflower 176 616 1.2,
      poppy 204 612`,
    strewn: ["speck", "clover", "tuft"],
    border: "lavender",
  },
  lake: {
    height: 710,
    ground: "#9bd3e0",
    night: "#244a70",
    banner: [124, 44],
    route: `270 0, 260 106 *, 172 142 *, 80 154 *, 50 246 *, 116 316 *, 206 336 *, 272 404 *,
      240 494 *, 150 530 *, 64 584 *, 74 670`,
    things: `reeds 16 40, lily 24 104, island 244 250 1.2, fir 274 250 .7, lighthouse 240 256,
      bush 214 262 .7, fish 150 236, lily 300 316, boat 54 436 1.15, serpent 160 448,
      lily 30 498, lily 56 510 .8, duck 170 616 1.2, duck 142 620 .7, duck 120 626 .7,
      island 272 612 .8, tree 272 614 .8, lily 216 662, reeds 300 690 1.2, reeds 124 692`,
    strewn: ["ripple"],
  },
  hills: {
    height: 720,
    ground: "#aed592",
    night: "#2b5350",
    banner: [198, 44],
    route: `48 20, 48 100 *, 58 190 *, 84 272, 128 338 *, 214 356 *, 274 290 *, 260 198 *,
      172 168 *, 116 212, 82 276, 48 384 *, 88 474 *, 178 482 *, 244 520, 254 590, 206 626,
      164 592, 188 548, 250 556, 288 616, 278 690`,
    things:
      `hill 250 132, hill 150 122 .75, sheep 250 92 -.8, hill 192 312 .8, windmill 192 294 1.15,
      sheep 22 280 .8, hill 270 452 1.1, fir 280 408 .7, fir 256 414 .55, sheep 130 420,
      sheep 176 428 -.8, stones 208 598 .9, hill 40 610, hill 92 662 1.1, balloon 96 588,
      sheep 36 664, sheep 104 646 -.8, fir 170 688 .8, fir 198 694 .6, birds 26 530`,
    strewn: ["tuft", "tuft", "speck"],
    border: "reeds",
  },
  castle: {
    height: 850,
    ground: "#9f92c9",
    night: "#322c5e",
    banner: [124, 44],
    route: `258 24, 262 102 *, 180 148 *, 90 156 *, 60 244 *, 144 290 *, 234 308 *, 240 398 *,
      146 428 *, 54 490 *, 32 590, 50 696, 100 772 *, 172 772, 194 716`,
    things: `fir 20 134, lamp 132 124 .8, fir 298 230 1.2, tent 196 252, lamp 138 250,
      fir 260 256 .8, lamp 296 356, fir 24 392 1.2, tree 78 392 1.1, owl 84 356 .8, lamp 150 384,
      fir 300 486, castle 194 720 1.08, fir 16 800, lamp 226 790, fir 298 806 1.2, fir 264 826 .8,
      rabbit 186 830 .8, roses 46 838, roses 132 846`,
    strewn: ["firefly", "tuft", "tuft", "tuft"],
    border: "fir",
  },
};
