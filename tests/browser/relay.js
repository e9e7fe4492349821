// A loopback relay that can go silent as a sleeping phone's network does: nothing passes, and nothing closes.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function relayTo(url) {
  const sockets = [];
  let isSilent = false;
  const server = createServer((near) => {
    const ends = isSilent ? [near] : [near, connect(new URL(url).port, "127.0.0.1")];
    for (const end of ends) end.on("error", () => {}).setNoDelay();
    sockets.push(...ends);
    if (!isSilent) near.pipe(ends[1]).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    silence() {
      isSilent = true;
      for (const socket of sockets) socket.unpipe().pause();
    },
    /** For new connections. The old ones stay dead. */
    restore() {
      isSilent = false;
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
