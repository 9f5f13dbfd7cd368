// On the page for choosing a face, each choice is drawn as the face that it would make.

import { find, onAct } from "../site/dom.js";
import { faceElement } from "../site/names.js";

const form = find("#face");
const choices = [...form.querySelectorAll("input")].filter(({ type }) => type === "radio");

/** @param {Record<string, string>} parts */
const drawn = ({ back, tint, eyes, mouth, hat }) => faceElement({ back, tint, parts: ["ball", eyes, mouth, hat] });

function draw() {
  const chosen = Object.fromEntries(choices.filter(({ checked }) => checked).map(({ name, value }) => [name, value]));
  find("#reflection").replaceChildren(drawn(chosen));
  for (const choice of choices)
    choice.nextElementSibling?.replaceWith(drawn({ ...chosen, [choice.name]: choice.value }));
}

function surprise() {
  for (const part of new Set(choices.map(({ name }) => name))) {
    const among = choices.filter(({ name }) => name === part);
    among[Math.floor(Math.random() * among.length)].checked = true;
  }
  draw();
}

onAct({ surprise });
form.addEventListener("change", draw);
addEventListener("pageshow", draw); // By then a browser has put back what was chosen before a reload.
draw();
