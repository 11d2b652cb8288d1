import { spoken } from "../cards/notation";

const KEPT_LINES = 20;

// Screen readers only follow a live region that was there before its text.
const region = document.body.appendChild(document.createElement("div"));
region.className = "unseen announcer";
region.setAttribute("role", "log");
region.setAttribute("aria-label", "Announcements");

/** What was said stays readable, and may name the cards of a hand that is no longer shown. */
export function forgetAnnouncements() {
  region.replaceChildren();
}

/** Has a screen reader say this, once. */
export function announce(sentence: string) {
  region.appendChild(document.createElement("p")).textContent = spoken(sentence);
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}
