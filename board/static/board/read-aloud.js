// Reads a line aloud where the browser has a voice, and shows a line as it is being typed.

const words = document.getElementById("id_words");
const heard = document.getElementById("heard");

if (words) {
  const values = JSON.parse(document.getElementById("values").textContent);
  const fill = () => {
    heard.textContent = words.value.replace(/\{(\w+)\}/g, (typed, name) => values[name] ?? typed);
  };
  words.addEventListener("input", fill);
  fill();
}

function englishVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const speaking = (language) => voices.find((voice) => voice.lang.startsWith(language));
  return speaking("en-GB") ?? speaking("en");
}

function offerToSpeak() {
  const hidden = !englishVoice();
  document.querySelectorAll("[data-speak]").forEach((button) => (button.hidden = hidden));
}
window.speechSynthesis?.addEventListener("voiceschanged", offerToSpeak);
offerToSpeak();

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-speak]");
  if (!button) return;
  const utterance = new SpeechSynthesisUtterance(button.dataset.speak || heard.textContent);
  utterance.lang = englishVoice().lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
});
