// A text box shows no line numbers, so each fault gets a button that selects its line.

const box = document.getElementById("id_text");

function select(number) {
  const whole = box.value;
  const lines = whole.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  const end = start + (lines[number - 1] ?? "").length;
  // Lines wrap, so the height of the text down to this one says how far to scroll.
  box.value = whole.slice(0, end);
  const depth = box.scrollHeight;
  box.value = whole;
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop = depth > box.clientHeight ? depth - box.clientHeight / 2 : 0;
}

for (const fault of document.querySelectorAll(".error-summary li")) {
  const number = Number(fault.textContent.match(/^Line (\d+):/)?.[1]);
  if (!number) continue;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "link-button",
    textContent: "Go to the line",
  });
  button.addEventListener("click", () => select(number));
  fault.append(" ", button);
}
