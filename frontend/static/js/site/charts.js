// A chart gives its values to a finger, a mouse or the arrow keys. They come from its table, which a screen reader has.

import { make, shape, write } from "./dom.js";
import { gettext } from "./gettext.js";

const CURSOR_LINE = { class: "cursor", width: "0.5", height: "100%" };

export function makeChartsReadable() {
  for (const root of document.querySelectorAll("[data-readable]")) {
    const [chart, table] = [root.querySelector("svg"), root.querySelector("table")];
    if (chart && table && !chart.hasAttribute("tabindex")) makeReadable(chart, table);
  }
}

/**
 * Let a chart be read point by point. Each row of its table has where its value is, in percentages.
 * @param {SVGSVGElement} chart @param {HTMLTableElement} table
 */
function makeReadable(chart, table) {
  const heads = [...table.rows[0].cells].map((cell) => cell.textContent?.trim() ?? "");
  const rows = [...table.tBodies[0].rows];
  const points = rows.map(({ dataset }) => ({ x: Number(dataset.x), y: dataset.y && Number(dataset.y) }));
  const cursor = points[0]?.y ? shape("circle", { class: "cursor", r: "14" }) : shape("rect", CURSOR_LINE);
  const readout = make("p", "readout");
  let at = rows.length - 1;

  /** @param {number} index */
  function read(index) {
    at = Math.max(0, Math.min(rows.length - 1, index));
    const { x, y } = points[at];
    cursor.setAttribute(y ? "cx" : "x", `${x}%`);
    if (y) cursor.setAttribute("cy", `${y}%`);
    chart.append(cursor);
    const cells = [...rows[at].cells].map((cell, column) => ({
      head: heads[column],
      value: cell.textContent?.trim() ?? "",
    }));
    write(readout, cells.map((cell) => gettext("%(head)s: %(value)s", cell)).join(" · "));
  }

  /** @param {PointerEvent} event */
  function readNearest({ clientX, clientY }) {
    const { left, top, width, height } = chart.getBoundingClientRect();
    const distances = points.map(({ x, y }) =>
      Math.hypot(left + (x * width) / 100 - clientX, y ? top + (y * height) / 100 - clientY : 0),
    );
    read(distances.indexOf(Math.min(...distances)));
  }

  if (rows.length === 0) return;
  readout.setAttribute("role", "status");
  chart.tabIndex = 0;
  chart.after(readout);
  chart.addEventListener("pointerdown", readNearest);
  chart.addEventListener("pointermove", readNearest);
  chart.addEventListener("focus", () => read(at));
  chart.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") read(key === "ArrowLeft" ? at - 1 : at + 1);
  });
}
