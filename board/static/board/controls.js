// Conveniences. Every action also works without them.

document.documentElement.classList.add("has-script");

// No page is cached, so Back to one that a form led to must fetch it, not send the form again.
history.replaceState(null, "", location.href);

// A form would carry "#actions" on to the next page, which would then open with its message unseen.
document.addEventListener("submit", () => {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
});

// A date picker may put the month first, so the day is shown in words beside it.
function nameTheDay(input) {
  const style = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" };
  input.nextElementSibling.value = input.valueAsDate?.toLocaleDateString("en-GB", style) ?? "";
}
const DAY_PICKER = "input[type=date]:has(+ output)";
const nameTheDays = () => document.querySelectorAll(DAY_PICKER).forEach(nameTheDay);
["input", "htmx:afterSwap"].forEach((type) => document.addEventListener(type, nameTheDays));
nameTheDays();

const boxesOf = (words) => [...words.querySelectorAll("input[type=checkbox]")];

function chooseRun(words, first, last) {
  const boxes = boxesOf(words);
  boxes.forEach((box, place) => (box.checked = place >= first && place <= last));
  words.dispatchEvent(new Event("input", { bubbles: true }));
}

// Her words are one unbroken run. A new word stretches it, and a chosen one cuts it short.
document.addEventListener("change", ({ target }) => {
  const words = target.closest("[data-words]");
  if (!words) return;
  const boxes = boxesOf(words);
  const chosen = boxes.flatMap((box, place) => (box.checked ? [place] : []));
  const place = boxes.indexOf(target);
  const [first, last] = [chosen[0], chosen.at(-1)];
  chooseRun(words, first, !target.checked && first < place && place < last ? place : last);
});

// Dragging across the words chooses them, as selecting text would.
let draggedFrom = null;
const wordAt = (event) => event.target.closest?.("[data-words] label")?.control ?? null;

document.addEventListener("pointerdown", (event) => (draggedFrom = wordAt(event)));
// A finger's next tap begins with "pointerover", which must not count as more of the same drag.
document.addEventListener("pointerup", () => (draggedFrom = null));
document.addEventListener("pointercancel", () => (draggedFrom = null));
document.addEventListener("pointerover", (event) => {
  const word = wordAt(event);
  if (!event.buttons || !draggedFrom || !word || word === draggedFrom) return;
  const words = word.closest("[data-words]");
  const ends = [draggedFrom, word].map((box) => boxesOf(words).indexOf(box));
  chooseRun(words, Math.min(...ends), Math.max(...ends));
});

// The arrow keys move along the words, and Tab leaves them in one step.
document.addEventListener("keydown", (event) => {
  const words = event.target.matches("[data-words] input") && event.target.closest("[data-words]");
  if (!words) return;
  const boxes = boxesOf(words);
  const place = boxes.indexOf(event.target);
  const to = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: boxes.length - 1 };
  if (event.key === "Tab") boxes.forEach((box) => (box.tabIndex = box === event.target ? 0 : -1));
  if (!boxes[to[event.key]]) return;
  event.preventDefault();
  boxes[to[event.key]].focus();
});

document.addEventListener("click", ({ target }) => {
  const { choose, copy, print: prints } = target.dataset;
  if (choose) chooseRun(target.closest("[data-words]"), 0, choose === "all" ? Infinity : -1);
  if (prints !== undefined) print();
  if (copy) {
    // Unlike the clipboard API, this also works on a plain HTTP address inside the Practice.
    document.getElementById(copy).select();
    const copied = document.execCommand("copy");
    target.nextElementSibling.textContent = copied ? "Copied." : "Press Ctrl+C to copy it.";
  }
});

// A server or a proxy may cut the line on a file that is far too large, so it is never sent.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("input[data-most-bytes]")) return;
  const isTooLarge = target.files[0]?.size > Number(target.dataset.mostBytes);
  target.setCustomValidity(isTooLarge ? target.dataset.tooLarge : "");
  target.reportValidity();
});
document.addEventListener("submit", (event) => {
  const file = event.target.querySelector("input[data-most-bytes]");
  if (file?.validity.customError && !file.reportValidity()) event.preventDefault();
});
