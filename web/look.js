// Who is at a table, asked before joining it.

import { socketFor } from "./site.js";

const PATIENCE = 6000;

/** Without `people`, `why` is the refusal: `no_night` from a host of one match. @typedef {{ people?: import("./bulletins.js").Person[], why?: string }} Sight */

/** On a socket of its own, since a host soon closes one that has no seat. @param {string} code @returns {Promise<Sight>} */
export function look(code) {
  const socket = socketFor(code);
  return new Promise((resolve) => {
    const end = (/** @type {Sight} */ sight) => {
      resolve(sight);
      socket.close();
    };
    socket.onclose = () => end({ why: "unreachable" });
    setTimeout(() => end({ why: "unreachable" }), PATIENCE);
    socket.onopen = () => socket.send(JSON.stringify({ look: { code } }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.look || message.why) end(message.look ?? { why: message.why });
    };
  });
}
