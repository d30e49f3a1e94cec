// Turns a question's choices into buttons, each of which uncovers its own one of the folded answers.
/* global HanoiPlayer */
/* exported askQuestion */

/** @param {Element} question */
function askQuestion(question) {
  "use strict";
  const { html } = HanoiPlayer;

  const answers = question.querySelectorAll("details li");
  question.querySelectorAll(":scope > ol > li").forEach((item, index) => {
    const answer = answers[index];
    if (!answer) return;
    const right = answer.querySelector("strong")?.textContent === "Yes.";
    const pick = html("button", { type: "button", "aria-expanded": "false" }, ...item.childNodes);
    pick.addEventListener("click", () => pick.setAttribute("aria-expanded", `${pick.ariaExpanded !== "true"}`));
    item.className = right ? "question-right" : "question-wrong";
    item.append(pick, html("div", { "aria-live": "polite" }, html("p", {}, ...answer.childNodes)));
  });
  question.querySelector("details")?.remove();
  if (answers.length > 0) question.classList.add("hanoi", "hanoi-card");
}
