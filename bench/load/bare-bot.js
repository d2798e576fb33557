import { readFileSync } from "node:fs";
import { Events } from "discord.js";
import { createClient } from "../../dist/src/bot/client.js";
import { loadSettings } from "../../dist/src/runtime/settings.js";

// The yardstick: our built client and our requests, with one fixed message and no game behind it.
const { content, components: rows, description, picture } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const components = rows.map((row) => ({ toJSON: () => row }));
const bytes = Buffer.from(picture, "base64");
const previous = new Map();
const settings = loadSettings();
const client = createClient(settings, console);

client.on(Events.InteractionCreate, async (interaction) => {
  const message = { content, components, files: [{ attachment: bytes, name: "board.png", description }] };
  const old = previous.get(interaction.user.id);
  previous.set(interaction.user.id, interaction.webhook);
  if (interaction.isButton()) return interaction.update(message);
  await interaction.reply(message);
  await old?.deleteMessage("@original");
});
client.once(Events.ClientReady, () => console.log('"Ready"'));
await client.login(settings.DISCORD_TOKEN);
