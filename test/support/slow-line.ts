import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A line to a loopback `port`, on which everything takes `ms` each way. `cut` breaks it until `mend`. */
export async function slowLine(port, ms) {
  const sockets = new Set();
  let isCut = false;
  const relay = (from, to) => {
    sockets.add(from);
    from.on("data", (data) => setTimeout(() => to.write(data), ms));
    from.on("close", () => setTimeout(() => to.destroy(), ms));
    from.on("error", () => {});
  };
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const close = () => {
    cut();
    server.close();
  };
  return { port: server.address().port, cut, close, mend: () => (isCut = false) };
}
