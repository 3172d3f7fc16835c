/** @type {import("../types.js").Look} */
export const look = { cloth: "tibeb", figures: {} };
