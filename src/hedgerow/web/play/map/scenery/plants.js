// What grows along the journey. Each drawing has its foot at 0,0.

import { ink, line, oval, pen, puff, put, wash } from "./pen.js";

/** @param {string} colour */
const tree = (colour) =>
  wash("#00000018", oval(0, 0, 19, 4)) +
  ink("#94643c", "M-8 0q5-6 4-26h8q-1 20 5 26-8 2-17 0z") +
  ink(colour, puff(0, -42, 24, 20, 10)) +
  wash("#ffffb044", puff(-5, -48, 14, 10, 7)) +
  pen("M-16-36q3 4 7 2M5-29q5 2 8-2M8-49q4-1 6 3M-1-5v-8");

/** @type {(petal: string, heart: string, count: number) => string} */
const flower = (petal, heart, count) =>
  line("#3f7139", 1.8, "M0 0q2-10 0-20") +
  ink("#6fa650", "M1-3q0-9 9-9 0 8-9 9M0-5q-8 0-8-7 8 0 8 7") +
  ink(petal, puff(0, -23, 6, 6, count)) + ink(heart, oval(0, -23, count / 3));

export const PLANTS = {
  tuft: line("#2f5a2a77", 1.1, "M-3 0l-2-4M0 0v-6M3 0l2-4"),
  speck: wash("#fffdf2", puff(0, 0, 2, 2, 5)) + wash("#f0ac2b", oval(0, 0, 1.2)),
  clover: wash("#e0708e", puff(0, 0, 1.8, 1.8, 5) + puff(7, 3, 1.3, 1.3, 5)),
  leaf: wash("#d9803a", "M-4 1q2-7 9-4-2 7-9 4"),
  tree: tree("#7cb056"),
  blossom: tree("#f7c1cb") + line("#fffdf2", 3, "M-13-46h0M0-38h0M3-55h0M16-39h0M-6-28h0"),
  fruit: ink("#dc4430", "M0-6c6-3 5 6 0 6s-6-9 0-6l1-2"),
  apple: tree("#659f4c") + put("fruit -13 -41 .8, fruit 0 -33 .8, fruit 1 -51 .8, fruit 16 -36 .8"),
  pear: tree("#e3a542") + line("#b9532b", 4, "M-13-45v1M0-38v1M2-55v1M16-40v1"),
  fir: ink("#7a5334", "M-3 0v-9h6v9z") +
    ink(
      "#43806a",
      "M0-56q5 12 12 18l-5 1q4 9 11 13l-6 1q4 9 11 13-23 8-46 0 7-4 11-13l-6-1" +
        "q7-4 11-13l-5-1q7-6 12-18z",
    ) + pen("M-3-36l-2 4M4-25l3 5M-7-18l-3 5"),
  bush: ink("#6c9a50", puff(0, -9, 15, 9, 8)) + wash("#9cc470", puff(-3, -13, 8, 4, 6)) +
    pen("M3-5q4 2 7-2"),
  roses: put("bush 0 0") + line("#f59aaa", 5, "M-9-8h0M0-15h0M9-11h0M0-4h0"),
  daisy: flower("#fffdf2", "#f5b92e", 8),
  poppy: flower("#e5533c", "#3b2c2c", 5),
  cornflower: flower("#7f9fe6", "#fff2b8", 6),
  sunflower: flower("#ffc933", "#7a4a26", 11),
  tulip: line("#3f7139", 1.8, "M0 0v-12M-5-7l5 7 5-8") +
    ink("#ec6f8c", "M-5-21l3 3 2-4 2 4 3-3q1 10-5 10t-5-10z"),
  lavender: line("#3f7139", 1.2, "M-6-12L0 0v-16M0 0l7-12") +
    line("#8d6cc4", 4, "M-6-12l-4-9M0-16v-11M7-12l4-9", "0 3.2"),
  cabbage: ink("#8cc58a", puff(0, -6, 7, 5, 6)) + ink("#d3ebb0", oval(0, -7, 4)),
  carrot: line("#7fc254", 2.2, "M-4-14l4 8v-10M0-6l5-8") + ink("#f08a2c", "M-3 0q-2-7 3-7t3 7z"),
  pumpkin: ink("#f08a2c", oval(0, -8, 11, 8)) + pen("M-2-16q-7 8 0 16M2-16q7 8 0 16") +
    line("#3f7139", 2.5, "M0-16l2-4"),
  toadstool: ink("#fff4dc", "M-3 0l1-9h4l1 9z") +
    ink("#dc4430", "M-10-8c1-13 19-13 20 0q-10 3-20 0z") +
    line("#fffdf2", 2.6, "M-4-11h0M1-14h0M5-10h0"),
  reeds: line("#3f7139", 1.5, "M-2 0q0-14-5-24M1 0l2-30M4 0q1-12 8-17M-4 0q-2-9-8-12") +
    line("#7a4a26", 4, "M-5-19l-2-6M3-23v-7"),
  lily: ink("#79b563", "M0 0l9 4c-22 6-28-10-9-10 9 0 14 4 12 7z") +
    ink("#fbc9d6", "M-3-1q-6-2-6-8l4 2 2-5 3 5 4-2q-1 7-7 8z"),
};
