// The site sends a page its lists over a socket, which costs the site far less than being asked for them.

import { askFor, wait } from "./ask.js";
import { EVERY_MS, showParts } from "./refresh.js";

const SILENT_MS = 6000; // The lists come every 2.5 seconds.
const RETRY_MS = 30_000;

/* eslint-disable oldest-browser/javascript -- a browser that cannot unzip opens no socket, and asks for the lists */

/**
 * Return the text of some gzip, or an empty one if the page is left before that has been read.
 * @param {ArrayBuffer} zipped
 */
function unzip(zipped) {
  const text = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).text().catch(() => "");
}

class ListsSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #openedAt = -Infinity;
  #heardAt = -Infinity;
  #url;
  #onLists;
  #onOwnChange;

  /**
   * @param {"home" | "watch"} page @param {(html: string) => void} onLists
   * @param {() => void} onOwnChange The viewer's own parts, which the socket does not bring, may have changed.
   */
  constructor(page, onLists, onOwnChange) {
    this.#url = `${location.origin.replace("http", "ws")}/ws/lists/${page}/${document.documentElement.lang}/`;
    this.#onLists = onLists;
    this.#onOwnChange = onOwnChange;
  }

  get isWorking() {
    return performance.now() - this.#heardAt < SILENT_MS;
  }

  /** Open the socket, unless it is working or was tried a moment ago. */
  keepOpen() {
    if (typeof DecompressionStream === "undefined") return;
    if (this.isWorking || performance.now() - this.#openedAt < RETRY_MS) return;
    this.close();
    const socket = new WebSocket(this.#url);
    socket.binaryType = "arraybuffer";
    this.#socket = socket;
    this.#openedAt = performance.now();
    socket.onopen = () => {
      this.#heardAt = performance.now();
    };
    socket.onclose = () => {
      this.#heardAt = -Infinity;
    };
    socket.onmessage = async ({ data }) => {
      this.#heardAt = performance.now();
      if (data instanceof ArrayBuffer) this.#onLists(await unzip(data));
      else this.#onOwnChange();
    };
  }

  close() {
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#openedAt = -Infinity;
    this.#heardAt = -Infinity;
  }
}

/* eslint-enable oldest-browser/javascript */

/**
 * Keep a page's lists up to date while it is visible. They are fetched from `url` whenever the socket is not working,
 * and when the viewer's own parts have changed.
 * @param {"home" | "watch"} page @param {string} url @param {(isAnswering: boolean) => void} onAnswer
 */
export async function followTheLists(page, url, onAnswer) {
  let isBehind = false;
  const fetchThem = async () => {
    const html = await askFor(url);
    isBehind = html === null || !showParts(html);
    onAnswer(html !== null);
  };
  /** @param {string} html */
  const show = (html) => {
    showParts(html);
    onAnswer(true);
  };
  const socket = new ListsSocket(page, show, fetchThem);
  document.addEventListener("visibilitychange", () => socket.close());
  addEventListener("cameback", fetchThem);
  for (;;) {
    await wait(EVERY_MS);
    if (document.hidden) continue;
    if (isBehind || !socket.isWorking) await fetchThem();
    if (!document.hidden) socket.keepOpen();
  }
}
