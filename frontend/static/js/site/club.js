// A member who has any page of a club open is here to the others, and sees who else is.

/** @import { Company, Face } from "../game/types.js" */
import { Connection } from "../match/socket.js";
import { make } from "./dom.js";
import { fillWithNodes, ngettext } from "./gettext.js";
import { asName, faceElement, listOf } from "./names.js";

export class Club {
  /** @type {Company | null} This is null while it is not known who is here. */
  company = null;
  #connection;
  #isOnShow = false;

  /** @param {string} code @param {() => void} onNews */
  constructor(code, onNews) {
    /** @param {Company | null} company */
    const show = (company) => {
      this.company = company;
      onNews();
    };
    this.#connection = new Connection(`/ws/clubs/${code}/`, true, {
      open() {},
      close: () => show(null),
      message(message) {
        if (message.type === "company") show(message);
      },
    });
    document.addEventListener("visibilitychange", () => this.attend(this.#isOnShow));
  }

  /**
   * Be here or not. Nobody is here while their page is hidden.
   * @param {boolean} isOnShow
   */
  attend(isOnShow) {
    this.#isOnShow = isOnShow;
    const isHere = isOnShow && !document.hidden;
    if (isHere && this.#connection.isSuspended) this.#connection.reconnect();
    if (!isHere && !this.#connection.isSuspended) {
      this.#connection.suspend();
      this.company = null;
    }
  }
}

/** @typedef {{name: string, face: Face}} Someone */

/**
 * Say who is racing or, if nobody is, who is ready or, if nobody is, who is here.
 * @param {Element} line @param {{racing?: Someone[], ready?: Someone[], here?: Someone[]}} people
 */
export function showPeople(line, { racing = [], ready = [], here = [] }) {
  const [people, sentence] = whatMatters(racing, ready, here);
  const key = JSON.stringify([sentence, people.map(({ name, face }) => [name, face])]);
  if (line.getAttribute("data-key") === key) return;
  line.setAttribute("data-key", key);
  const words = make("span", "", ...fillWithNodes(sentence, { names: listOf(people.map(({ name }) => asName(name))) }));
  line.replaceChildren(...(people.length ? [...people.slice(0, 3).map(({ face }) => faceElement(face)), words] : []));
}

/** @param {Company | null} company */
export function peopleIn(company) {
  const here = [...(company?.others ?? [])];
  const seated = here.filter(({ seat }) => seat !== null);
  return company?.has_begun ? { racing: seated, here } : { ready: seated.filter(({ ready }) => ready), here };
}

/** @param {Someone[]} racing @param {Someone[]} ready @param {Someone[]} here @returns {[Someone[], string]} */
function whatMatters(racing, ready, here) {
  if (racing.length) return [racing, ngettext("%(names)s is racing", "%(names)s are racing", racing.length)];
  if (ready.length) return [ready, ngettext("%(names)s is ready", "%(names)s are ready", ready.length)];
  return [here, ngettext("%(names)s is here", "%(names)s are here", here.length)];
}

/** Be here at the club whose company the page shows, if it shows one. */
export function followTheCompany() {
  const row = document.querySelector(".company-row");
  const line = row?.querySelector(".company");
  if (!row || !line) return;
  /** @type {Club} */
  const club = new Club(row.getAttribute("data-club") ?? "", () => showPeople(line, peopleIn(club.company)));
  club.attend(true);
}
