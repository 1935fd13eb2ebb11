// What is built or afloat along the journey, and what is in its sky. Each has its foot at 0,0.

import { glow, ink, line, oval, pen, puff, put, wash } from "./pen.js";

const [WALL, ROOF, WOOD, STONE] = ["#fff8e6", "#c9503a", "#b07d4c", "#f6e3d6"];
const RUNGS = "M-6 0L4-48M6 0l9-48M-4-9H7M-2-19H9M0-29h11M2-39h11";

/** @type {(radius: number, y: number) => string} */
const halo = (radius, y) => `<circle stroke="none" fill="url(#map-glow)" cy="${y}" r="${radius}"/>`;

export const BUILDINGS = {
  cottage: line("#ffffffcc", 4, "M30-106c-10-8 10-9 4-18") + ink("#b8674a", "M23-70v-31h14v31z") +
    ink(WALL, "M-46-54h92l2 54h-96z") +
    ink(ROOF, "M-58-45q16-20 22-46 36-5 72 0 6 26 22 46-22 3-40-2-18-13-36 0-18 5-40 2z") +
    pen(
      "M-34-79q5 6 10 0 5 6 10 0M14-80q5 6 10 0 5 6 10 0M-44-61q5 6 10 0 5 6 10 0" +
        "M24-62q5 6 10 0 5 6 10 0",
    ) +
    glow(oval(0, -70, 7) + "M-38-36h18v17h-18zM20-36h18v17H20z") +
    ink("#3e6b8f", "M-11 0v-27c0-15 22-15 22 0V0z") + glow(oval(6, -16, 1.8)) +
    pen("M0-77v14M-7-70H7M-29-36v17M-38-28h18M29-36v17M20-28h18") +
    put("roses -38 3 .9, roses 39 3 -.9"),
  fence: ink(WALL, "M-20-14h40v4h-40z") +
    ink(WALL, [-18, -8, 2, 12].map((x) => `M${x} 0v-18l3-4 3 4V0z`).join("")),
  patch: ink("#9a6c47", "M-48-46q52-5 100 0l8 46q-58 6-116 0z") +
    line("#7a5334", 3, "M-44-30h92M-50-7H54") +
    put(
      [-36, -12, 12, 36].map((x) => `cabbage ${x + 2} -28, carrot ${x - 6} -6, carrot ${x + 7} -6`)
        .join(),
    ),
  scarecrow: line("#7a5334", 3, "M0 0v-30") + line("#e8b53c", 4, "M-25-35h50") +
    ink("#6f97c9", "M-20-40h40v9H8l3 17h-22l3-17h-12z") + ink("#f3d9a6", oval(0, -47, 8)) +
    ink("#e8b53c", "M-14-50l8-4q5-13 12 0l8 2z") + pen("M-3-47v1M3-47v1M-3-43q3 2 6 0M0-36v19"),
  washing: line("#7a5334", 2.6, "M-46 0v-48M46 0v-48") + pen("M-46-45q46 14 92 0") +
    ink("#ec6f8c", "M-35-42l21 3 5 8-6 2-1 13-19-2 1-13-6-3z") +
    ink(WALL, "M-3-38l20-1q0 14 4 25-10 4-21 1z") + line("#6f97c9", 2, "M1-20l17-1M0-25l17-1") +
    ink("#ffc933", "M27-40l7-2 1 13q9 5 2 7l-8-3z"),
  ladder: line("#232b1c", 4, RUNGS) + line("#f3d9a6", 2, RUNGS),
  swing: pen("M-7-44v34M7-44v34") + ink(ROOF, "M-11-11h22v4h-22z"),
  basket: put("fruit -6 -10, fruit 6 -10, fruit 0 -13") + ink("#dcae68", "M-13-12h26L9 0H-9z") +
    pen("M-11-6h22M-4-12V0M4-12V0"),
  hive: ink(WOOD, "M-13 0v-7h-6v-4h38v4h-6v7H9v-7H-9v7z") +
    ink("#efbd55", "M-16-11c-3-44 35-44 32 0z") +
    pen("M-16-19q16 3 32 0M-14-27q14 3 28 0M-11-35q11 2 22 0") +
    ink("#4a3626", "M-4-11c0-9 8-9 8 0z"),
  comb: [[0, 0], [21, 0], [42, 0], [10.5, -18], [31.5, -18], [10.5, 18]].map(([x, y], index) =>
    ink(index % 2 ? "#ffe07a" : "#f5ad2e", `M${x} ${y - 12}l10.5 6v12l-10.5 6-10.5-6v-12z`)
  ).join(""),
  raft: ink(WOOD, "M-21-7h42l4 10h-50z") + pen("M-11-7l-2 10M0-7V3M11-7l2 10"),
  ripple: line("#f2fbffbb", 1.3, "M-8 0q4 4 8 0 4 4 8 0"),
  island: wash("#ffffff55", oval(0, 6, 44, 27)) +
    ink("#f3dfa8", "M-37 4c-2-20 22-26 39-25s38 9 35 27-25 22-40 21-32-7-34-23z") +
    wash("#9fcb72", puff(0, 0, 28, 16, 11)),
  lighthouse: halo(38, -64) + ink(WALL, "M-13 0l5-56H8l5 56q-13 4-26 0z") +
    ink(
      ROOF,
      "M-11.5-16l1-11 20-5 1 11zM-9.5-39l1-10 16.5-4 1 10zM-11-70L0-81l11 11zM-11-58h22v3h-22z",
    ) +
    glow("M-7-70H7v12H-7zM-3 1v-8q3-5 6 0v8z"),
  boat: ink(WALL, "M2-58q22 18 24 42H2z") + ink("#ec6f8c", "M-2-50q-14 14-20 34h20z") +
    pen("M0-10v-54") +
    ink("#ffc933", "M0-66l11 3-11 4z") + ink(ROOF, "M-27-11h56L19 1h-38z") +
    put("ripple -14 3, ripple 14 3"),
  hill: ink("#86bb78", "M-60 0C-36-8-30-44 0-44S36-8 60 0") +
    line("#c4e2a0", 3, "M-24-27q9-12 22-12") + put("tuft 14 -18, tuft -12 -8, tuft 30 -4"),
  windmill: ink(WALL, "M-17 0l6-46h22l6 46q-17 4-34 0z") + ink(ROOF, "M-14-45q14-28 28 0z") +
    glow("M-5 1v-11q5-8 10 0V1z") +
    [25, 115, 205, 295].map((angle) =>
      `<g transform="translate(0 -48) rotate(${angle})">${
        ink("#f3d9a6", "M0 0v-38h11v29H0") + pen("M0-31h11M0-24h11M0-17h11")
      }</g>`
    ).join("") + ink(WOOD, oval(0, -48, 3)),
  balloon: pen("M-7-19l3 11M7-19L4-8") + ink(WOOD, "M-6-9H6L5 0H-5z") +
    ink(ROOF, "M-7-19C-52-76 52-76 7-19z") + ink("#ffe9a8", "M-3-19C-24-76 24-76 3-19z"),
  stones: ink("#c9c8c0", "M-14 0l1-19h7L-5 0zM5 0l1-19h7l2 19zM-17-19l1-7 32-1 1 8z"),
  lamp: halo(32, -37) + line("#3b332c", 2.6, "M0-28V0M-4 0h8") + glow("M-7-43H7L5-29H-5z") +
    `<path stroke="none" fill="#f0661c" d="M0-41c7 11-7 11 0 0"/>` +
    ink("#4a4034", "M-9-43l9-8 9 8z"),
  firefly: halo(8, 0) + `<circle r="1.3" stroke="none" fill="#fff3bd"/>`,
  tent: ink(WALL, "M-24 0l3-24h42l3 24z") + halo(24, -8) + glow("M-9 0q8-10 9-22Q1-10 9 0z") +
    ink("#e8607c", "M0-50q8 18 26 26-6 7-13 1-6 6-13 0-7 6-13 0-7 6-13-1 18-8 26-26v-9l11 3-11 3"),
  tower: ink(STONE, "M-15 0l1-82h28l1 82q-15 4-30 0z") + wash("#7a5a9a33", "M7 1v-83h7l1 82z") +
    ink("#d9587a", "M-20-80q14-16 20-42 6 26 20 42-20 6-40 0z") + glow("M0-122v-14l15 4-15 5") +
    `<g transform="translate(0 -58)">${halo(20, 0)}</g>` +
    glow("M-4-52v-10q4-8 8 0v10zM-3-24v-8q3-6 6 0v8z") +
    pen("M-11-42h7M4-13h7M-10-8h6"),
  castle: halo(150, -80) + put("tower 0 -62 1.15, tower -44 -36 .95, tower 44 -42 .95") +
    ink(STONE, `M-76 0v-62${"h9v7h7v-7".repeat(9)}h8V0z`) + put("tower -82 3 .95, tower 82 3 .95") +
    ink("#cdb5b8", "M-24 0v-24c0-32 48-32 48 0V0z") + glow("M-17 0v-23c0-24 34-24 34 0V0z") +
    pen("M-8-39v14M0-41v16M8-39v14M-16-30h32M-62-14h9M52-18h9M-64-46q19 14 38 0M26-46q19 14 38 0") +
    glow(
      [-57, -45, -33, 33, 45, 57].map((x) => oval(x, Math.abs(x) === 45 ? -35 : -38, 3, 4)).join(
        "",
      ),
    ) +
    put("lamp -34 4 .6, lamp 34 4 .6"),
  firework: halo(30, 0) + `<g stroke="#ffe9a8" stroke-linecap="butt" stroke-dasharray="1 5.25">
    <circle r="16" stroke-width="9" pathLength="75"/></g>`,
  cloud: wash("#ffffffdd", "M-24 0c-9-1-7-13 3-12 2-13 22-14 26-3 10-5 17 2 15 6 9 0 9 9 2 9z"),
  sun: halo(36, 0) + `<path stroke="none" fill="#ffe9a0" d="${oval(0, 0, 15)}"/>`,
};
