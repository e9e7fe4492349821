// What several screens put into words.

import { tr } from "./language.js";
import { site } from "./site.js";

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

/** @param {string} one @param {string} other */
export const isSameName = (one, other) => one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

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
    nobody_yet: tr("Nobody has joined this table yet."),
    paused: tr("The match is paused."),
    too_often: tr("Not so fast. Try again in a moment."),
    no_guess: tr("That guess came too late."),
    too_many_screens: tr("This table has all the shared screens that it can take."),
    not_leader: tr("Only the leader can do that."),
    too_few: tr("It takes at least {0} players.", 2),
    twins: tr("Two players have the same name. Please change one."),
    in_play: tr("That has to wait for the end of the match."),
    too_many_matches: tr("This night has had all the matches that it can."),
    too_many_computers: tr("There is no room for another computer."),
    no_such_person: tr("That person is not here."),
    still_here: tr("That player's phone is still connected."),
    not_kept: tr("The match cannot be saved, so it has not started."),
  };
  const onServer = {
    wrong_code: tr("No table has that code. It may have expired."),
    unreachable: tr("The server does not answer. Check your connection, and try again."),
    unknown_token: tr("Your place at that table is gone."),
    removed: tr("The leader has taken you off the table."),
    declined: tr("The leader has not given you that seat."),
    given: tr("The leader has given your seat to another phone."),
    server_full: tr("The server has no room for another table. Try again later."),
    too_many_tables: tr("Too many tables have been opened from your network. Try again later."),
    too_many_connections: tr("The server has too many connections. Try again in a moment."),
    damaged: tr("This table’s data is damaged, so it cannot go on. Please open a new one."),
    busy: tr("The server is busy. Try again in a moment."),
  };
  return new Map(Object.entries({ ...problems, ...(site.serves && onServer) })).get(why) ?? tr("That did not work. Try again.");
}
