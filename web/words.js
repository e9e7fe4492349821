// What several screens put into words.

import { tr } from "./language.js";

/** "three 4s". @param {{ quantity: number, face: number }} bid */
export function inWords({ quantity, face }) {
  const spelt = [
    tr("no {0}s", face), tr("one {0}", face), tr("two {0}s", face), tr("three {0}s", face), tr("four {0}s", face),
    tr("five {0}s", face), tr("six {0}s", face), tr("seven {0}s", face), tr("eight {0}s", face),
    tr("nine {0}s", face), tr("ten {0}s", face), tr("eleven {0}s", face), tr("twelve {0}s", face),
  ];
  return spelt[quantity] ?? `${quantity}\u00a0×\u00a0${face}`;
}

/** "Ana", "Ana and Bo", "Ana, Bo and Cy". @param {string[]} names */
export const listed = (names) => (names.length > 1 ? tr("{0} and {1}", names.slice(0, -1).join(", "), names[names.length - 1]) : names.join());

/** @param {string} why */
export function problemInWords(why) {
  const problems = {
    wrong_code: tr("That is not this table’s code."),
    too_many_guesses: tr("Too many wrong codes. Try again in a moment."),
    long_name: tr("A name can have 20 letters at most."),
    full: tr("Every seat is taken."),
    unreachable: tr("The table does not answer. Are you on the same Wi-Fi?"),
    unknown_token: tr("This phone has no seat at the table that is open now. If your match is continued, this page returns to it by itself."),
    removed: tr("The host has taken you off the table."),
    stale: tr("The match had moved on."),
    not_your_turn: tr("It is not your turn."),
    illegal: tr("The rules do not allow that now."),
    started: tr("The match has begun."),
    unsaved: tr("The host could not save it."),
    no_name: tr("To take over from someone, give your own name first."),
    declined: tr("The host has not given you that seat."),
    no_such_seat: tr("That seat can no longer be asked for."),
    too_many_requests: tr("Too many are asking at once. Try again in a moment."),
    no_socket: tr("The table answers, but this browser cannot connect to it. Reload the page, or try another browser."),
    given: tr("The host has given your seat to another phone."),
    undelivered: tr("The connection was cut."),
  };
  return new Map(Object.entries(problems)).get(why) ?? tr("That did not work. Try again.");
}
