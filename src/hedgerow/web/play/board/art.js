// The pen-and-ink pictures that all boards use, in squares of 100 units. board.css colours them.

const LANTERN = `
  <circle class="halo" cx="50" cy="51" r="25"/>
  <path class="rays" d="M27 51h6M67 51h6M32 36l4 3M68 36l-4 3M32 67l4-3M68 67l-4-3"/>
  <path class="pen" fill="none" d="M45 33a5 6 0 1 1 10 0"/>
  <path class="pen glass" d="M39 42h22l-3 24H42z"/>
  <path class="flame" d="M50 46c3 5 5 8 5 11a5 5 0 0 1-10 0c0-3 2-6 5-11z"/>
  <path class="pen iron" d="M36 42l9-9h10l9 9zM40 66h20l2 5H38z"/>`;

const COTTAGE = `
  <path class="pen" fill="#b8674a" d="M60 33V17h8v22z"/>
  <path class="smoke" d="M64 12c-5-4 5-5 2-9"/>
  <path class="pen" fill="#fff8e6" d="M27 48h46l1 30H26z"/>
  <path class="pen" fill="#c2472f" d="M19 52C27 44 40 24 50 20c10 4 23 24 31 32-16-3-46-3-62 0z"/>
  <path class="pen fine" fill="none" d="M44 33l-3 5M52 30v6M59 36l3 5M36 43l-2 3M47 41v5M55 42l1 4"/>
  <path class="pen" fill="#3e6b8f" d="M33 78V64a6 6 0 0 1 12 0v14z"/>
  <path class="pen" fill="#ffd34e" d="M53 57h14v12H53z"/>
  <path class="pen fine" d="M60 57v12M53 63h14M42 69v1"/>`;

export const ARTWORK = `
  <g id="lantern">${LANTERN}</g>
  <g id="cottage"><g transform="translate(8 9) scale(0.84)">${COTTAGE}</g></g>
  <pattern id="hedge" width="300" height="300" patternUnits="userSpaceOnUse">
    <rect x="-1" y="-1" width="302" height="302"/>
    <image width="300" height="300" href="${new URL("hedge.svg", import.meta.url)}"/>
  </pattern>`;
