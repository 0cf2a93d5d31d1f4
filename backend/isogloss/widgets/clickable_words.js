// Users' text only ever becomes text nodes, never markup.
function drawn(piece) {
  if (typeof piece === "string") return piece;
  if (Array.isArray(piece)) {
    const group = document.createElement("div");
    for (const own of piece) group.append(drawn(own));
    return group;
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
  return span;
}

export default function ({ data, parentElement, setTriggerValue }) {
  const box = drawn(data.pieces);
  box.className = `words ${data.look}`;
  const choose = ({ target }) => target.dataset.word && setTriggerValue("word", target.dataset.word);
  box.onclick = choose;
  box.onkeydown = (event) => event.key === "Enter" && choose(event);
  parentElement.querySelector(".words")?.remove();
  parentElement.append(box);
}
