// The strokes that the cards' artwork is made of, as SVG markup.

export const GOLD = "#eeb02c";
export const CORAL = "#e2603a";
export const GREEN = "#2c8a57";
export const COTTON = "#fffaf0";
export const SKIN = "#96592f";
export const INK = "#22160f";
export const SUIT = "currentColor";

/** @type {(d: string, fill: string, more?: string) => string} */
export const shape = (d, fill, more = "") => `<path d="${d}" fill="${fill}" ${more}/>`;
/** @type {(d: string, stroke: string, width: number, more?: string) => string} */
export const line = (d, stroke, width, more = "") =>
  shape(d, "none", `stroke="${stroke}" stroke-width="${width}" ${more}`);
/** @type {(d: string, colour: string, size: number) => string} */
export const beads = (d, colour, size) =>
  line(d, colour, size, `stroke-dasharray="0 ${size * 1.15}"`);
