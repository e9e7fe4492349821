// Getting a place that has been another phone's: those that can be asked for, and the wait for a yes.

import { ask } from "./applying.js";
import { badge } from "./dice.js";
import { action, button, fill, isStale, isolated, make, part, write } from "./dom.js";
import { tr } from "./language.js";
import { typedName } from "./seating.js";
import { say } from "./signal.js";
import { isSameName, problemInWords } from "./words.js";

/** @import { Person } from "./bulletins.js" */
/** @import { Guest } from "./guest.js" */
/** @import { TakenSeat } from "./messages.js" */

/** @param {Guest} guest */
export function setUpAsking(guest) {
  button("leave-seats").onclick = button("withdraw").onclick = () => guest.withdraw();
}

/** @param {Guest} guest */
const isForNight = (guest) => guest.places.some((place) => "id" in place);

/** @param {Guest} guest */
export function drawChoosing(guest) {
  const typed = typedName();
  fill(part("choosing-title"), isForNight(guest) ? tr("Who are you?") : tr("Whose seat do you need?"));
  const help = isForNight(guest) ? tr("You get your place and your points back. Close the page on your other phone or browser first.") : tr("Every seat is taken, but the host can give you one.");
  fill(part("choosing-text"), help);
  write(part("choosing-problem"), guest.problem && problemInWords(guest.problem));
  if (!isStale(part("taken-seats"), [guest.places, typed])) return;
  const likelihood = (/** @type {TakenSeat | Person} */ place) => 2 * Number(place.is_away) + Number(isSameName(place.name, typed));
  const row = (/** @type {TakenSeat | Person} */ place) => {
    const [wanted, name] = ["id" in place ? { person: place.id } : { seat: place.seat }, isolated(place.name)];
    const substitute = () => (typed ? ask(guest, wanted, typed) : guest.standUp("no_name"));
    const takeOver = typed ? tr("Take over from {0}, as {1}", name, isolated(typed)) : tr("Take over from {0}", name);
    return make(
      "li",
      "",
      make("span", "who", badge(place), name),
      make("span", "note", place.is_away ? tr("away") : tr("at the table")),
      action(place.is_away ? "same primary" : "same", tr("I am {0}", name), () => ask(guest, wanted, place.name)),
      // At a night, a newcomer joins first, and can then take over.
      !("id" in place) && !isSameName(place.name, typed) && action("substitute", takeOver, substitute),
    );
  };
  fill(part("taken-seats"), ...[...guest.places].sort((a, b) => likelihood(b) - likelihood(a)).map(row));
}

/** @param {Guest} guest */
export function drawAsking(guest) {
  const { request } = guest;
  const title = isForNight(guest) ? tr("Waiting for the leader’s yes") : tr("Waiting for the host’s yes");
  const help = isForNight(guest) ? tr("Tell the leader your number. It shows on their screen too.") : tr("Tell the host your number. It shows on their screen too.");
  const text = !request ? tr("Finding the table…") : request.is_promised ? tr("The seat is yours from the next roll.") : help;
  fill(part("asking-title"), request?.is_promised ? tr("The leader has said yes") : title);
  fill(part("asking-text"), text);
  fill(part("request-number"), String(request?.number ?? "…"));
  if (isStale(part("asking"), request) && request) say(`${text} ${request.number}`);
}
