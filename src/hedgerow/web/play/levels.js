/**
 * The journey: six lands of ten levels.
 *
 * A level is a deal's name, as the engine writes it, and then perhaps the lesson that it teaches.
 * No level needs a way to reason that is taught later, but for the first: a border alone settles no
 * dead end, so that one needs its neighbours too.
 *
 * Released levels never change, since a player's progress refers to them.
 */

/** @type {{name: string, levels: [string, string?][]}[]} */
export const LANDS = [
  {
    name: "garden",
    levels: [
      ["3x3/900100035/easy", "border"],
      ["3x3/900200015/easy", "neighbours"],
      ["4x4/900300001/easy", "par"],
      ["4x4/900400001/easy", "lock"],
      ["4x5/900500001/easy"],
      ["5x5/900601876/easy", "either-way"],
      ["5x6/900700308/easy"],
      ["6x6/900800001/easy"],
      ["6x7/900900051/easy"],
      ["9x9/901000001/easy/mushroom", "shape"],
    ],
  },
  {
    name: "orchard",
    levels: [
      ["4x4/901100009/medium", "dead-ends"],
      ["5x5/901200001/medium"],
      ["6x6/901300001/medium", "marks"],
      ["7x6/901400944/easy"],
      ["9x11/901500001/easy/pear"],
      ["5x7/901600001/medium"],
      ["7x7/901700001/medium"],
      ["7x8/901800010/easy"],
      ["7x9/901900001/medium"],
      ["9x11/902000001/medium/apple"],
    ],
  },
  {
    name: "meadow",
    levels: [
      ["3x3hex/902100004/easy", "hex"],
      ["4x4hex/902200001/easy", "swipe"],
      ["4x5hex/902300002/easy"],
      ["5x5hex/902400001/medium"],
      ["9x11hex/902500001/easy/tulip"],
      ["5x6hex/902600001/medium"],
      ["6x6hex/902700003/easy"],
      ["6x7hex/902800001/medium"],
      ["7x7hex/902900001/medium"],
      ["9x11hex/903000001/medium/bunny"],
    ],
  },
  {
    name: "lake",
    levels: [
      ["5x5/903100652/hard", "island"],
      ["6x6/903200001/hard"],
      ["5x5hex/903300008/hard"],
      ["11x11/903400001/easy", "zoom"],
      ["11x11/903500001/medium/duck"],
      ["7x7/903600001/hard"],
      ["7x8hex/903700001/medium"],
      ["8x9/903800001/hard"],
      ["8x9hex/903900001/hard"],
      ["13x13hex/904000001/hard/swan"],
    ],
  },
  {
    name: "hills",
    levels: [
      ["5x5/904100022/hard", "loop"],
      ["6x6hex/904200010/hard"],
      ["4x4w/904300022/easy", "wrap"],
      ["5x5w/904400001/medium"],
      ["13x13/904500028/hard/wolf"],
      ["4x4whex/904600001/easy"],
      ["6x6w/904700001/medium"],
      ["9x9/904800007/hard", "checkpoint"],
      ["6x6whex/904900001/medium"],
      ["13x15hex/905000002/hard/fox"],
    ],
  },
  {
    name: "castle",
    levels: [
      ["7x7/905100010/hard"],
      ["7x7w/905200004/hard"],
      ["9x11hex/905300002/hard"],
      ["7x8whex/905400001/hard"],
      ["13x13hex/905500002/hard/crown"],
      ["9x11/905600013/hard"],
      ["9x9w/905700003/hard"],
      ["8x10whex/905800001/hard"],
      ["13x15/905900011/hard"],
      ["17x17/906000003/hard/castle"],
    ],
  },
];
