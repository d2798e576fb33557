import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../src/playground/common/command-line.js";
import { ComponentType } from "../../src/playground/common/protocol.js";
import { type Exchange, type Message, Permission, type User } from "../../src/playground/stand-in/index.js";
import { LESSONS } from "../../src/puzzle/method/course.js";
import { QUEUE_SEARCHES } from "../../src/solver/search/rules.js";
import { seededRandom } from "../../test/support/random.js";
import { randomBoard, repeatFor } from "../load/asking.js";
import { idOf } from "../load/history.js";
import { photo, screenshot } from "../load/photos.js";
import { auditAll, gather, keepMoving } from "../load/player.js";
import { type Rig, withRigs } from "../load/rig.js";
import type { BenchOptions } from "../main.js";
import { figure, heading, target } from "../report.js";

const MOVERS = 100;
const EXPLORERS = 30;
const SERVERS = 2_500;
const THINKING_MS = 3_000;
/** A press may be answered with no new message at all. */
const PATIENCE_MS = 20_000;
const SOLVE_MESSAGE = "Solve this board";
const SCREENSHOT = await screenshot();
const random = seededRandom(3);

const any = <Item>(items: readonly Item[]): Item => items[random(items.length)];
const oneOf = (words: string): string => any(words.split(" "));
const size = (): string => oneOf("3 3 3 4 4 4 5 6 10 2x4 3x4 2x6 7x3");
const board = (): string => randomBoard(any([3, 3, 4]));
const SOLVED = "board:8 6 7/2 5 4/3 0 1 moves:LURDRUULDLDRRUULLDDRRULULDDRURD";

/** What an explorer may type. The run fails if the bot has a command that is not here. */
const LINES: readonly (() => string)[] = [
  () => `/puzzle new size:${size()} goal:${oneOf("standard standard blank-first spiral")}`,
  () => `/puzzle new size:${size()} difficulty:${oneOf("easy medium hard")}`,
  () => `/puzzle new size:${size()} picture:photo`,
  () => "/puzzle new board:1 2 3/4 5 6/0 7 8",
  () => `/puzzle ${oneOf("show undo restart resume quit")}`,
  () => `/move ${oneOf("up down left right")}`,
  () => `/move tile number:${1 + random(8)}`,
  () => "/move path moves:RR",
  () => `/hint level:${oneOf("move distance method")}`,
  () => `/solve animate:${oneOf("true false")}`,
  () => `/solve board:${randomBoard(any([3, 4, 5, 10]))} metric:${oneOf("single multi")}`,
  () => `/check ${SOLVED}`,
  () => `/explain board:${board()} heuristic:${oneOf("none manhattan patterns")}`,
  () => `/explain board:${board()} search:${any(QUEUE_SEARCHES)}`,
  () => `/compare board:${board()}`,
  () => any(["/review", `/review ${SOLVED}`]),
  () => any(["/learn", `/learn lesson:${any(LESSONS)}`]),
  () => `/daily size:${oneOf("3 4")}`,
  () => `/race size:${oneOf("3 4 5 10")} minutes:1`,
  () => `/quiz size:${oneOf("3 4")}`,
  () => `/leaderboard period:${oneOf("today week streaks races")}`,
  () => "/stats",
  () => "/help",
  () => "/server photos allowed:true",
  () => `/settings theme:${oneOf("dark light contrast rows text")} language:${oneOf("en fa")}`,
  () => `/settings controls:${oneOf("arrows tiles")} convention:${oneOf("blank tile")}`,
  () => (random(5) ? "/mydata export" : "/mydata delete confirm:true"),
];

export async function run({ long }: BenchOptions): Promise<void> {
  const minutes = long ? 10 : 1;
  heading(`${minutes} min of mixed play: ${MOVERS} who move every 2 s, and ${EXPLORERS} who try everything`);
  const photos = [await photo("12 MP JPEG"), await photo("24 MP progressive JPEG"), await photo("27 MP 16-bit PNG")];
  await withRigs("SQLite", async (newRig) => {
    const rig = await newRig({ guilds: Array.from({ length: SERVERS }, (_, index) => idOf(index)) });
    await rig.start({ settings: { CACHE_DIR: rig.folder, RATE_LIMIT: "" } });
    await play(rig, [photos[0], photos[0], ...photos], minutes * 60_000);
  });
}

