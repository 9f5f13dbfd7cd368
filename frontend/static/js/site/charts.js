// A chart gives its values to a finger, a mouse or the arrow keys. They come from its table, which a screen reader has.

import { make, shape, write } from "./dom.js";
import { gettext } from "./gettext.js";

export function makeChartsReadable() {
  for (const root of document.querySelectorAll("[data-readable]")) {
    const [chart, table] = [root.querySelector("svg"), root.querySelector("table")];
    if (chart && table && !chart.hasAttribute("tabindex")) makeReadable(chart, table);
  }
}

/**
 * Let a chart be read point by point. Each row of its table has the coordinates of its value in the chart.
 * @param {SVGSVGElement} chart @param {HTMLTableElement} table
 */
function makeReadable(chart, table) {
  const heads = [...table.rows[0].cells].map((cell) => cell.textContent?.trim() ?? "");
  const rows = [...table.tBodies[0].rows];
  const points = rows.map(({ dataset }) => ({ x: Number(dataset.x), y: dataset.y && Number(dataset.y) }));
  const cursor = shape("path", { class: "cursor" });
  const readout = make("p", "readout");
  let at = rows.length - 1;

  /** @param {number} index */
  function read(index) {
    at = Math.max(0, Math.min(rows.length - 1, index));
    const { x, y } = points[at];
    cursor.setAttribute("d", y ? `M${x - 11} ${y - 11}h22v22h-22z` : `M${x} 6V150`);
    const cells = [...rows[at].cells].map((cell, column) => ({
      head: heads[column],
      value: cell.textContent?.trim() ?? "",
    }));
    write(readout, cells.map((cell) => gettext("%(head)s: %(value)s", cell)).join(" · "));
  }

  /** @param {PointerEvent} event */
  function readNearest({ clientX, clientY }) {
    const finger = new DOMPoint(clientX, clientY).matrixTransform(chart.getScreenCTM()?.inverse());
    const distances = points.map(({ x, y }) => Math.hypot(x - finger.x, y ? y - finger.y : 0));
    read(distances.indexOf(Math.min(...distances)));
  }

  if (rows.length === 0) return;
  readout.setAttribute("role", "status");
  chart.tabIndex = 0;
  chart.append(cursor);
  chart.after(readout);
  chart.addEventListener("pointerdown", readNearest);
  chart.addEventListener("pointermove", readNearest);
  chart.addEventListener("focus", () => read(at));
  chart.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") read(key === "ArrowLeft" ? at - 1 : at + 1);
  });
}
