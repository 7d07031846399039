// Typing counts as being there, and nobody is signed out without a warning.

const notice = document.getElementById("idle");
const LIMIT = notice.dataset.minutes * 60_000;
const WARN_AFTER = LIMIT - Math.min(150_000, LIMIT / 2);
const TELL_EVERY = 15_000;
const KEY = "activeAt"; // shared by every tab, as the session is

const idleFor = () => Date.now() - localStorage.getItem(KEY);
const noteActivity = () => localStorage.setItem(KEY, Date.now());

// Any request that is not a poll counts at the server.
function stillHere() {
  noteActivity();
  notice.hidden = true;
  fetch(notice.dataset.url).catch(() => {});
}

noteActivity();
document.addEventListener("input", () => idleFor() > TELL_EVERY && stillHere());
notice.addEventListener("click", (event) => {
  event.preventDefault();
  stillHere();
});
setInterval(() => (notice.hidden = idleFor() < WARN_AFTER), 5000);
