export const settings = {
  title: "Your settings",
  saved: "Saved. Your settings are now:",
  how: "Choose below, or type `/settings` with any of these options:",
  names: { convention: "Directions", language: "Language", controls: "Controls", theme: "Theme" },
  convention: { blank: "up moves the blank up", tile: "up moves a tile up" },
  /** This language's own name. */
  language: "English",
  controls: { arrows: "a cross of arrows", tiles: "tiles to tap, up to 5x4" },
  theme: {
    dark: "dark tiles",
    light: "light tiles",
    contrast: "high contrast",
    rows: "a colour for each row",
    text: "text only, for screen readers",
  },
};

export const data = {
  exported: "This file holds all that we store about you. Its moves name where the blank goes.",
  confirm:
    "This deletes all of your games, photos, rankings, streaks and settings, and cannot be undone. To keep them, do nothing.",
  deletedSoon:
    "Your data is deleted, and the bot can no longer reach it. Its last traces are still in the database's files, and go by themselves within the hour, or when a backup under way has ended. Messages already posted in Discord stay there.",
  deleted: "Everything that we stored about you is deleted. Messages already posted in Discord stay there.",
};

export const help = {
  topics: {
    start: {
      title: "Getting started",
      body: [
        "Slide tiles into the gap, called the blank, until they are in order.",
        "- `/puzzle new` deals a board. Press its arrows, and 💡 when you are stuck.",
        "- `/learn` teaches you to solve any board.",
        "- `/daily`, `/race` and `/quiz` are for playing with others.",
        "- The menu below has the rest.",
      ],
    },
    moving: {
      title: "Moving and games",
      body: [
        "- Each arrow names the tile that it slides. If they feel backwards, 🔄 reverses them.",
        "- ⌨️ and `/move path` take many moves at once: `RDLU`, `R2 D`, `up left`, or tile numbers such as `5 8`.",
        "- `/move up`, `down`, `left`, `right` and `tile` slide along one row or column.",
        "- ↩️ takes a move back, and its slides count as moves. ⏮️ starts the same board again.",
        "- `/puzzle show` brings your board down the channel, `resume` returns to an unfinished game, and `quit` ends one.",
        "- `/puzzle web` or 🎮 opens your game in a browser, where tiles move at once, if this bot's host offers that.",
        "- `/settings` has directions, tiles to tap, themes and language.",
      ],
    },
    boards: {
      title: "Typing boards and goals",
      body: [
        "- Type a `board` row by row, with `/` between rows and `0` for the blank: `4 1 3/7 2 6/0 5 8`. Most other forms work too, such as `413726058` or a pasted grid.",
        "- A `goal` is the order to finish in. `standard` is `1 2 3/4 5 6/7 8 0`, `blank-first` is `0 1 2/3 4 5/6 7 8`, and `spiral` is `1 2 3/8 0 4/7 6 5`. Any board can be a goal.",
        "- Only half of all boards can reach a given goal. If yours cannot, you are offered one that it can.",
        "- A `size` is width by height, from `2x2` to `10x10`.",
        "- `/puzzle new` also takes a `difficulty`, a `picture` to cut into tiles, and `private`.",
      ],
    },
    solving: {
      title: "Hints, lessons and the solver",
      body: [
        "- `/hint` gives the next move of a shortest solution, and ▶️ or its own arrows play it. With `level:method` it gives the next step as a person would solve it.",
        "- `/learn` is a short course in that method, and `/review` shows where a game lost moves.",
        "- `/solve` gives the whole path, and `/check` judges one of yours, or a Slidysim link. Optimal means that none is shorter, and is said only with proof.",
        "- Stuck in another app? `/solve picture:` reads a screenshot, as does **Solve this board** under Apps in a message's menu. 👣 leads you through the taps.",
        "- `/explain` shows A\\* at work, and `/compare` runs seven searches side by side.",
        "- Only you see these, until you press Share.",
      ],
    },
    together: {
      title: "Playing with others",
      body: [
        "- `/daily` is today's board, the same for everyone. Until you review it, you may try again for fewer moves. `/leaderboard` ranks this server, and `/stats` has your own results.",
        "- `/race` opens a race on one board for the channel, or a duel with an `opponent`. The fastest wins, or with `rules:fewest` the fewest moves. `/leaderboard period:races` counts wins.",
        "- `/quiz` asks the channel which move starts a shortest path. Everyone gets one answer.",
        "- Help with such a board costs your rank, even before you join. A button or a command with no `board` warns you first. Following the answer about a nearby board counts too.",
        "- `/server daily at:09:00 timezone:Europe/London` posts the daily and its results in a channel every day. It takes Manage Server.",
        "- Whoever manages a server can keep photo boards out of it with `/server photos`. 🚫 takes the photo off a posted board, for its player or a moderator.",
      ],
    },
    examples: { title: "An example of each command", body: ["Copy one, and change what you like."] },
  },
  privacy: (days: number): string =>
    `**Privacy**\nWe keep your Discord id, settings, games, puzzle photos, recent answers, web sessions, your part in recent races and quizzes, and the servers where you ran \`/daily\`, with your name wherever one of those shows it. Unfinished games go after ${days} idle days; finished ones stay until you delete them. \`/mydata export\` shows it all, and \`/mydata delete\` removes it.`,
  contact: (address: string): string => `Report a problem: ${address}`,
  noContact: "To report a problem, ask whoever added this bot.",
};
