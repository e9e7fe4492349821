// Tokens, and asking the host for a seat.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Lab, record } from "./lab.js";
import { Phone } from "./phone.js";
import { DUEL_ROLL, TOGETHER, seatAna, setUp, until } from "./stage.js";

const count = (messages, field) => messages.filter((message) => field in message).length;

/** Returns the number, once the page and the host both show it. */
async function asks(phone, lab, selector) {
  const before = lab.requests.length;
  if (selector) await phone.tap(selector);
  await until(async () => lab.requests.length > before && (await phone.text("#request-number")) === String(lab.requests.at(-1).number));
  return lab.requests.at(-1).number;
}

async function otherTable(t) {
  const lab = await Lab.host(record("dudo", "pc"));
  t.after(() => lab.close());
  return lab;
}

function moveTo(relay, lab) {
  relay.target = lab.url;
  relay.cut();
}

describe("seats", TOGETHER, () => {
  test("a token outlasts another table at its address, and the page returns by itself", async (t) => {
    const [{ ana, lab, relay }, other] = [await seatAna(t), await otherTable(t)];
    moveTo(relay, other);
    await ana.reads("#join-problem", /no seat at the table that is open now/);
    await ana.page.fill("#name", "");
    await ana.page.keyboard.type("An");
    const offers = count(relay.fromPage, "rejoin");
    await until(() => count(relay.fromPage, "rejoin") > offers);
    await ana.page.keyboard.type("ita");
    assert.equal(await ana.page.inputValue("#name"), "Anita");
    await ana.page.evaluate((code) => (location.hash = code), other.code);
    await ana.tap("#sit");
    await ana.reads("#seats", /Anita/);
    assert.equal((await ana.tokens()).length, 2);

    moveTo(relay, lab);
    await ana.reads("#seats", /Ana/);
    assert.deepEqual(await ana.dice(), [1, 2, 4, 4, 6]);
    assert.equal((await ana.tokens()).length, 2);
  });

  test("two tabs that wait for one table leave the seat to one of them", async (t) => {
    const [{ ana, lab, relay }, other] = [await seatAna(t), await otherTable(t)];
    moveTo(relay, other);
    const tabs = [ana, await Phone.inTab(ana.context, relay.url)];
    await Promise.all(tabs.map((tab) => tab.sees("#join")));
    moveTo(relay, lab);
    await until(async () => (await Promise.all(tabs.map((tab) => tab.page.isVisible("#play-here")))).includes(true));
    await Promise.all(tabs.map((tab) => tab.sees("#table", "#play-here")));
    assert.deepEqual((await Promise.all(tabs.map((tab) => tab.screen()))).sort(), ["pause", "table"]);
  });

  test("an earlier version's token is taken over, and the oldest of nine is let go", async (t) => {
    const { open, bot } = await setUp(t, record("duel", "pc", {}, [DUEL_ROLL]));
    const [{ token }, ana] = [await bot("Ana"), await open()];
    const old = [..."abcdefgh"].map((letter) => letter.repeat(32));
    await ana.sees("#join");
    await ana.page.evaluate((stored) => Object.assign(localStorage, stored) && 0, { token, tokens: JSON.stringify(old.map((token) => ({ token, tab: "" }))) });
    await ana.page.reload();
    await ana.sees("#picker.due");
    assert.deepEqual(await ana.tokens(), [token, ...old.slice(0, 7)]);
  });

  test("a guest with a new phone is back in two taps and the host's yes", async (t) => {
    const { ana, lab, open } = await seatAna(t);
    const phone = await open();
    await phone.tap("#find-seat");
    await phone.reads("#taken-seats", /I am Ana/);
    const number = await asks(phone, lab, "#taken-seats li:first-child .same");
    assert.deepEqual(lab.requests, [{ number, seat: 0, name: "Ana", was: "Ana", is_away: false }]);
    assert.equal(count(phone.relay.fromHost, "hand"), 0);
    lab.answer(`yes ${number}`);
    await phone.sees("#picker.due");
    assert.deepEqual(await phone.dice(), [1, 2, 4, 4, 6]);
    await ana.reads("#join-problem", /given your seat to another phone/);
    assert.deepEqual(await ana.tokens(), []);
  });

  test("a substitute asks, withdraws, is declined, and is let in as the connection drops; the table is told", async (t) => {
    const { ana, ben, lab, open } = await seatAna(t);
    ben.socket.terminate();
    await ana.sees(".absence");
    await ana.type("3", "Space", "4");
    const [bob, absentSeat] = [await open(), "#taken-seats li:first-child .substitute"];
    await bob.tap("#find-seat");
    await bob.tap(absentSeat);
    await bob.reads("#join-problem", /your own name first/);
    await bob.join("Bob");
    assert.equal(await bob.text(absentSeat), "Take over from Ben, as Bob");

    await asks(bob, lab, absentSeat);
    await bob.tap("#withdraw");
    await until(() => bob.relay.lines.every(({ host }) => host.readyState === host.CLOSED));
    lab.answer(`no ${await asks(bob, lab, absentSeat)}`);
    await bob.reads("#choosing-problem", /has not given you that seat/);

    const number = await asks(bob, lab, absentSeat);
    bob.relay.silence();
    lab.answer(`yes ${number}`);
    await ana.reads("#notice", /Bob has taken over from Ben/);
    await ana.reads("#seats", /Bob/);
    assert.match(await ana.page.textContent("#spoken"), /Bob has taken over from Ben/);
    assert.equal(await ana.page.getAttribute("#confirm:enabled .bid", "aria-label"), "three 4s");
    bob.relay.restore();
    bob.relay.cut();
    await bob.sees("#table");
    assert.deepEqual(await bob.dice(), [2, 3, 3, 5, 5]);
  });
});
