"use strict";
const slider = document.getElementById("step");
const marks = [...document.querySelectorAll("[data-step]")];
const buildSteps = marks.map(mark => Number(mark.dataset.step));

/** Shows the game at the end of a step. */
function show(wanted) {
  slider.value = wanted;
  const step = Number(slider.value);
  const [, points, stock] = data.history.findLast(([at]) => at <= step) ?? [0, 0, [0, 0, 0, 0]];
  const roll = step > 0 ? `roll ${data.rolls[step - 1]}` : "the opening";
  document.getElementById("status").value = `Step ${step} of ${slider.max}, ${roll}, points ${points}`;
  document.querySelectorAll("#stock td").forEach((cell, resource) => (cell.textContent = stock[resource]));
  marks.forEach((mark, index) => mark.classList.toggle("later", buildSteps[index] > step));
}

function jump(isBeyond, nearest, fallback) {
  show(buildSteps.filter(step => isBeyond(step, Number(slider.value))).reduce((one, other) => nearest(one, other), fallback));
}

slider.max = data.rolls.length;
slider.addEventListener("input", () => show(slider.value));
document.getElementById("back").addEventListener("click", () => jump((step, now) => step < now, Math.max, 0));
document.getElementById("forward").addEventListener("click", () => jump((step, now) => step > now, Math.min, data.rolls.length));
// The history of an invalid plan ends at its fault.
show(data.isValid ? slider.max : (data.history.at(-1)?.[0] ?? 0));
