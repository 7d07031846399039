// Keeps pages up to date without moving what someone is reading or typing.
// A region marked data-live is polled by htmx. "gently" waits while a person is using it.

const POINTER_RESTS_AFTER = 4000;
const plainTitle = document.title.replace(/^\(\d+ flags?\) /, "");
const VERSION = "Shown-Version";
const versions = new WeakMap();
const failing = new Set();
let pointerMovedAt = -Infinity;
let touched = document.querySelector(".error-summary") !== null;

function show(id, shown) {
  const notice = document.getElementById(id);
  if (notice) notice.hidden = !shown;
}

function wordsOf(element, { ticking }) {
  const copy = element.cloneNode(true);
  copy.querySelectorAll("[hx-swap-oob], output").forEach((each) => each.remove());
  if (!ticking) copy.querySelectorAll("[data-ticks]").forEach((each) => each.remove());
  return copy.textContent.replace(/\s+/g, " ").trim();
}

function isInUse(region) {
  const selection = getSelection();
  return (
    touched ||
    region.contains(document.activeElement) ||
    (!selection.isCollapsed && region.contains(selection.anchorNode)) ||
    (region.getBoundingClientRect().top < 0 && !document.hidden) ||
    performance.now() - pointerMovedAt < POINTER_RESTS_AFTER
  );
}

function whenInLiveRegion(type, selector, act) {
  document.addEventListener(type, (event) => {
    if (event.target.closest?.(`[data-live=gently] ${selector}`)) act();
  });
}

whenInLiveRegion("pointermove", "*", () => (pointerMovedAt = performance.now()));
whenInLiveRegion("input", "*", () => (touched = true));
whenInLiveRegion("click", "summary", () => (touched = true));

// A poll that was sent elsewhere, such as to the sign-in page, has brought no news.
const wasAnswered = ({ xhr, requestConfig }) =>
  [200, 204].includes(xhr.status) && xhr.responseURL === new URL(requestConfig.path, location).href;

// The server sends nothing if a region already shows the latest version.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (versions.get(detail.elt)) detail.headers[VERSION] = versions.get(detail.elt);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const region = detail.target;
  if (region.dataset.live === "gently" && detail.xhr.status === 204) show("changed", false);
  if (!region.dataset.live || !detail.shouldSwap) return;
  const fresh = new DOMParser().parseFromString(detail.serverResponse, "text/html").body;
  const differs = (options) => wordsOf(fresh, options) !== wordsOf(region, options);
  if (!wasAnswered(detail)) {
    detail.shouldSwap = false;
    return;
  }
  if (region.dataset.live === "always") {
    detail.shouldSwap = differs({ ticking: true });
  } else {
    const inUse = isInUse(region);
    detail.shouldSwap = !inUse && differs({ ticking: true });
    show("changed", inUse && differs({ ticking: false }));
  }
  if (detail.shouldSwap || !differs({ ticking: true })) {
    versions.set(region, detail.xhr.getResponseHeader(VERSION));
  }
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.elt.dataset.live) return;
  if (wasAnswered(detail)) failing.delete(detail.elt);
  else failing.add(detail.elt);
  show("offline", failing.size > 0);
  if (detail.elt.id === "pulse") {
    document.title = (detail.elt.querySelector("[data-title]")?.dataset.title ?? "") + plainTitle;
  }
});
