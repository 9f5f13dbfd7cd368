import assert from "node:assert/strict";
import test from "node:test";

import { mainButton, mayStartEarly, waitingFor } from "../../frontend/static/js/game/waiting.js";

const READY = { connected: true, ready: true };
const NOT_READY = { connected: true, ready: false };
const AWAY = { connected: false, ready: false };

/** What each seated player is told, and which of them may start. The first is the host, unless `more` names another. */
function lobbyOf(size, people, more = {}) {
  const seats = Object.entries(people).map(([name, status], seat) => ({ seat, name, ...status }));
  const state = { size, seats, host: 0, allows: { inviting: true }, ...more };
  return {
    tells(name, companions = []) {
      const me = seats.find((seat) => seat.name === name);
      const { sentence, names } = waitingFor(state, me, companions);
      return sentence.replace("%(names)s", names.join(", "));
    },
    leadsWith: (turn, companions = []) => mainButton(state, seats[0], companions, turn),
    starters: seats.filter((seat) => mayStartEarly(state, seat)).map(({ name }) => name),
  };
}

test("a host with seats to spare is told whose Ready would let them start", () => {
  const lobby = lobbyOf(5, { Ann: READY, Bob: NOT_READY, Cy: READY });
  assert.equal(lobby.tells("Ann"), "You can start without the rest once Bob is ready.");
  assert.deepEqual(lobby.starters, []);
});

test("a guest is told that the host can start early", () => {
  const lobby = lobbyOf(5, { Ann: READY, Bob: NOT_READY });
  assert.equal(lobby.tells("Bob"), "Ann can start once those who are here are ready.");
});

test("the host alone may start early, once those who are here are ready", () => {
  const lobby = lobbyOf(5, { Ann: NOT_READY, Bob: READY, Cy: AWAY });
  assert.equal(lobby.tells("Ann"), "You can start now, or wait for the rest.");
  assert.deepEqual(lobby.starters, ["Ann"]);
});

test("those whose host has gone are told that someone else will be able to start", () => {
  const lobby = lobbyOf(3, { Ann: AWAY, Bob: READY, Cy: READY });
  assert.equal(lobby.tells("Bob"), "Ann is away. In a moment, someone else can start.");
});

test("whoever takes over may start without the host who has gone", () => {
  const lobby = lobbyOf(3, { Ann: AWAY, Bob: READY, Cy: READY }, { host: 1 });
  assert.equal(lobby.tells("Cy"), "Bob can start once those who are here are ready.");
  assert.deepEqual(lobby.starters, ["Bob"]);
});

test("a host whose only rival is away has nobody to start with", () => {
  const lobby = lobbyOf(2, { Ann: READY, Bob: AWAY });
  assert.equal(lobby.tells("Ann"), "A seat is kept for Bob.");
  assert.deepEqual(lobby.starters, []);
});

test("a host alone is told how many seats are open", () => {
  assert.equal(lobbyOf(3, { Ann: READY }).tells("Ann"), "Waiting for 2 more players.");
});

test("a full table has no early start", () => {
  const lobby = lobbyOf(2, { Ann: NOT_READY, Bob: READY });
  assert.equal(lobby.tells("Bob"), "Waiting for Ann to be ready.");
  assert.deepEqual(lobby.starters, []);
});

test("a spectator is told of the open seats, and nothing of starting", () => {
  assert.equal(lobbyOf(3, { Ann: READY, Bob: READY }).tells("Eve"), "Waiting for 1 more player.");
});

test("a host alone hears that someone has opened the link", () => {
  assert.equal(lobbyOf(2, { Ann: NOT_READY }, { watching: 1 }).tells("Ann"), "Someone has opened your link.");
});

test("a friend on another of the club's pages is waited for, and keeps the live race first", () => {
  const [lobby, bob] = [lobbyOf(2, { Ann: READY, Bob: AWAY }), [{ name: "Bob", seat: 1 }]];
  assert.equal(lobby.tells("Ann", bob), "Waiting for Bob to be ready.");
  assert.equal(lobby.leadsWith("pressing", bob), "live");
});

test("with every friend away the main button is a turn, where there is one", () => {
  const lobby = lobbyOf(2, { Ann: NOT_READY, Bob: AWAY });
  assert.deepEqual([lobby.leadsWith("offered"), lobby.leadsWith("none")], ["turn", "live"]);
});

test("alone, the main button sends the link, unless a turn is pressing", () => {
  const lobby = lobbyOf(2, { Ann: NOT_READY });
  assert.deepEqual([lobby.leadsWith("offered"), lobby.leadsWith("pressing")], ["link", "turn"]);
});
