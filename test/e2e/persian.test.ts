import { describe, expect, it } from "vitest";
import { startWorld } from "../support/bot.js";
import { ARROWS, boardIn, buttonOn, buttonsOf, lettersIn } from "../support/chat.js";
import { cardShowing, roundWorld, solutionOf } from "../support/rounds.js";

const SIX_AWAY = "4 1 3/7 2 6/0 5 8";
const PERSIAN = /\p{Script=Arabic}/u;

async function inPersian(options) {
  const world = await startWorld(options);
  await world.player.say("/settings language:fa");
  return world;
}

/** Latin words that are neither set off as left-to-right text nor the bot's name. */
function untranslated(message) {
  const choices = buttonsOf(message).flatMap(({ options = [] }) => options);
  const text = [
    message.content,
    ...[...buttonsOf(message), ...choices].flatMap((each) => [each.label, each.description, each.placeholder]),
  ];
  const descriptions = message.attachments.map(({ description }) => description);
  return [...text, ...descriptions]
    .join("\n")
    .replace(/```.*?```|[\u2066\u2068].*?\u2069|`[UDLR]+`|Slidewise|Slidysim|: English|For English.*?`.*?`/gs, "")
    .match(/[a-z]{2,}/gi);
}

describe("in Persian", () => {
  it("/help in English points to it, in Persian, and back", async () => {
    const { player } = await startWorld({ env: { CONTACT_URL: `https://example.org/${"a".repeat(280)}` } });
    const lines = (await player.say("/help")).content.split("\n");
    expect(lines.filter((line) => PERSIAN.test(line))).toEqual([expect.stringContaining("`/settings language:fa`")]);
    await player.say("/settings language:fa");
    expect((await player.say("/help")).content).toContain("`/settings language:en`");
  });

  it("every reply, button and alt text is translated", async () => {
    const { player, discord } = await inPersian();
    const replies = [];
    discord.on("message", (message) => message.loading || message.deleted || replies.push(message));
    const lines = `/help; /settings; /stats; /move up; /puzzle new; /puzzle new board:112345678; /puzzle new size:99
      /solve board:281463075; /solve board:123450; /puzzle new board:${SIX_AWAY}; /move down; /move tile number:3
      /move path moves:DDLUUL; /move path moves:xyz; /hint; /hint level:distance; /solve; /solve animate:true; /explain
      /check board:${SIX_AWAY} moves:UURRLDDR; /check board:${SIX_AWAY} moves:UUU; /move path moves:UURRLDDR; /review
      /stats; /daily; /hint; /puzzle quit; /puzzle resume; /leaderboard; /leaderboard period:week; /leaderboard period:streaks; /mydata export
      /mydata delete; /settings theme:text controls:tiles; /puzzle new size:6; /puzzle new goal:spiral; /explain
      /compare board:${SIX_AWAY}; /explain search:bfs; /explain order:x`;
    for (const line of lines.split(/[;\n]/)) await player.say(line.trim());
    expect(replies.length).toBeGreaterThanOrEqual(35);
    for (const reply of replies) {
      expect([PERSIAN.test(reply.content), untranslated(reply)], reply.content).toEqual([true, null]);
      // Beside a Persian digit it would read as a zero.
      expect(reply.content).not.toMatch(/· \p{Script=Arabic}/u);
    }
  });

  it.each(["dark", "text"])("so are races, duels and quizzes, in the %s theme", async (theme) => {
    const { ann, bob, discord, pass } = await roundWorld();
    const replies = [];
    await ann.say(`/settings language:fa theme:${theme}`);
    await bob.say("/settings language:fa");
    discord.on("message", (message) => message.loading || message.deleted || replies.push({ ...message }));
    const [race, duel, quiz] = [
      await ann.say("/race rules:fewest"),
      await ann.say("/race opponent:@Bob"),
      await ann.say("/quiz"),
    ];
    for (const card of [race, duel]) {
      await bob.say(`/move path moves:${await solutionOf(await bob.tap(card, "🏁"), 1)}`);
      await ann.tap(card, "🏁");
      await ann.insist("/hint");
      await ann.say("/puzzle quit");
      await ann.tap(card, "📊");
    }
    await bob.tap(quiz, buttonsOf(quiz).find(({ disabled }) => !disabled).emoji.name);
    for (const line of ["/review", "/quiz size:5", "/race opponent:@Bob"]) await bob.say(line);
    pass(600);
    for (const card of [race, quiz]) await bob.tap(card, "📊");
    for (const card of [race, duel]) await cardShowing(ann, card, /🥇/);
    await cardShowing(ann, quiz, /✅/);
    await ann.say("/leaderboard period:races");
    for (const reply of replies) {
      expect([PERSIAN.test(reply.content), untranslated(reply)], reply.content).toEqual([true, null]);
    }
  });

  it("boards, commands and moves can be copied and used", async () => {
    const { player } = await inPersian();
    const board = await player.say(`/puzzle new board:${SIX_AWAY}`);
    expect(boardIn(board)).toBe(SIX_AWAY);
    expect(Object.values(ARROWS).map((arrow) => buttonOn(board, arrow) !== undefined)).not.toContain(false);
    expect((await player.say("/hint")).content.match(/`.*?`/g)).toEqual(["`/move up`"]);
    const solution = await player.say("/solve");
    expect([lettersIn(solution), solution.content.match(/`/g).length]).toEqual(["UURDDR", 2]);
    const [short, position] = solution.content.match(/\u2066.*?\u2069/g);
    const checked = await player.say(`/check board:${position} moves:${short}`);
    expect([boardIn(checked), checked.content]).toEqual([SIX_AWAY, expect.stringContaining("✅")]);
  });

  it("the longest replies fit a message", async () => {
    const clock = { now: Date.now() };
    const { player, discord } = await inPersian({ clock, env: { SOLVE_SECONDS: "0.1" } });
    for (const size of [3, 4]) {
      const letters = lettersIn(await player.say(`/solve board:${boardIn(await player.say(`/daily size:${size}`))}`));
      for (let rival = 0; rival < 11; rival++) {
        const other = discord.player({ id: `${10n ** 19n + BigInt(rival)}` });
        await other.say(`/daily size:${size}`);
        await other.say(`/move path moves:${letters}`);
      }
    }
    for (const period of ["today", "week"]) {
      expect((await player.say(`/leaderboard period:${period}`)).content.match(/Player/g)).toHaveLength(20);
    }
    for (const size of [7, 8, 9, 10]) {
      await player.say(`/puzzle new size:${size} difficulty:hard goal:spiral`);
      expect((await player.tap(await player.say("/solve"), "📣")).ephemeral).toBe(false);
    }
  });
});
