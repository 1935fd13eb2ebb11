// Who lives along the journey. Each drawing has its feet at 0,0, and most face right.

import { ink, line, oval, pen, puff, wash } from "./pen.js";

const WHITE = "#fffaf0";

/** @param {string} path */
const eyes = (path) => line("#232b1c", 2.2, path);

/** @param {number} width */
const wake = (width) => line("#f2fbff", 1.4, `M${-width} 2q${width} 5 ${2 * width} 0`, "9 4");

export const CREATURES = {
  hen: pen("M-2-6v6h3M3-6v6h3") + ink("#dc4430", puff(8, -26, 3, 2, 5)) +
    ink("#f5b92e", "M12-23l6 3-6 2z") +
    ink(WHITE, "M-14-22q8 8 16 5c0-11 12-11 11-1 2 18-28 18-27-4z") +
    pen("M-6-13q5 6 10 0") + eyes("M9-21h0"),
  snail: ink("#f3d9a6", "M-13 0l18-5q1-8 5-7t1 12z") + ink("#d98a5a", oval(-2, -9, 8)) +
    pen("M-2-9c4 0 2 5-1 4-6-2-3-10 3-9M8-12l-1-5M11-12l3-4"),
  rabbit: ink(WHITE, oval(-11, -4, 3.5)) +
    ink("#d9bfa0", "M-9 0q-4-15 9-17-7-18 0-16 3 2 4 12 1-15 6-12 2 3-2 13 10 6 0 11l1 9z") +
    pen("M-4-9q6 1 4 9") + eyes("M7-16h0"),
  fox: ink("#e57a30", "M-4 0c-22 2-26-14-20-26 4 10 14 8 18 18z") +
    wash(WHITE, "M-23.5-24q3 4 7 6l-8 4q-1-5 1-10") +
    ink("#e57a30", "M-9 0q-1-16 7-24h11q5 12 2 24z") + wash(WHITE, "M0-21h9q1 9-4 14z") +
    ink("#e57a30", "M-5-42l7 6h6l7-6 2 15-12 8-12-8z") + pen("M5-7v7") +
    eyes("M0-29h0M10-29h0M4.5-20h1"),
  bee: ink("#eef8ff", "M0-4c-12-10 0-15 1-2 5-13 13-3-1 2z") + ink("#ffc933", oval(0, 0, 8, 5.5)) +
    line("#232b1c", 2.2, "M-4-4v8M1-4.5v9M5-1h0") + pen("M-8 0h-3"),
  flight: line("#6b5a2a", 1, "M-13 1c-14 6-28-2-22-9s10 12-20 12", "1.5 4"),
  butterfly: ink("#f59aaa", "M0 0c-14-14-12 4-3 2-6 8 4 8 3-2-1 10 9 10 3 2 9 2 11-16-3-2z"),
  bear: ink("#a9744a", oval(-11, -52, 5) + oval(11, -52, 5)) +
    ink("#a9744a", "M-17-2c-8-42 42-42 34 0z") + ink("#a9744a", oval(0, -42, 14, 12)) +
    ink("#f3d9a6", oval(0, -38, 6, 4.5)) + eyes("M-1-39h2") + pen("M-9-45q2-3 4 0M5-45q2-3 4 0") +
    ink("#6f97c9", "M-7-22c-9 24 23 24 14 0z") + ink("#ffc933", "M-8-25H8v4q-3 0-4 5t-4-4l-8-1z") +
    ink("#a9744a", oval(-12, -17, 6, 4.5) + oval(12, -17, 6, 4.5)) +
    ink("#c99868", oval(-17, -4, 6, 7) + oval(17, -4, 6, 7)),
  duck: wake(13) + ink("#f08a2c", "M10-15l7 2-7 2z") +
    ink("#ffe07a", "M-12-10q7 4 14 1c-4-13 14-12 8 0C16 4-12 5-12-10z") +
    pen("M-5-5q4 4 8 0") + eyes("M7-14h0"),
  serpent: wake(44) +
    ink("#f08a2c", "M22-40l-7-2 6-5-2-7 8 2 4-6 3 8zM-12-17l1-9 6 3 5-7 4 7 7-2-1 9z") +
    ink(
      "#63b58a",
      "M-18 0c0-30 34-30 34 0H6c0-15-14-15-14 0zM-36 0q0-9-8-17 19 2 18 17z" +
        "M23 0c6-18-6-30-1-44 4-10 15-8 19-3 14 2 11 14-6 13-2 8 5 18 0 34z",
    ) +
    eyes("M34-44h0") + pen("M36-39q4 3 9 1"),
  fish: wake(9) + ink("#f58f5c", "M-7-8l-7-1 5 8zM-7-7q4-14 18-9-3 12-18 9z") + eyes("M6-14h0"),
  sheep: line("#3b332c", 2.4, "M-7-6v6M6-6v6") + ink(WHITE, puff(0, -13, 12, 8, 9)) +
    ink("#55493f", "M9-21l-4 2 5 1c-1 11 11 10 9 2q-2-7-10-5z") + line(WHITE, 1.6, "M15-16h0") +
    pen("M-6-13q2 3 5 1"),
  owl: ink("#b98a5c", "M-9-26l5 3h8l5-3C18 8-18 8-9-26z") +
    `<path fill="#ffeeb0" d="${oval(-4, -16, 4) + oval(4, -16, 4)}"/>` +
    eyes("M-4-16h0M4-16h0") + pen("M-1-12l1 2 1-2M-5-7l2 2 3-2 3 2 2-2"),
  birds: pen("M-12 0q4-4 7 1 3-5 7-2M6-8q3-3 6 1 2-4 6-2"),
};
