import sharp from "sharp";

const magenta = await sharp({ create: { width: 900, height: 600, channels: 3, background: "#ff00ff" } })
  .jpeg()
  .toBuffer();

/** The options that send a photo with a command. */
export const attach = (bytes = magenta) => ({ files: { picture: { name: "cat.jpg", bytes } } });

/** Whether the message's picture is cut from the photo that `attach` sends. */
export async function showsPhoto(message) {
  const [red, green, blue] = (await sharp(message.attachments[0].bytes).stats()).channels.map(({ mean }) => mean);
  return red > 150 && blue > 150 && green < 80;
}
