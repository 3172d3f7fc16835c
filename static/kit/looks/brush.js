// The strokes that the cards' artwork is made of, as SVG markup.

export const [GOLD, CORAL, GREEN, COTTON] = ["#eeb02c", "#e2603a", "#2c8a57", "#fffaf0"];
export const [SKIN, INK, SUIT] = ["#96592f", "#22160f", "currentColor"];

/** @type {(d: string, fill: string, more?: string) => string} */
export const shape = (d, fill, more = "") => `<path d="${d}" fill="${fill}" ${more}/>`;
/** @type {(d: string, stroke: string, width: number, more?: string) => string} */
export const line = (d, stroke, width, more = "") =>
  shape(d, "none", `stroke="${stroke}" stroke-width="${width}" ${more}`);
/** @type {(d: string, colour: string, size: number) => string} */
export const beads = (d, colour, size) =>
  line(d, colour, size, `stroke-dasharray="0 ${size * 1.15}"`);
