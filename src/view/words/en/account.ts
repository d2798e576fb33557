export const settings = {
  title: "Your settings",
  saved: "Saved. Your settings are now:",
  how: "Change one with an option, such as `/settings theme:light`.",
  convention: { blank: "directions name where the blank goes", tile: "directions name where the tile goes" },
  /** This language's own name. */
  language: "English",
  controls: { arrows: "a cross of arrows", tiles: "a grid of tiles to tap, on boards up to 5 wide and 4 high" },
  theme: {
    dark: "dark tiles",
    light: "light tiles",
    contrast: "high contrast",
    rows: "a colour for each row",
    text: "no pictures, for screen readers",
  },
};

export const data = {
  exported: "This file holds all that we store about you. Its moves name where the blank goes.",
  confirm:
    "This deletes all of your games, photos, rankings, streaks and settings, and cannot be undone. To keep them, do nothing.",
  deleted: "Everything that we stored about you is deleted. Messages already posted in Discord stay there.",
};

export const help = {
  guide: [
    "### Slidewise",
    "Slide the tiles into order, in as few moves as you can.",
    "**Play**",
    "- `/puzzle new` deals a board. Choose a `size` up to 10x10, a `difficulty`, your own `board` or a `picture`.",
    "- Use the buttons, or `/move` with a direction, a `tile` or a `path`.",
    "- `/puzzle show`, `undo`, `restart`, `resume` and `quit` manage the game.",
    "- `/daily` is today's board, the same for everyone. See `/leaderboard` and `/stats`.",
    "**Learn**",
    "- `/hint` gives the next optimal move, and `/solve` the whole path.",
    "- `/check` judges a solution, and `/review` shows where a game lost moves.",
    "- `/explain` shows A* at work.",
    "**Settings**",
    "- `/settings` sets directions, controls, theme and language.",
  ].join("\n"),
  privacy: (days: number): string =>
    `**Privacy**\nWe keep your Discord id, settings, games, puzzle photos, recent answers, and the servers where you ran \`/daily\`. Unfinished games go after ${days} idle days; finished ones stay until you delete them. \`/mydata export\` shows it all, and \`/mydata delete\` removes it.`,
  contact: (address: string): string => `Report a problem: ${address}`,
  noContact: "To report a problem, ask whoever added this bot.",
};
