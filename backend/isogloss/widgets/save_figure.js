// Redraws a chart on white, with its title and caption, using the Plotly that Streamlit loaded.
const WIDTH = 720;
const LINE_HEIGHT = 15;
const INK = "#14181d";

async function save({ chart, title, caption, file }) {
  const plot = document.querySelector(`.st-key-${chart} .js-plotly-plot`);
  if (!plot) return;
  const { template, width, ...layout } = structuredClone(plot.layout);
  const room = { l: 20, r: 20, t: 44, b: 16 + LINE_HEIGHT * (caption.length + 1) };
  const margin = { ...layout.margin };
  for (const side in room) margin[side] += room[side];
  const height = layout.height + room.t + room.b;
  Object.assign(layout, {
    margin,
    paper_bgcolor: "#fff",
    font: { family: "Helvetica, Arial, sans-serif", size: 12, color: INK },
    title: {
      text: `<b>${title}</b>`, font: { size: 16 }, x: 20 / WIDTH, y: 1 - 16 / height, yanchor: "top",
    },
  });
  for (const note of layout.annotations ?? []) if (note.textangle === -90) note.font.color = INK;
  const data = plot.data.filter((trace) => trace.name !== "screen only");
  const url = await window.Plotly.toImage({ data, layout }, { format: "svg", width: WIDTH, height });

  const svg = new DOMParser().parseFromString(decodeURIComponent(url.slice(url.indexOf(",") + 1)), "image/svg+xml");
  caption.forEach((line, index) => {
    const text = svg.createElementNS("http://www.w3.org/2000/svg", "text");
    text.textContent = line;
    text.setAttribute("x", 20);
    text.setAttribute("y", height - LINE_HEIGHT * (caption.length - index));
    text.setAttribute("style", `font: 11px Helvetica, Arial, sans-serif; fill: ${INK}`);
    svg.documentElement.append(text);
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }));
  link.download = `${file}.svg`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default function ({ data, parentElement }) {
  const button = parentElement.querySelector("button") ?? document.createElement("button");
  button.textContent = "Figure (SVG)";
  button.onclick = () => save(data);
  parentElement.append(button);
}
