// Names, as the history pages show them.
import { h } from "../../kit/dom.js";
import { nameOf } from "../../kit/i18n.js";

export const nameElement = (/** @type {{name: string | null}} */ player) =>
  h("bdi", {}, nameOf(player));