async function play(rig: Rig, photos: readonly Buffer[], ms: number): Promise<void> {
  const movers = await gather(rig.discord, MOVERS);
  const record = { used: new Set<string>(), requests: 0, late: 0 };
  const explorers = Array.from({ length: EXPLORERS }, (_, index) => {
    const user = rig.discord.user({ guildId: idOf(index % 5), permissions: Permission.manageServer });
    return new Explorer(user, photos, record);
  });
  const exploring = Promise.all(explorers.map((explorer) => repeatFor(ms, () => explorer.act())));
  const sampling = Promise.all([1, 2, 3, 4, 5].map((fifth) => sleep((ms * fifth) / 5).then(() => rig.usage())));
  const { waits, late } = await keepMoving(movers, exploring);

  const unused = rig.discord.commands.map(({ name }) => name).filter((name) => !record.used.has(name));
  figure("Moves, and other requests", `${waits.length}, ${record.requests}`);
  target("Commands never used", unused.join(", ") || "none", "none", unused.length === 0);
  target("Late acknowledgements", String(late + record.late), "0", late + record.late === 0);
  const { lostSent } = await auditAll(movers);
  target("Moves lost", String(lostSent), "0", lostSent === 0);
  figure("Resident memory at each fifth", `${(await sampling).map(({ rssMb }) => rssMb.toFixed(0)).join(", ")} MB`);
  await rig.reportPeak("Peak memory");
}

/** Types any command, or uses any control under one of the channel's latest messages. */
class Explorer {
  constructor(
    private readonly user: User,
    private readonly photos: readonly Buffer[],
    private readonly record: { used: Set<string>; requests: number; late: number },
  ) {}

  async act(): Promise<void> {
    await sleep(random(2 * THINKING_MS));
    const message = any(
      this.user
        .messages()
        .filter(({ components }) => components.length > 0)
        .slice(-3),
    );
    if (random(2 * LINES.length) === 0) return this.follow(this.askAboutPicture());
    if (!message || random(2)) return this.follow(this.type(any(LINES)()));
    try {
      await this.follow(this.use(message));
    } catch (error) {
      // Discord's client would not have sent it: the control is disabled, or its message has just gone.
      if (!(error instanceof InputError)) throw error;
    }
  }

  private type(line: string): Exchange {
    const files = line.includes("picture:") ? { picture: { name: "photo", bytes: any(this.photos) } } : undefined;
    const exchange = this.user.type(line, { files });
    this.record.used.add(line.slice(1).split(" ")[0]);
    return exchange;
  }

  private askAboutPicture(): Exchange {
    this.record.used.add(SOLVE_MESSAGE);
    const bytes = any([SCREENSHOT, SCREENSHOT, this.photos[0]]);
    return this.user.useOn(this.user.post("", [{ name: "shot.png", bytes }]), SOLVE_MESSAGE);
  }

  private use(message: Message): Exchange {
    const { type, custom_id: id, options = [] } = any(message.components.flatMap((row) => row.components));
    return type === ComponentType.select
      ? this.user.select(message, id ?? "", [any(options).value])
      : this.user.press(message, id ?? "");
  }

  private async follow(exchange: Exchange): Promise<void> {
    this.record.requests++;
    await exchange.acknowledged.catch(() => this.record.late++);
    const form = await exchange.form().catch(() => undefined);
    if (form)
      return this.follow(this.user.submit(form, { [form.components[0].component.custom_id]: oneOf("U D 7 50000") }));
    await Promise.race([exchange.answered.catch(() => {}), sleep(PATIENCE_MS, undefined, { ref: false })]);
  }
}
