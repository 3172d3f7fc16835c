// The paths of the icons that both the lobby and the menu show.
export const BELL = "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 3h4";
export const PEOPLE = "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-8 14-8 14 0m0-16c4 1 4 6 0 7m3 4q3 1 3 5";
