// Users' text only ever becomes text nodes, never markup.
export default function ({ data, parentElement, setTriggerValue }) {
  const box = document.createElement("div");
  box.className = `words ${data.look}`;
  for (const piece of data.pieces) {
    if (typeof piece === "string") {
      box.append(piece);
      continue;
    }
    const span = document.createElement("span");
    span.textContent = piece.text;
    span.title = piece.hint;
    if (piece.tint) span.style.background = piece.tint;
    if (piece.mark) span.className = piece.mark;
    if (piece.note) span.dataset.note = piece.note;
    if (piece.word) {
      span.dataset.word = piece.word;
      span.role = "link";
      span.tabIndex = 0;
    }
    box.append(span);
  }
  const choose = ({ target }) => target.dataset.word && setTriggerValue("word", target.dataset.word);
  box.onclick = choose;
  box.onkeydown = (event) => event.key === "Enter" && choose(event);
  parentElement.querySelector(".words")?.remove();
  parentElement.append(box);
}
