// The leader's sheet: the pause, the clock, reactions, each person, and the end of the night.

import { present } from "./bulletins.js";
import { confirmFirst } from "./dialogs.js";
import { badge } from "./dice.js";
import { action, button, fill, find, isStale, isolated, make, part, refill, write } from "./dom.js";
import { tr } from "./language.js";
import { clockInWords } from "./lobby.js";
import { notesOn } from "./standings.js";
import { problemInWords } from "./words.js";

/** @import { Person, Room } from "./bulletins.js" */
/** @import { Guest } from "./guest.js" */

const CLOCKS = [0, 10, 20, 30, 45, 60, 90, 120, 300];

const [clockList, reactionSwitch] = [find("clock-length", HTMLSelectElement), find("all-reactions", HTMLInputElement)];

/** @param {Guest} guest */
export function setUpLead(guest) {
  const order = (/** @type {object} */ lead) => guest.wish({ lead });
  clockList.onchange = () => order({ clock: Number(clockList.value) });
  reactionSwitch.onchange = () => order({ reactions: reactionSwitch.checked });
  button("pause-match").onclick = () => order({ pause: !guest.night.room?.is_paused });
  button("skip").onclick = button("skip-to-end").onclick = () => order({ skip: true });
  button("end-night").onclick = button("lobby-end").onclick = () => {
    const text = guest.night.room?.stage === "playing" ? tr("This match then counts for nothing, unless you play on.") : tr("Everyone sees the podium and the awards.");
    confirmFirst(tr("End the night?"), text, tr("End the night"), () => order({ end: true }));
  };
}

/** @param {Guest} guest @param {Person} person */
function personRow(guest, person) {
  const { view, night, absences } = guest;
  const [{ id, kind, seat }, name] = [person, isolated(person.name)];
  /** @param {string} deed @param {string} text @param {() => void} act */
  const offer = (deed, text, act = () => guest.wish({ lead: { [deed]: id } })) => {
    const made = action(deed, text, act, `${deed} ${id}`);
    made.setAttribute("aria-label", `${text}: ${name}`);
    return made;
  };
  const isInPlay = night.room?.stage === "playing" && view?.ranks[seat ?? -1] === null;
  const remove = () => guest.wish({ lead: { remove: id } });
  const consequence = isInPlay ? tr("A computer plays the seat to the end of the match.") : tr("They keep their points, and can join again.");
  const askFirst = () => confirmFirst(tr("Remove {0}?", name), consequence, tr("Remove"), remove);
  return make(
    "li",
    "",
    badge(person),
    make("span", "named", make("span", "who", name), make("span", "note", notesOn(night, person))),
    make(
      "span",
      "row",
      isInPlay && person.is_away && !absences.stand_ins.includes(seat ?? -1) && offer("stand_in", tr("Let a computer play")),
      kind === "guest" && !person.is_away && offer("pass", tr("Pass the lead")),
      !(kind === "window" && isInPlay) && offer("remove", tr("Remove"), kind === "computer" ? remove : askFirst),
    ),
  );
}

/** @param {Guest} guest @param {Room | null} room */
export function drawLead(guest, room) {
  const { night, view, absences } = guest;
  part("open-lead").hidden = !night.isLeader;
  if (!night.isLeader || room?.stage === "over") find("presets", HTMLDialogElement).close();
  // The end of the night and a new match are what the leader wants to see.
  if (isStale(part("lead"), [night.isLeader, room?.stage === "over", room?.matches])) find("lead", HTMLDialogElement).close();
  if (!room || !night.isLeader) return;
  const isPlaying = room.stage === "playing";
  part("pause-match").hidden = !isPlaying;
  write(part("pause-match"), room.is_paused ? tr("Play on") : tr("Pause"));
  part("skip").hidden = !isPlaying || view?.turn !== null;
  part("end-night").hidden = room.stage === "over" || room.matches === 0;
  for (const id of ["lead-problem", "presets-problem"]) write(part(id), night.problem && problemInWords(night.problem));
  reactionSwitch.checked = room.shows_reactions;
  if (isStale(clockList, [room.clock, night.problem])) {
    const lengths = [...new Set([...CLOCKS, room.clock])].sort((a, b) => a - b);
    fill(clockList, ...lengths.map((seconds) => new Option(clockInWords(seconds), String(seconds), false, seconds === room.clock)));
  }
  const others = present(room.people).filter(({ id }) => id !== room.you);
  if (isStale(part("led"), [others, room.stage, absences, view?.ranks])) refill(part("led"), ...others.map((person) => personRow(guest, person)));
}
